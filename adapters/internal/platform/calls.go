package platform

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

// PingTimeout is how long a connection has to answer a ping before it is dropped.
const PingTimeout = 5 * time.Second

// NewTransport pings a silent connection, because over HTTP/2 every call shares one, and a dead one would be reused
// for minutes.
func NewTransport(pingAfter time.Duration) *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: PingTimeout}
	return transport
}

// WithoutURL takes the address, which may hold a token, out of a network's error.
func WithoutURL(err error) error {
	if network, ok := errors.AsType[*url.Error](err); ok {
		return network.Err
	}
	return err
}

// RetryAfter returns the wait that an error asks for, or 0.
func RetryAfter(err error) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return limited.Wait
	}
	return 0
}

// Retrier repeats the calls that an adapter cannot do without.
type Retrier struct {
	Log      *slog.Logger
	MaxPause time.Duration
	// Sleep reports false if the context ended first.
	Sleep func(context.Context, time.Duration) bool
	// IsFinal reports whether trying again is of no use.
	IsFinal func(error) bool
}

// KeepTrying repeats an attempt until it succeeds or the context ends. It returns only an error that is final.
func (r Retrier) KeepTrying(ctx context.Context, warning string, attempt func() error) error {
	backoff := retry.Backoff{Most: r.MaxPause}
	for {
		err := attempt()
		if err == nil || r.IsFinal(err) {
			return err
		}
		if ctx.Err() == nil {
			r.Log.Warn(warning, "error", err)
		}
		if ctx.Err() != nil || !r.Sleep(ctx, max(backoff.Next(), RetryAfter(err))) {
			return nil //nolint:nilerr // Work that a shutdown cut short has not failed.
		}
	}
}
