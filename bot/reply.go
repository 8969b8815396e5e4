package bot

import (
	"context"

	"croupier/bot/chat"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/render"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

func refusal(reason string) chat.Reply {
	return chat.Reply{Kind: chat.Refusal, Message: chat.Message{Text: reason}}
}

// isPosted reports whether a reply has to go through the outbox, having no more direct way to its user.
func isPosted(request *chat.Request, reply chat.Reply) bool {
	switch {
	case reply.Text == "" || reply.Kind == chat.Receipt:
		return false
	case request.Respond == nil:
		return true
	case request.AlertLength == 0 || reply.Alert != "" || reply.Kind == chat.Secret || reply.Kind.Failed():
		return false
	}
	fitsAlert := len(reply.Buttons) == 0 && reply.Picture == nil && markup.Length(reply.Text) <= request.AlertLength
	return reply.Kind == chat.Public || !fitsAlert
}

// route queues a reply that has to be posted, and returns what is left to give to Respond.
func route(tx *state.Tx, request *chat.Request, reply chat.Reply, sheet *scene.Sheet) chat.Reply {
	channel := dealer.At(tx, request.Place, dealer.Asker{MayPost: request.MayPost})
	if reply.Kind == chat.Receipt && channel.Barred() {
		reply.Kind = chat.Private
		reply.Text += "\n" + tx.Lang().Say("fault.barred")
	}
	if !isPosted(request, reply) {
		return reply
	}
	letter := outbox.Letter{Sheet: sheet}
	if reply.InPlace {
		letter.Replaces = request.Pressed
	}
	if !request.Private && letter.Replaces == "" {
		if reply.Kind == chat.Secret {
			reply.Message = chat.Message{Text: tx.Lang().Say("reply.use-button")}
		}
		for _, said := range []*string{&reply.Text, &reply.Alt} {
			if *said != "" {
				*said = tx.Lang().Say("reply.to", text.Name("name", state.DisplayName(request.User)), text.Var("text", *said))
			}
		}
	}
	letter.Message = reply.Message
	outbox.Answer(tx, request.Place, games.Player(request.User.ID), letter)
	return chat.Reply{Interim: reply.Interim}
}

func (b *Bot) respond(request *chat.Request, reply chat.Reply) {
	if request.Respond == nil {
		return
	}
	limits := b.replyLimits(request)
	reply.Buttons = render.Regroup(reply.Buttons, limits)
	if limits.Forms {
		reply.Text = b.lineup.Commands.InForms(reply.Text)
	}
	if request.AlertLength > 0 {
		if reply.Alert != "" {
			reply.Text = reply.Alert
		}
		reply.Message = chat.Message{Text: markup.Clip(markup.Strip(reply.Text), request.AlertLength)}
	}
	request.Respond(reply)
}

func (b *Bot) respondWithSheet(request *chat.Request, reply chat.Reply, sheet *scene.Sheet) {
	if reply.Text != "" && request.AlertLength == 0 {
		reply.Message = outbox.Illustrate(b.lineup.Catalog, reply.Message, sheet, b.replyLimits(request))
	}
	b.respond(request, reply)
}

// deliver gives a reply that was made outside the request's own transaction.
func (b *Bot) deliver(ctx context.Context, request *chat.Request, reply chat.Reply) error {
	return b.deliverWithSheet(ctx, request, reply, nil)
}

func (b *Bot) deliverWithSheet(ctx context.Context, request *chat.Request, reply chat.Reply, sheet *scene.Sheet) error {
	direct := reply
	if isPosted(request, reply) {
		keys := func() []string { return []string{state.OutboxKey(request.Place.Chat)} }
		err := b.transact(ctx, request, "", keys, func(tx *state.Tx) error {
			direct = route(tx, request, reply, sheet)
			return nil
		})
		if err != nil {
			return err
		}
	}
	b.respondWithSheet(request, direct, sheet)
	return nil
}

// postDirectly goes around the outbox, which is of no use when the store is the trouble. It is rationed instead.
func (b *Bot) postDirectly(place chat.Place, message chat.Message) {
	adapter := b.options.Senders[place.Platform()]
	if adapter == nil || !b.memory.mayApologize(place, b.options.Now()) {
		return
	}
	b.activity.start(func() {
		if b.gates[place.Platform()].pass(b.stopping) {
			// A failure is logged, and there is nothing more to try.
			_, _ = b.put(b.stopping, adapter, chat.Post{Place: place, Message: message})
		}
	})
}
