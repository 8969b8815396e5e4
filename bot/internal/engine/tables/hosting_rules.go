package tables

import (
	"time"

	"croupier/bot/internal/engine/state"
)

// squeezeTime is how long after a deal the players on the live page may still be turning its cards.
const squeezeTime = 10 * time.Second

// WindowEnd returns when a hosted table's bets close, if its window is shown now. A table that is being played on the
// live page leaves time to turn the last round's cards first.
func (t *Table) WindowEnd(now state.Instant, betTime time.Duration) state.Instant {
	if t.Via == ViaPage && t.Host.Dealt > 0 {
		now = max(now, t.Dealt.Add(squeezeTime))
	}
	return now.Add(betTime)
}

// MayBeStoppedBy reports whether the member with a pseudonym may end the hosting. Anyone may once it is asleep for
// want of bets, since it would keep the table in its mode.
func (h *Hosting) MayBeStoppedBy(pseudonym string) bool {
	return h.Starter == pseudonym || h.Slept != 0 && !h.Paused
}
