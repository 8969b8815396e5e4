// Package fakeclock is a clock that moves only when it is told to, for scripts and tests.
package fakeclock

import (
	"context"
	"sync/atomic"
	"time"
)

// Clock keeps time to the millisecond, as the store does. Any goroutine may read it while one moves it.
type Clock struct{ millis atomic.Int64 }

// Timers is whatever has work that falls due, such as a bot.
type Timers interface {
	// Settle does all that is due by now, and returns when more is due, or zero.
	Settle(ctx context.Context) (next time.Time, err error)
}

// New returns a clock that stands at a time.
func New(start time.Time) *Clock {
	clock := &Clock{}
	clock.set(start)
	return clock
}

// Now returns the clock's time.
func (c *Clock) Now() time.Time { return time.UnixMilli(c.millis.Load()) }

// Jump moves the clock and fires no timer, as when the process is not running.
func (c *Clock) Jump(length time.Duration) { c.set(c.Now().Add(length)) }

// Advance moves the clock, stopping at each timer on the way so that it fires at its own time.
// It stops short, with the error, if the timers fail or the context ends.
func (c *Clock) Advance(ctx context.Context, length time.Duration, timers Timers) error {
	end := c.Now().Add(length)
	for ctx.Err() == nil {
		next, err := timers.Settle(ctx)
		if err != nil {
			return err
		}
		if next.IsZero() || next.After(end) {
			c.set(end)
			return nil
		}
		c.set(next)
	}
	return ctx.Err()
}

func (c *Clock) set(to time.Time) { c.millis.Store(to.UnixMilli()) }
