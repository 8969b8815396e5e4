package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

const (
	// callTimeout leaves room for a flood wait of up to 8 seconds, which Telegram sleeps through before it acts.
	callTimeout = 15 * time.Second
	// pingAfter is how long a connection may be silent before it is pinged.
	pingAfter = 5 * time.Second
)

// contextClient gives the library's requests the context that it has no parameter for.
type contextClient struct {
	ctx    context.Context
	client *http.Client
	// header is the response's.
	header http.Header
}

func (c *contextClient) Do(request *http.Request) (*http.Response, error) {
	response, err := c.client.Do(request.WithContext(c.ctx))
	if err != nil {
		return nil, err
	}
	// An outage is answered by a proxy, with a page that the library would report as bad JSON.
	if response.StatusCode >= http.StatusInternalServerError {
		response.Body.Close()
		return nil, fmt.Errorf("%d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	c.header = response.Header
	return response, nil
}

// call makes one request, which gives up after callTimeout unless the context has its own deadline.
func call[Result any](ctx context.Context, a *Adapter, method string, params tgbotapi.Params, files ...tgbotapi.RequestFile) (Result, error) {
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
	}
	client := &contextClient{ctx: ctx, client: a.client}
	api := &tgbotapi.BotAPI{Token: a.options.Token, Client: client}
	api.SetAPIEndpoint(strings.ReplaceAll(a.options.API, "%", "%%") + "/bot%s/%s")
	var response *tgbotapi.APIResponse
	var err error
	if len(files) > 0 {
		response, err = api.UploadFiles(method, params, files)
	} else {
		response, err = api.MakeRequest(method, params)
	}
	// One of these two is called regularly for as long as updates come in, so they keep the clock set.
	if method == "getUpdates" || method == "getWebhookInfo" {
		// The header is written as the answer leaves, however long a poll has waited.
		now := a.options.Now()
		a.skew.Observe(client.header, now, now)
	}
	var result Result
	if err == nil {
		err = json.Unmarshal(response.Result, &result)
	}
	if err != nil {
		return result, fmt.Errorf("telegram %s: %w", method, ownError(err, response))
	}
	return result, nil
}

// ownError puts the status in front of a refusal, and takes the URL, which holds the token, out of any other error.
func ownError(err error, response *tgbotapi.APIResponse) error {
	refusal, refused := errors.AsType[*tgbotapi.Error](err)
	if !refused {
		return platform.WithoutURL(err)
	}
	// After an upload the library leaves this at 0.
	refusal.Code = response.ErrorCode
	if refusal.Code == http.StatusTooManyRequests {
		// Telegram does not say which limit was met, so only one chat is made to wait.
		err = &chat.RetryAfterError{Wait: time.Duration(max(refusal.RetryAfter, 1)) * time.Second}
	}
	return fmt.Errorf("%d %w", refusal.Code, err)
}

// asJSON is for this package's own plain types, which always encode.
func asJSON[T any](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
