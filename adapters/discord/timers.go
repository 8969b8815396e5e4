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

// backoff returns a pause that doubles with each failure in a row, from one second up to a limit.
func backoff(failures int, limit time.Duration) time.Duration {
	return min(time.Second<<min(failures-1, 20), limit)
}

// persist repeats some work until it succeeds, the context ends or the token is refused, which alone is an error.
func (a *Adapter) persist(ctx context.Context, warning string, work func() error) error {
	for failures := 1; ; failures++ {
		err := work()
		if isBadToken(err) {
			return ErrBadToken
		}
		if err == nil || ctx.Err() != nil {
			return nil //nolint:nilerr // Work that a shutdown cut short has not failed.
		}
		a.options.Log.Warn(warning, "error", err)
		if !a.timers.sleep(ctx, max(backoff(failures, 5*time.Minute), retryAfter(err))) {
			return nil
		}
	}
}
