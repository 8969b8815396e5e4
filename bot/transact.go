package bot

import (
	"context"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
)

// transact runs a transaction in a place's community. The action is as in state.Scope.
//
// A group that has changed its id keeps its records under the first. For such a group the place is rewritten to
// match before keys and change are called, and stays so unless the transaction fails.
func (b *Bot) transact(ctx context.Context, place *chat.Place, action string, keys func() []string, change func(*state.Tx) error) error {
	// A request that has arrived is carried out, even during shutdown. The runner has its own deadline.
	ctx = context.WithoutCancel(ctx)
	given := *place
	for {
		if origin, known := b.memory.origins.Get(place.Community); known {
			place.Community, place.Chat = origin.Community, origin.Chat
		}
		scope := state.Scope{Community: place.Community, Action: action, Keys: keys()}
		forwarded := false
		err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
			if origin := tx.Community().ForwardTo; origin != nil && tx.ID == given.Community {
				b.memory.origins.Add(tx.ID, *origin)
				forwarded = true
				tx.Abandon()
				return nil
			}
			return change(tx)
		})
		if forwarded && err == nil {
			continue
		}
		if err != nil {
			// The fault will be reported straight to the chat, at its real address.
			*place = given
		}
		return err
	}
}

// changeCommunity is transact for a change that is safe to repeat, and starts from the community's own record.
func (b *Bot) changeCommunity(ctx context.Context, place *chat.Place, change func(*state.Tx) error) error {
	return b.transact(ctx, place, "", func() []string { return nil }, change)
}

// changeOutbox is transact for a change to the outbox of the place's chat.
func (b *Bot) changeOutbox(ctx context.Context, place *chat.Place, change func(*state.Tx) error) error {
	return b.transact(ctx, place, "", func() []string { return []string{outbox.Key(place.Chat)} }, change)
}
