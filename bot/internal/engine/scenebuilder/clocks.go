package scenebuilder

import (
	"math"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
)

// AddDeadline adds when the time runs out.
func (b *Builder) AddDeadline(at state.Instant) {
	b.Scene.Closes = b.Tx.Local(at)
	b.Scene.Zone = b.Tx.Settings().Zone
	left := at.Time().Sub(b.Tx.Now.Time())
	b.Scene.Seconds = max(1, int(math.Ceil(left.Seconds())))
}

// AddClock adds the first deadline of the open decisions.
func (b *Builder) AddClock() {
	var first state.Instant
	for _, clock := range b.Record.Clocks {
		if !clock.Concealed {
			first = state.Earlier(first, deadline(clock, b.Tx.Now.Add(b.Tx.Settings().DecisionTime.Duration())))
		}
	}
	if first != 0 {
		b.AddDeadline(first)
	}
}

// deadline returns when a clock runs out. One that has not been shown starts with this scene.
func deadline(clock tables.Clock, ifStartedNow state.Instant) state.Instant {
	if clock.Unshown != 0 {
		return ifStartedNow
	}
	return clock.Deadline
}
