package telegram

import (
	"context"
	"errors"
	"strings"
	"time"

	"croupier/adapters/internal/platform"
)

const (
	// pressLife is how long Telegram keeps a press that nobody fetches.
	pressLife = 150 * time.Second
	// shortGap is an outage of 30 seconds, plus the back-off or the old mark that makes it seem longer.
	shortGap = 35 * time.Second
	// shortGapAge is the most that a press from a short gap is said to have waited, so that the bot still takes it.
	shortGapAge = 25 * time.Second
)

// sentAt returns the earliest that an update may have been made. Only a message has a date.
// For anything else it returns the fallback.
func (a *Adapter) sentAt(u *update, fallback time.Time) time.Time {
	if u.Message == nil || u.Message.Date == 0 {
		return fallback
	}
	sent := a.skew.Earliest(time.Unix(u.Message.Date, 0))
	if now := a.options.Now(); sent.After(now) {
		return now
	}
	return sent
}

// gap is a time in which nobody polled, so that a press may have been waiting since its start.
type gap struct {
	open bool
	// start is zero if it is not known.
	start time.Time
}

// begin leaves an open gap as it is.
func (g *gap) begin(at time.Time) {
	if !g.open {
		*g = gap{open: true, start: at}
	}
}

// earliestPress returns when the next update in the queue may have been made, if it is a press.
func (g *gap) earliestPress(now time.Time) time.Time {
	switch {
	case !g.open:
		return now
	case now.Sub(g.start) <= shortGap:
		return later(g.start, now.Add(-shortGapAge))
	default:
		return later(g.start, now.Add(-pressLife))
	}
}

// pass notes an update's time. The queue is in order, so whatever follows it was made no earlier.
func (g *gap) pass(sent time.Time) { g.start = later(g.start, sent) }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// deafSince returns when a poll that has failed stopped listening.
func deafSince(err error, began, now time.Time) time.Time {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return began
	case strings.Contains(err.Error(), "connection lost"):
		// This is net/http's report of an unanswered ping, for which it has no type.
		return later(began, now.Add(-pingAfter-platform.PingTimeout))
	default:
		return now
	}
}
