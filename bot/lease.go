package bot

import (
	"context"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
)

// leasePrefix starts the names of the communities that are the processes' own, which no backup or audit includes.
const leasePrefix = "lease:"

// Lease takes or renews a lease that expires by itself. A length of 0 gives it up.
func (b *Bot) Lease(ctx context.Context, name string, length time.Duration) (held bool, err error) {
	scope := state.Scope{Community: leasePrefix + name, Keys: []string{state.LeaseKey}}
	err = b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		lease := tx.Lease()
		held = lease.Holder == b.id || lease.Until <= tx.Now
		if held {
			lease.Holder = b.id
			lease.Until = tx.Now.Add(length)
		}
		return nil
	})
	return held && err == nil, err
}

func shelfScope(name string) state.Scope {
	return state.Scope{Community: leasePrefix + "shelf-" + name, Keys: []string{state.ShelfKey}}
}

// Shelve adds items to a named shelf and removes others, all at once.
func (b *Bot) Shelve(ctx context.Context, name string, add []chat.Item, remove []string) error {
	return b.runner.Run(ctx, shelfScope(name), func(tx *state.Tx) error {
		tx.Shelve(add, remove)
		return nil
	})
}

// Shelved returns a shelf's items, oldest first.
func (b *Bot) Shelved(ctx context.Context, name string) (items []chat.Item, err error) {
	err = b.runner.Run(ctx, shelfScope(name), func(tx *state.Tx) error {
		items = tx.Shelved()
		return nil
	})
	return items, err
}
