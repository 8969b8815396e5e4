package bot

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/store"
)

// guard turns a panic into an error.
func (b *Bot) guard(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			b.metrics.panics.Inc()
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return work()
}

// fail tells the user, in general terms, of a fault whose detail goes to the log. Nothing is posted to the chat for
// a message that may have been only talk.
func (b *Bot) fail(request *chat.Request, name string, mayBeTalk bool, err error) {
	b.complaints.log(slog.LevelError, "request failed", err, slog.String("command", name), slog.String("community", request.Place.Community))
	apology := chat.Message{Text: b.language(request).Say(apologyFor(err))}
	switch {
	case request.Respond != nil:
		b.respond(request, chat.Reply{Kind: chat.Fault, Message: apology})
	case request.Event == chat.Typed && !mayBeTalk:
		b.postApology(request.Place, apology)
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

// postApology goes around the outbox, which is of no use when the store is the trouble. It is rationed instead.
func (b *Bot) postApology(place chat.Place, message chat.Message) {
	sender := b.options.Senders[place.Platform()]
	if sender == nil || !b.memory.mayApologize(place, b.options.Now()) {
		return
	}
	b.activity.start(func() {
		if b.gates[place.Platform()].pass(b.stopping) {
			// A failure is logged, and there is nothing more to try.
			_, _ = b.put(b.stopping, sender, chat.Post{Place: place, Message: message})
		}
	})
}
