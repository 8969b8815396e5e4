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
	// These are called all the while that updates come in, one for polling and one for a webhook.
	if method == "getUpdates" || method == "getWebhookInfo" {
		a.clock.observe(client.date, a.options.Now())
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

// isFinal reports whether trying again is of no use. A webhook's name may yet come to resolve.
func isFinal(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.code == http.StatusBadRequest && !refusal.says("resolve")
	}
	return errors.Is(err, ErrBadToken)
}

// refusedWith reports whether the error is a refusal that has one of the phrases, which are in lower case.
func refusedWith(err error, phrases ...string) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && refusal.says(phrases...)
}

func retryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return time.Duration(refusal.RetryAfter) * time.Second
	}
	return 0
}

// asJSON is for this package's own plain types, which always encode.
func asJSON[T any](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
