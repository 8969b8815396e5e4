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

// Shelve adds items to a named shelf and removes others, all at once.
func (b *Bot) Shelve(ctx context.Context, name string, add []chat.Item, remove []string) error {
	return b.runner.Run(ctx, shelfScope(name), func(tx *state.Tx) error {
		process.Shelve(tx, add, remove)
		return nil
	})
}

// Shelved returns a shelf's items, oldest first.
func (b *Bot) Shelved(ctx context.Context, name string) (items []chat.Item, err error) {
	err = b.runner.Run(ctx, shelfScope(name), func(tx *state.Tx) error {
		items = process.Shelved(tx)
		return nil
	})
	return items, err
}
