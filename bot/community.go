package bot

import (
	"context"
	"errors"

	"croupier/bot/chat"
	"croupier/bot/internal/help"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/state"
)

var errForwarded = errors.New("the community has another id")

// transact runs a transaction in the request's community. If that began under another id, it first
// rewrites the request's place to match. Keys is called after that.
func (b *Bot) transact(ctx context.Context, request *chat.Request, action string, keys func() []string, change func(*state.Tx) error) error {
	// A request that has arrived is carried out, even during shutdown. The runner has its own deadline.
	ctx = context.WithoutCancel(ctx)
	typedIn := request.Place
	for {
		if origin, known := b.memory.origins.Get(request.Place.Community); known {
			request.Place.Community, request.Place.Chat = origin.Community, origin.Chat
		}
		scope := state.Scope{Community: request.Place.Community, Action: action, Keys: keys()}
		err := b.runner.Run(ctx, scope, func(tx *state.Tx) error {
			if origin := tx.Community().ForwardTo; origin != nil && tx.ID == typedIn.Community {
				b.memory.origins.Add(tx.ID, *origin)
				return errForwarded
			}
			return change(tx)
		})
		if errors.Is(err, errForwarded) {
			continue
		}
		if err != nil {
			// The fault will be reported straight to the chat, at its real address.
			request.Place = typedIn
		}
		return err
	}
}

func noKeys() []string { return nil }

// greet says hello the first time that the bot is added to a community.
func (b *Bot) greet(ctx context.Context, request *chat.Request) error {
	return b.transact(ctx, request, "", noKeys, func(tx *state.Tx) error {
		tx.CreateCommunity(request.Locale)
		if request.Place.Chat == "" {
			return nil
		}
		outbox.Resume(tx, request.Place)
		if community := tx.Community(); !community.Greeted {
			community.Greeted = true
			outbox.Announce(tx, request.Place, help.Greeting(tx.Catalog, tx.Games, tx.Settings()))
		}
		return nil
	})
}

// move has a community's new id forward to its first, and its posts go to the new chat. It can be repeated.
func (b *Bot) move(ctx context.Context, from, to chat.Place) error {
	origin := &chat.Request{Place: from}
	err := b.transact(ctx, origin, "", noKeys, func(*state.Tx) error { return nil })
	if err != nil || origin.Place.Community == to.Community {
		return err
	}
	err = b.runner.Run(ctx, state.Scope{Community: to.Community}, func(tx *state.Tx) error {
		tx.Community().ForwardTo = &state.Origin{Community: origin.Place.Community, Chat: origin.Place.Chat}
		return nil
	})
	if err != nil {
		return err
	}
	return b.transact(ctx, origin, "", noKeys, func(tx *state.Tx) error {
		if community := tx.Community(); community.Address != to.Chat {
			community.Address = to.Chat
			outbox.Resume(tx, origin.Place)
		}
		return nil
	})
}
