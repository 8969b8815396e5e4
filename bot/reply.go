package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
	"croupier/store"
)

func refusal(reason string) chat.Reply {
	return chat.Reply{Kind: chat.Refusal, Message: chat.Message{Text: reason}}
}

// route queues a reply that has to be posted, and returns what is left to give to Respond.
func route(tx *state.Tx, request *chat.Request, reply chat.Reply, artwork outbox.Artwork) chat.Reply {
	channel := dealer.At(tx, request.Place, dealer.Asker{MayPost: request.MayPost})
	if reply.Kind == chat.Receipt && !reply.View && reply.Opens == "" && channel.Barred() {
		reply.Kind = chat.Private
		lang := tx.Lang()
		if command.SeenAlone(request, reply) {
			lang = bank.In(tx).LangOf(games.Player(request.User.ID), request.Locale)
		}
		reply.Text += "\n" + lang.Say("fault.barred")
	}
	if !command.IsPosted(request, reply) {
		return reply
	}
	draft := outbox.Draft{Message: reply.Message, Artwork: artwork}
	if reply.Kind != chat.Public && !reply.View && !request.Private {
		draft.Tenure = outbox.Aside
	}
	if reply.InPlace {
		draft.Replaces = request.Pressed
	}
	if !request.Private && draft.Replaces == "" {
		draft.Message = forGroup(tx.Lang(), request.User, reply)
	}
	outbox.Answer(tx, request.Place, games.Player(request.User.ID), draft)
	return chat.Reply{Interim: reply.Interim}
}

// forGroup returns a reply as it is posted where everyone can read it: under its user's name, and with no secret.
func forGroup(lang *text.Language, user chat.User, reply chat.Reply) chat.Message {
	addressed := func(said string) string {
		return lang.Say("reply.to", text.Name("name", bank.DisplayName(user)), text.Var("text", said))
	}
	message := reply.Message
	if reply.Kind == chat.Secret {
		message = chat.Message{Text: lang.Say("reply.use-button")}
	}
	message.Text = addressed(message.Text)
	if message.Alt != "" {
		message.Alt = addressed(message.Alt)
	}
	return message
}

// respond fits a reply to the request's platform and gives it to Respond, if there is one.
func (b *Bot) respond(request *chat.Request, reply chat.Reply, artwork outbox.Artwork) {
	if request.Respond == nil {
		return
	}
	limits := b.replyLimits(request)
	if reply.Text != "" && request.AlertLength == 0 {
		reply.Message = artwork.Illustrate(b.modules.Writer(), reply.Message, limits)
	}
	reply.Buttons = caption.Regroup(reply.Buttons, limits)
	if limits.Forms {
		reply.Text = b.modules.Commands.InForms(reply.Text)
	}
	if request.Live {
		reply = b.modules.Commands.Pressable(b.language(request), request, reply)
	}
	if request.AlertLength > 0 {
		alert := markup.Strip(cmp.Or(reply.Alert, reply.Text))
		reply.Message = chat.Message{Text: markup.Clip(alert, request.AlertLength)}
	}
	request.Respond(reply)
}

// refuse delivers a refusal that was decided outside the request's own transaction.
func (b *Bot) refuse(ctx context.Context, request *chat.Request, reason text.Key) error {
	return b.deliver(ctx, request, command.Outcome{Reply: refusal(b.language(request).Say(reason))})
}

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

// deliver gives a reply that was made outside the request's own transaction.
func (b *Bot) deliver(ctx context.Context, request *chat.Request, outcome command.Outcome) error {
	direct := outcome.Reply
	if command.IsPosted(request, outcome.Reply) || outcome.Visit != nil {
		err := b.communities.ChangeOutbox(ctx, &request.Place, func(tx *state.Tx) {
			if outcome.Visit != nil {
				*state.Part[command.Visit](tx) = *outcome.Visit
			}
			direct = route(tx, request, outcome.Reply, outcome.Artwork)
		})
		if err != nil {
			return err
		}
	}
	b.respond(request, direct, outcome.Artwork)
	return nil
}

// limits returns what a message can hold on a place's platform. With no sender for it, as in the shell, nothing is cut.
func (b *Bot) limits(place chat.Place) chat.Limits {
	if sender := b.options.Senders[place.Platform()]; sender != nil {
		return sender.Limits()
	}
	return chat.NoLimits()
}

// replyLimits returns what the answer to a request can hold.
func (b *Bot) replyLimits(request *chat.Request) chat.Limits {
	if request.Live {
		return chat.NoLimits()
	}
	return b.limits(request.Place)
}
