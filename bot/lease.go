package bot

import (
	"context"
	"time"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
)

// processPrefix starts the names of the communities that hold the processes' own records: leases, shelves and
// heartbeats. No backup or audit includes them.
const processPrefix = "lease:"

// Lease takes or renews a named lease among the processes that share the store. A length of 0 gives it up.
func (b *Bot) Lease(ctx context.Context, name string, length time.Duration) (held bool, err error) {
	scope := state.Scope{Community: processPrefix + name, Keys: []string{process.LeaseKey}}
	err = b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		lease := process.LeaseOf(tx)
		held = lease.Holder == b.id || lease.Until <= tx.Now
		if held {
			lease.Holder = b.id
			lease.Until = tx.Now.Add(length)
		}
		return nil
	})
	return held && err == nil, err
}
