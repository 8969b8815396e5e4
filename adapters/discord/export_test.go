package discord

import (
	"context"
	"time"
)

// SetTimers lets a test decide when pauses end, when heartbeats are due and when an answer is deferred.
func (a *Adapter) SetTimers(sleep func(context.Context, time.Duration) bool, beats, deferrals <-chan time.Time) {
	a.timers = timers{
		sleep: sleep,
		every: func(time.Duration) <-chan time.Time { return beats },
		after: func(time.Duration) <-chan time.Time { return deferrals },
	}
}
