package main

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const probeTimeout = 5 * time.Second

// publicRoute is one of serve's routes, as the outside reaches it through the operator's proxy.
type publicRoute struct {
	// setting is what findings call the address, which may hold a secret.
	setting, address string
	serves           string
	// refusal is what the route, and no proxy, says to a request that has no credentials.
	refusal string
	advice  string
}

func (c *checkup) checkRoute(ctx context.Context, route publicRoute) {
	if c.reaches(ctx, route) {
		c.ok(route.setting + " reaches the bot")
	}
}

// reaches reports whether a route's address leads to the bot, and says why if it does not. It only warns of no answer,
// which is normal before a first start.
func (c *checkup) reaches(ctx context.Context, route publicRoute) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	response, err := route.post(ctx, "")
	if err != nil {
		c.warn("nothing answers at " + route.setting + " (" + err.Error() + "); " + route.advice)
		return false
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)) // A body that is cut short is not the bot's.
	switch {
	case response.StatusCode == http.StatusUnauthorized && strings.Contains(string(body), route.refusal):
		return true
	case response.StatusCode >= http.StatusInternalServerError:
		c.warn(route.setting + " answers " + response.Status + ", so no bot is running behind it; " + route.advice)
	default:
		c.fail(route.setting + " answers " + response.Status + ", and not as " + route.serves + "; " + route.advice)
	}
	return false
}

// post follows no redirect, since a webhook's sender would not. Its error never holds the address.
func (r publicRoute) post(ctx context.Context, bearer string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.address, strings.NewReader("{}"))
	if err != nil {
		return nil, errors.New("it is not a URL")
	}
	request.Close = true
	request.Header.Set("Content-Type", "application/json")
	if bearer != "" {
		request.Header.Set("Authorization", "Bearer "+bearer)
	}
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, failed.Err
	}
	return response, err
}
