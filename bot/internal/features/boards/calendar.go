package boards

import (
	"maps"
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
)

// calendar is the boards' part of the community's record. The commit that queues a scheduled post also moves its
// time on, so it is made once whatever restarts or races.
type calendar struct {
	// Season counts those that have ended.
	Season int `json:"season,omitempty"`
	// Periods are those that have had play.
	Periods []Period `json:"periods,omitempty"`
	// Span numbers the stretch between two posts of a leaderboard on a cron schedule.
	Span int `json:"span,omitempty"`
	// Posted is the period of the last scheduled leaderboard, and Next is when the next is due.
	Posted string        `json:"posted,omitempty"`
	Next   state.Instant `json:"next_leaderboard,omitempty"`
}

// Period is a stretch of time that has boards.
type Period struct {
	Name    string        `json:"name"`
	Expires state.Instant `json:"expires,omitempty"`
}

func calendarOf(tx *state.Tx) *calendar { return state.Part[calendar](tx) }

// Due returns the next scheduled post or expiry.
func (c *calendar) Due() state.Instant {
	due := c.Next
	for _, period := range c.Periods {
		due = state.Earlier(due, period.Expires)
	}
	return due
}

// knows reports whether a period has boards.
func (c *calendar) knows(period string) bool {
	return slices.ContainsFunc(c.Periods, func(p Period) bool { return p.Name == period })
}

// prune deletes the tallies of the periods whose boards have been dropped.
func (c *calendar) prune(tallies bank.Tallies) {
	maps.DeleteFunc(tallies, func(period string, _ bank.Tally) bool { return !c.knows(period) })
}

// replan follows a change of the leaderboard's schedule or of the time zone.
func replan(tx *state.Tx, changed state.SettingsChanged) {
	chosen, kept := tx.Settings(), calendarOf(tx)
	rescheduled := postingIn(chosen).Spec != postingIn(changed.Before).Spec
	zoneMoved := chosen.Zone != changed.Before.Zone
	if rescheduled {
		Of(tx).endSpan()
		kept.Next = 0
	}
	if zoneMoved {
		Of(tx).rezone(changed.Before.Location(), kept.Next)
	}
	if rescheduled || zoneMoved {
		kept.Next = tx.NextOn(postingIn(chosen).Schedule, tx.Now)
	}
}

// bringForward also removes the boards of periods that the clock began while it was far ahead.
func bringForward(tx *state.Tx, _ state.ClockWentBack) {
	calendarOf(tx).Next = min(calendarOf(tx).Next, tx.NextOn(postingIn(tx.Settings()).Schedule, tx.Now))
	// The longest period is a month, and a change of time zone can put its end off by two days.
	latest := tx.Now.Add(33*24*time.Hour + grace)
	Of(tx).drop(func(p Period) bool { return p.Expires > latest })
}

// keepSchedule makes any post that is due, and removes the boards of periods that are long over.
func keepSchedule(tx *state.Tx, _ state.CommunityDue) {
	if due := calendarOf(tx).Next; due.DueBy(tx.Now) {
		Of(tx).postScheduled(due)
		calendarOf(tx).Next = tx.NextOn(postingIn(tx.Settings()).Schedule, tx.Now)
	}
	Of(tx).drop(func(p Period) bool { return p.Expires.DueBy(tx.Now) })
}
