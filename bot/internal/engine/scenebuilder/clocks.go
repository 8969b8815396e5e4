package scenebuilder

import (
	"math"

	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
)

func (b *builder) addDeadline(at state.Instant) {
	b.scene.Closes = b.tx.Local(at)
	b.scene.Zone = b.tx.Settings().Zone
	left := at.Time().Sub(b.tx.Now.Time())
	b.scene.Seconds = max(1, int(math.Ceil(left.Seconds())))
}

// addClock adds the first deadline of the open decisions.
func (b *builder) addClock() {
	var first state.Instant
	for _, clock := range b.table.Clocks {
		if !clock.Concealed {
			first = state.Earlier(first, b.deadline(clock, b.tx.Settings().DecisionTime))
		}
	}
	if first != 0 {
		b.addDeadline(first)
	}
}

// deadline returns when a clock runs out. One that has not been shown starts with this scene.
func (b *builder) deadline(clock state.Clock, allowed settings.Seconds) state.Instant {
	if clock.Unshown != 0 {
		return b.tx.Now.Add(allowed.Duration())
	}
	return clock.Deadline
}
