package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// ErrBadToken means that Discord does not know the token.
var ErrBadToken = errors.New("the Discord token was refused; reset it in the Developer Portal and set DISCORD_TOKEN")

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

// newSession turns off all the library's own retries, which ignore contexts and repeat POSTs.
func (a *Adapter) newSession(client *http.Client) *discordgo.Session {
	session, _ := discordgo.New("Bot " + a.options.Token) // it has no way to fail
	session.Client, session.LogLevel, session.StateEnabled = client, -1, false
	session.MaxRestRetries, session.ShouldRetryOnRateLimit, session.ShouldReconnectOnError = 0, false, false
	return session
}

// send makes one request, with the picture attached if there is one.
func send[Body any](ctx context.Context, a *Adapter, method, path string, body *Body, picture []byte) ([]byte, error) {
	contentType, payload, err := "application/json", []byte(nil), error(nil)
	if picture != nil {
		contentType, payload, err = discordgo.MultipartBodyWithJSON(body, []*discordgo.File{{Name: pictureName, ContentType: "image/png", Reader: bytes.NewReader(picture)}})
	} else if body != nil {
		payload, err = json.Marshal(body)
	}
	if err != nil {
		return nil, err
	}
	// The library never frees a bucket, and the outbox does the pacing, so each request gets a throwaway one.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	response, err := a.rest.RequestWithLockedBucket(method, discordgo.EndpointAPI+path, contentType, payload, bucket, 0, discordgo.WithContext(ctx))
	// The errors of these two kinds hold the URL, and an interaction's URL holds its token.
	if network, ok := errors.AsType[*url.Error](err); ok {
		err = network.Err
	} else if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		err = &chat.RetryAfterError{Wait: limited.RetryAfter}
	}
	if err != nil {
		return nil, fmt.Errorf("discord: %w", err)
	}
	return response, nil
}

func status(err error) (httpStatus, code int) {
	refusal, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return 0, 0
	}
	if refusal.Message != nil {
		code = refusal.Message.Code
	}
	return refusal.Response.StatusCode, code
}

func tokenError(err error) error {
	if httpStatus, _ := status(err); httpStatus == http.StatusUnauthorized {
		return ErrBadToken
	}
	return err
}

func retryAfter(err error) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return limited.Wait
	}
	return 0
}

// Application is what Discord says of the bot.
type Application struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	PublicKey string `json:"verify_key"`
	// Endpoint, if set, is where Discord delivers interactions instead of the gateway.
	Endpoint string `json:"interactions_endpoint_url"`
}

// Invite returns the link that adds the bot to a server, with leave to view, send, embed, attach, read
// history and send in threads.
func (app Application) Invite() string {
	return "https://discord.com/oauth2/authorize?client_id=" + app.ID + "&scope=bot+applications.commands&permissions=274878024704"
}

// Identify checks the token.
func (a *Adapter) Identify(ctx context.Context) (Application, error) {
	var app Application
	response, err := send[struct{}](ctx, a, http.MethodGet, "oauth2/applications/@me", nil, nil)
	if err != nil {
		return app, tokenError(err)
	}
	return app, json.Unmarshal(response, &app)
}
