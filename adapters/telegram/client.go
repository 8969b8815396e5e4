package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

const callTimeout = 8 * time.Second

// apiError is a refusal by the Bot API.
type apiError struct {
	code        int
	description string
	tgbotapi.ResponseParameters
}

func (e *apiError) Error() string { return fmt.Sprintf("%d %s", e.code, e.description) }

func (e *apiError) says(phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.Contains(strings.ToLower(e.description), phrase) {
			return true
		}
	}
	return false
}

// ErrBadToken means that Telegram does not know the token.
var ErrBadToken = errors.New("the Telegram token was refused; get the current one from @BotFather and set TELEGRAM_TOKEN")

// contextClient gives the library's requests the context that it has no parameter for.
type contextClient struct {
	ctx    context.Context
	client *http.Client
}

func (c contextClient) Do(request *http.Request) (*http.Response, error) {
	return c.client.Do(request.WithContext(c.ctx))
}

// call makes one request, which gives up after callTimeout unless the context has its own deadline.
func call[Result any](ctx context.Context, a *Adapter, method string, params tgbotapi.Params, files ...tgbotapi.RequestFile) (Result, error) {
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
	}
	api := &tgbotapi.BotAPI{Token: a.options.Token, Client: contextClient{ctx, a.client}}
	api.SetAPIEndpoint(strings.ReplaceAll(a.options.API, "%", "%%") + "/bot%s/%s")
	var response *tgbotapi.APIResponse
	var err error
	if len(files) > 0 {
		response, err = api.UploadFiles(method, params, files)
	} else {
		response, err = api.MakeRequest(method, params)
	}
	var result Result
	if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
		// After an upload the library leaves the error's own code at 0.
		err = &apiError{response.ErrorCode, refusal.Message, refusal.ResponseParameters}
	} else if network, ok := errors.AsType[*url.Error](err); ok {
		err = network.Err // the URL holds the token
	} else if err == nil {
		err = json.Unmarshal(response.Result, &result)
	}
	if err != nil {
		return result, fmt.Errorf("telegram %s: %w", method, err)
	}
	return result, nil
}

func isBadToken(err error) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && (refusal.code == http.StatusUnauthorized || refusal.code == http.StatusNotFound)
}

func retryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return time.Duration(refusal.RetryAfter) * time.Second
	}
	return 0
}

// asJSON is for parameters made of strings and slices, which always encode.
func asJSON[T any](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
