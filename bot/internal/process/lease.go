// Package process is what the processes that share a store keep there for each other.
package process

import (
	"croupier/bot/internal/engine/state"
)

// LeaseKey is the key of a Lease. Leases belong to the processes, and each is kept in a community of its own.
const LeaseKey = "lease"

// Kinds are the processes' records. No backup has them.
var Kinds = []state.Kind{{Prefix: LeaseKey, New: state.New[Lease]}, {Prefix: ShelfKey, New: state.New[shelf]}, {Prefix: "item/", New: state.New[shelved]}}

// Lease is a claim by one process.
type Lease struct {
	state.Untimed
	Holder string        `json:"holder"`
	Until  state.Instant `json:"until"`
	// Since is set on the lease of a line: it is when the line last began to deliver without a break.
	Since state.Instant `json:"since,omitempty"`
	state.WaitStamp
}

// Waits implements state.Waiter.
func (l *Lease) Waits(yield func(*state.Instant) bool) { state.Each(yield, &l.Until, &l.Since) }

// LeaseOf returns the lease that a community stands for.
func LeaseOf(tx *state.Tx) *Lease {
	return state.Open[Lease](tx, LeaseKey)
}
