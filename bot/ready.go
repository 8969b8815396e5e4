package bot

import (
	"context"

	"croupier/bot/internal/state"
)

// Ready reports whether the store answers.
func (b *Bot) Ready(ctx context.Context) error {
	_, err := b.options.Store.Load(ctx, leasePrefix+"ready", 0, []string{state.LeaseKey})
	return err
}
