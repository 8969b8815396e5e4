package bot

import (
	"context"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
)

func shelfScope(name string) state.Scope {
	return state.Scope{Community: processPrefix + "shelf-" + name, Keys: []string{process.ShelfKey}}
}

// Spool adds items to a named shelf and removes others, all at once.
func (b *Bot) Spool(ctx context.Context, name string, add []chat.Item, remove []string) error {
	return b.runner.Run(ctx, shelfScope(name), func(tx *state.Tx) error {
		process.Spool(tx, add, remove)
		return nil
	})
}

// Spooled returns a shelf's items, oldest first.
func (b *Bot) Spooled(ctx context.Context, name string) (items []chat.Item, err error) {
	err = b.runner.Run(ctx, shelfScope(name), func(tx *state.Tx) error {
		items = process.Spooled(tx)
		return nil
	})
	return items, err
}
