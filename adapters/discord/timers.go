package discord

import (
	"context"
	"time"

	"croupier/adapters/internal/platform"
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
	retrier := platform.Retrier{Log: a.options.Log, MaxPause: 5 * time.Minute, Sleep: a.timers.sleep, IsFinal: isBadToken}
	if retrier.KeepTrying(ctx, warning, work) != nil {
		return errBadToken
	}
	return nil
}
