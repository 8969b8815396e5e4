package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/internal/platform"
)

const (
	requestTimeout = 8 * time.Second
	pingAfter      = 10 * time.Second
	maxErrorBody   = 16 << 10
)

// newRESTClient turns off all the library's own retries, which ignore contexts and repeat POSTs.
func newRESTClient(token string) *discordgo.Session {
	session, _ := discordgo.New("Bot " + token) // It has no way to fail.
	session.LogLevel = -1
	session.MaxRestRetries = 0
	session.ShouldRetryOnRateLimit = false
	return session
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
	response, err := a.call(ctx, method, path, contentType, payload)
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
	if refusalOf(err).code == discordgo.ErrCodeUnknownMessage {
		return nil
	}
	return err
}

// call makes one request, unless a rate limit forbids it. No error holds the URL, since that may hold a token.
func (a *Adapter) call(ctx context.Context, method, path, contentType string, payload []byte) ([]byte, error) {
	route := routeOf(method, path)
	asked := a.options.Now()
	if err := a.limits.check(route, asked); err != nil {
		return nil, err
	}
	seen := &witness{next: a.transport}
	client := &http.Client{Transport: seen, Timeout: requestTimeout}
	// The library never frees a bucket and sleeps on one whatever the context says, so it gets a throwaway.
	unused := discordgo.NewRatelimiter().LockBucket("")
	response, err := a.rest.RequestWithLockedBucket(method, a.options.API+"/api/v10/"+path, contentType, payload, unused, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(client))

	answered := a.options.Now()
	a.skew.Observe(seen.header, asked, answered)
	wait := askedWait(seen.status, seen.header, seen.body)
	a.limits.note(route, seen.header, wait, answered)
	if wait != nil {
		return nil, wait
	}
	if seen.status < http.StatusBadRequest {
		return response, platform.WithoutURL(err)
	}
	return nil, newRefusal(seen.status, err)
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
