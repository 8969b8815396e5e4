package bot

import (
	"context"
	"fmt"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/help"
	"croupier/games"
	"croupier/internal/markup"
)

// handleEvent acts on news of a community, as opposed to something that a member typed or pressed.
func (b *Bot) handleEvent(ctx context.Context, request *chat.Request) error {
	switch request.Event {
	case chat.Joined:
		return b.greet(ctx, request)
	case chat.Returned:
		return b.noteReturn(ctx, request)
	case chat.Removed:
		return b.noteRemoval(ctx, request)
	case chat.Left, chat.Arrived:
		return b.noteMembers(ctx, request)
	case chat.Stopped:
		return b.stops.Ask(ctx, request)
	case chat.Moved:
		return b.communities.Move(ctx, request.Place, request.MovedTo)
	default:
		return fmt.Errorf("unknown event %d", request.Event)
	}
}

// greet says hello the first time that the bot is added to a community.
func (b *Bot) greet(ctx context.Context, request *chat.Request) error {
	return b.communities.Change(ctx, &request.Place, func(tx *state.Tx) {
		if request.Locale != "" || request.GroupLocale != "" {
			tx.HeedLocales(request)
		}
		tx.Community().Keep()
		if request.Place.Chat == "" {
			return
		}
		outbox.Resume(tx, request.Place)
		if community := tx.Community(); !community.Greeted {
			community.Greeted = true
			outbox.Announce(tx, request.Place, outbox.Draft{Message: help.Greeting(tx.Lang(), tx.Catalog, tx.Games, tx.Settings())})
		}
	})
}

// noteReturn has a chat tried again, and calls off the deletion of its community.
func (b *Bot) noteReturn(ctx context.Context, request *chat.Request) error {
	return b.communities.Change(ctx, &request.Place, func(tx *state.Tx) {
		tx.Community().Keep()
		if request.Place.Chat == "" {
			return
		}
		outbox.Reopen(tx, request.Place)
		if outbox.Of(tx, request.Place.Chat).Barred {
			outbox.Resume(tx, request.Place)
		}
	})
}

// noteRemoval starts the countdown to the deletion of a community.
func (b *Bot) noteRemoval(ctx context.Context, request *chat.Request) error {
	reported := request.Place
	return b.communities.Change(ctx, &request.Place, func(tx *state.Tx) {
		// A group that has moved on may yet report that the bot has left its old chat.
		leftBehind := tx.Community().Address != "" && reported.Community == tx.ID
		if tx.Has(state.CommunityKey) && !leftBehind {
			tx.Community().Remove(tx.Now, b.options.Retention)
		}
	})
}

// noteMembers takes those who have left off the boards, and puts back those who have returned.
func (b *Bot) noteMembers(ctx context.Context, request *chat.Request) error {
	for _, member := range request.Members {
		player := games.Player(member)
		keys := func() []string { return []string{bank.PlayerKey(player)} }
		err := b.communities.Transact(ctx, &request.Place, "", keys, func(tx *state.Tx) error {
			bank.In(tx).SetDeparted(player, request.Event == chat.Left)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// titleLength keeps a group's name to one line of a phone.
const titleLength = 32

// noteSignsOfLife takes a command as grounds to try its chat again, and to keep its community's data and name.
func noteSignsOfLife(tx *state.Tx, request *chat.Request) {
	if request.MayPost != chat.Denied {
		outbox.Nudge(tx, request.Place)
	}
	// Old buttons can still be pressed in a group that the bot has left.
	community := tx.Community()
	if request.Title != "" {
		community.Title = markup.Clip(markup.Clean(request.Title), titleLength)
	}
	if request.Event == chat.Typed && (request.Sent.IsZero() || state.At(request.Sent) > community.RemovedAt) {
		community.Keep()
	}
}
