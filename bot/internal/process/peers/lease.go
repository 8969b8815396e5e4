package peers

import (
	"context"
	"time"

	"croupier/bot/internal/engine/state"
)

const leaseKey = "lease"

// lease is a claim by one process.
type lease struct {
	state.Untimed
	Holder string        `json:"holder"`
	Until  state.Instant `json:"until"`
	// Since is set on the lease of a line: it is when the line last began to deliver without a break.
	Since state.Instant `json:"since,omitempty"`
	state.WaitStamp
}

// Waits implements state.Waiter.
func (l *lease) Waits(yield func(*state.Instant) bool) { state.Each(yield, &l.Until, &l.Since) }

func (r Records) withLease(ctx context.Context, name string, change func(l *lease, now state.Instant)) error {
	return r.change(ctx, name, leaseKey, func(tx *state.Tx) { change(state.Open[lease](tx, leaseKey), tx.Now) })
}

// Lease implements chat.Peers.
func (r Records) Lease(ctx context.Context, name string, length time.Duration) (held bool, err error) {
	err = r.withLease(ctx, name, func(l *lease, now state.Instant) {
		held = l.Holder == r.ID || l.Until <= now
		if held {
			l.Holder = r.ID
			l.Until = now.Add(length)
		}
	})
	return held && err == nil, err
}
