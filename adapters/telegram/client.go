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

const (
	// callTimeout leaves room for a flood wait of up to 8 seconds, which Telegram sleeps through before it acts.
	callTimeout = 15 * time.Second
	// A connection that has been silent for pingAfter is pinged, and dropped if pingTimeout brings no answer.
	pingAfter   = 5 * time.Second
	pingTimeout = 5 * time.Second
)

// newClient pings, because over HTTP/2 every call shares one connection, and a dead one would be reused for minutes.
func newClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout}
	return &http.Client{Transport: transport}
}

// contextClient gives the library's requests the context that it has no parameter for.
type contextClient struct {
	ctx    context.Context
	client *http.Client
	// date is the response's Date header.
	date string
}

func (c *contextClient) Do(request *http.Request) (*http.Response, error) {
	response, err := c.client.Do(request.WithContext(c.ctx))
	if err != nil {
		return nil, err
	}
	// An outage is answered by a proxy, with a page that the library would report as bad JSON.
	if response.StatusCode >= http.StatusInternalServerError {
		response.Body.Close()
		return nil, &apiError{code: response.StatusCode, description: http.StatusText(response.StatusCode)}
	}
	c.date = response.Header.Get("Date")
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
		a.clock.observe(client.date, a.options.Now())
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

// ownError turns the library's refusal into an apiError, and takes the URL, which holds the token, out of any other.
func ownError(err error, response *tgbotapi.APIResponse) error {
	if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
		// After an upload the library leaves the error's own code at 0.
		return &apiError{code: response.ErrorCode, description: refusal.Message, ResponseParameters: refusal.ResponseParameters}
	}
	if network, ok := errors.AsType[*url.Error](err); ok {
		return network.Err
	}
	return err
}

// asJSON is for this package's own plain types, which always encode.
func asJSON[T any](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
