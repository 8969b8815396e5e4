package bot

import (
	"errors"
	"log/slog"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/store"
)

// fail tells the user, in general terms, of a fault whose detail goes to the log. Nothing is posted to the chat for
// a message that may have been only talk.
func (b *Bot) fail(request *chat.Request, name string, mayBeTalk bool, err error) {
	b.process.Complain(slog.LevelError, "request failed", err, "command", name, "community", request.Place.Community)
	apology := chat.Message{Text: b.language(request).Say(apologyFor(err))}
	switch {
	case request.Respond != nil:
		b.respond(request, chat.Reply{Kind: chat.Fault, Message: apology}, outbox.Artwork{})
	case request.Event == chat.Typed && !mayBeTalk:
		b.sender.Apologize(request.Place, apology)
	}
}

func apologyFor(err error) text.Key {
	switch {
	case errors.Is(err, store.ErrRefused):
		return "fault.refused"
	case errors.As(err, new(*state.StoreError)):
		return "fault.store"
	case errors.As(err, new(*state.NewerError)):
		return "fault.newer"
	case errors.Is(err, state.ErrBusy):
		return "fault.busy"
	default:
		return "fault.internal"
	}
}
