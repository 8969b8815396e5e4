package discord

import (
	"context"
	"time"

	"croupier/internal/retry"
)

// timers are all the ways in which the adapter waits, so that a test need not.
type timers struct {
	// sleep reports false if the context ended first.
	sleep func(context.Context, time.Duration) bool
	every func(time.Duration) <-chan time.Time
	after func(time.Duration) <-chan time.Time
}

func realTimers() timers { return timers{sleep: retry.Sleep, every: time.Tick, after: time.After} }

// keepTrying repeats some work until it succeeds or the context ends. Its only error is a refused token.
func (a *Adapter) keepTrying(ctx context.Context, warning string, work func() error) error {
	backoff := retry.Backoff{Most: 5 * time.Minute}
	for {
		err := work()
		if isBadToken(err) {
			return errBadToken
		}
		if err == nil || ctx.Err() != nil {
			return nil //nolint:nilerr // Work that a shutdown cut short has not failed.
		}
		a.options.Log.Warn(warning, "error", err)
		if !a.timers.sleep(ctx, max(backoff.Next(), retryAfter(err))) {
			return nil
		}
	}
}
