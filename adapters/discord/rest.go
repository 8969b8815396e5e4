package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// ErrBadToken means that Discord does not know the token.
var ErrBadToken = errors.New("the Discord token was refused; reset it in the Developer Portal and set DISCORD_TOKEN")

const (
	requestTimeout = 8 * time.Second
	maxErrorBody   = 16 << 10
)

// rehost sends the library's requests, whose URLs are fixed at start-up, to version 10 of the configured API.
type rehost struct {
	api string
	*http.Transport
}

func (r rehost) RoundTrip(request *http.Request) (*http.Response, error) {
	target, err := url.Parse(r.api + strings.Replace(request.URL.RequestURI(), "/api/v"+discordgo.APIVersion+"/", "/api/v10/", 1))
	if err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	request.URL, request.Host = target, target.Host
	return r.Transport.RoundTrip(request)
}

// witness keeps what the library does not pass on from one answer: its headers, and the status of a 429 or a 502.
type witness struct {
	next   http.RoundTripper
	status int
	header http.Header
	// body is kept only for a 429.
	body []byte
}

func (w *witness) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	w.status = response.StatusCode
	w.header = response.Header.Clone()
	// The library would fail a request that had succeeded if it could not parse one of these.
	for _, name := range []string{"X-RateLimit-Remaining", "X-RateLimit-Reset", "X-RateLimit-Reset-After"} {
		response.Header.Del(name)
	}
	if w.status == http.StatusTooManyRequests {
		w.body, _ = io.ReadAll(io.LimitReader(response.Body, maxErrorBody)) // The headers name a wait too.
	}
	return response, nil
}

// newSession turns off all the library's own retries, which ignore contexts and repeat POSTs.
func newSession(options Options) *discordgo.Session {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	// Without pings, every request would go on using an HTTP/2 connection that had died.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second}
	session, _ := discordgo.New("Bot " + options.Token) // It has no way to fail.
	session.Client = &http.Client{Transport: rehost{options.API, transport}}
	session.LogLevel = -1
	session.MaxRestRetries = 0
	session.ShouldRetryOnRateLimit = false
	return session
}

// refusal is an answer whose status is an error.
type refusal struct {
	status int
	// code is Discord's own, or 0.
	code    int
	message string
}

func (r *refusal) Error() string {
	if r.code == 0 {
		return fmt.Sprint("HTTP ", r.status)
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", r.status, r.code, r.message)
}

// send makes one request, with the picture attached if there is one.
func send[Body any](ctx context.Context, a *Adapter, method, path string, body *Body, picture []byte) ([]byte, error) {
	var payload []byte
	var err error
	contentType := "application/json"
	if picture != nil {
		file := &discordgo.File{Name: pictureName, ContentType: "image/png", Reader: bytes.NewReader(picture)}
		contentType, payload, err = discordgo.MultipartBodyWithJSON(body, []*discordgo.File{file})
	} else if body != nil {
		payload, err = json.Marshal(body)
	}
	if err != nil {
		return nil, err
	}
	response, err := a.request(ctx, method, path, contentType, payload)
	if err != nil {
		return nil, fmt.Errorf("discord: %w", err)
	}
	return response, nil
}

func get[Answer any](ctx context.Context, a *Adapter, path string) (Answer, error) {
	var answer Answer
	response, err := send[struct{}](ctx, a, http.MethodGet, path, nil, nil)
	if err == nil {
		err = json.Unmarshal(response, &answer)
	}
	return answer, err
}

// remove counts a message that is already gone as removed.
func (a *Adapter) remove(ctx context.Context, path string) error {
	_, err := send[struct{}](ctx, a, http.MethodDelete, path, nil, nil)
	if _, code := status(err); code == discordgo.ErrCodeUnknownMessage {
		return nil
	}
	return err
}

// request returns no error that holds the URL, since an interaction's URL holds its token.
func (a *Adapter) request(ctx context.Context, method, path, contentType string, payload []byte) ([]byte, error) {
	route := routeOf(method, path)
	asked := a.options.Now()
	if err := a.limits.check(route, asked); err != nil {
		return nil, err
	}
	seen := &witness{next: a.rest.Client.Transport}
	client := &http.Client{Transport: seen, Timeout: requestTimeout}
	// The library never frees a bucket and sleeps on one whatever the context says, so it gets a throwaway.
	unused := discordgo.NewRatelimiter().LockBucket("")
	response, err := a.rest.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, contentType, payload, unused, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(client))

	answered := a.options.Now()
	if date, err := http.ParseTime(seen.header.Get("Date")); err == nil {
		a.skew.noteDate(date, asked, answered)
	}
	wait := askedWait(seen.status, seen.header, seen.body)
	a.limits.note(route, seen.header, wait, answered)
	if wait != nil {
		return nil, wait
	}
	if network, ok := errors.AsType[*url.Error](err); ok {
		return nil, network.Err
	}
	if seen.status < http.StatusBadRequest {
		return response, err
	}
	refused := &refusal{status: seen.status}
	if detailed, ok := errors.AsType[*discordgo.RESTError](err); ok && detailed.Message != nil {
		refused.code = detailed.Message.Code
		refused.message = detailed.Message.Message
	}
	return nil, refused
}

func status(err error) (httpStatus, code int) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status, refused.code
	}
	return 0, 0
}

// mayPass reports whether the same request could succeed a moment later.
func mayPass(err error) bool {
	httpStatus, _ := status(err)
	return err != nil && (httpStatus == 0 || httpStatus >= http.StatusInternalServerError)
}

func isBadToken(err error) bool {
	httpStatus, _ := status(err)
	return httpStatus == http.StatusUnauthorized || errors.Is(err, ErrBadToken)
}

func retryAfter(err error) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return limited.Wait
	}
	return 0
}
