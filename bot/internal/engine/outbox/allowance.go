package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// slowestPace is the time from one post to the next once a chat's allowance has run low. It leaves a post time to
// be drawn and delivered within four seconds.
const slowestPace = 3800 * time.Millisecond

// spend counts some posts that have just ended against the chat's allowance, and returns when the next may start.
//
// That is as soon as it leaves enough of the allowance for a post every slowestPace from then on. So a chat that has
// been quiet gets a burst, and one that has had its burst never has to sit out the rest of the window.
func (o *Outbox) spend(posts int, pace chat.Pace, now state.Instant) (next state.Instant) {
	o.Spent = append(o.Spent, slices.Repeat([]state.Instant{now}, posts)...)
	o.Spent = slices.DeleteFunc(o.Spent, func(at state.Instant) bool { return at.Add(pace.Window) <= now })
	o.NoneToSpare = 0
	// A flourish must leave a post for the result that follows it.
	if spare := o.allowedAt(pace, 1); spare > now {
		o.NoneToSpare = spare
	}
	return max(now.Add(pace.Gap), o.allowedAt(pace, 0))
}

// allowedAt returns when the allowance has room for a post, with some more kept in reserve.
func (o *Outbox) allowedAt(pace chat.Pace, reserve int) (next state.Instant) {
	for i, at := range o.Spent {
		// So many more posts fit in the window that began with this one. The post after those has to fall outside it.
		room := max(pace.Allowance-len(o.Spent[i:])-reserve, 0)
		next = max(next, at.Add(pace.Window-time.Duration(room)*slowestPace))
	}
	return next
}
