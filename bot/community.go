package bot

import (
	"context"
	"errors"

	"croupier/bot/chat"
	"croupier/bot/internal/help"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/games"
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
		if request.Locale != "" {
			tx.CreateCommunity(request.Locale)
		}
		tx.Community().Keep()
		if request.Place.Chat == "" {
			return nil
		}
		outbox.Resume(tx, request.Place)
		if community := tx.Community(); !community.Greeted {
			community.Greeted = true
			outbox.Announce(tx, request.Place, outbox.Letter{Message: help.Greeting(tx.Catalog, tx.Games, tx.Settings())})
		}
		return nil
	})
}

// returned has a chat tried again, and calls off the deletion of its community.
func (b *Bot) returned(ctx context.Context, request *chat.Request) error {
	return b.transact(ctx, request, "", noKeys, func(tx *state.Tx) error {
		tx.Community().Keep()
		if request.Place.Chat == "" {
			return nil
		}
		outbox.Reopen(tx, request.Place)
		if tx.Outbox(request.Place.Chat).Barred {
			outbox.Resume(tx, request.Place)
		}
		return nil
	})
}

// removed starts the count to the deletion of a community.
func (b *Bot) removed(ctx context.Context, request *chat.Request) error {
	reported := request.Place
	return b.transact(ctx, request, "", noKeys, func(tx *state.Tx) error {
		// A group that has moved on may yet report that the bot has left its old chat.
		leftBehind := tx.Community().Address != "" && reported.Community == tx.ID
		if tx.Has(state.CommunityKey) && !leftBehind {
			tx.Community().Remove(tx.Now, b.options.Retention)
		}
		return nil
	})
}

// noteMembers takes those who have left off the boards, and puts back those who have returned.
func (b *Bot) noteMembers(ctx context.Context, request *chat.Request) error {
	for _, member := range request.Members {
		player := games.Player(member)
		keys := func() []string { return []string{state.PlayerKey(player)} }
		err := b.transact(ctx, request, "", keys, func(tx *state.Tx) error {
			standings.Of(tx).SetDeparted(player, request.Event == chat.Left)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// noteSignsOfLife takes a command as grounds to try its chat again.
func noteSignsOfLife(tx *state.Tx, request *chat.Request) {
	if request.MayPost != chat.Denied {
		outbox.Nudge(tx, request.Place)
	}
	// Old buttons can still be pressed in a group that the bot has left.
	community := tx.Community()
	if request.Event == chat.Typed && (request.Sent.IsZero() || state.At(request.Sent) > community.RemovedAt) {
		community.Keep()
	}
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
			// The bot's leaving the old chat may have been reported first.
			community.Keep()
			outbox.Resume(tx, origin.Place)
		}
		return nil
	})
}
