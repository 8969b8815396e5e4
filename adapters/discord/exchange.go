package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

const (
	// answerWithin is how long Discord waits for the first response.
	answerWithin = 3 * time.Second
	// deferAfter leaves half of that for the network.
	deferAfter = answerWithin / 2
	// minPatience lets the bot answer outright even an interaction that arrived late.
	minPatience = 250 * time.Millisecond
)

// original is the message that Discord calls an interaction's @original, which the first response decides.
type original int

const (
	unacknowledged original = iota
	pressedMessage
	publicAnswer
	privateAnswer
	// noOriginal is what is left when the answer has been deleted, and after an autocomplete.
	noOriginal
)

func answerOf(private bool) original {
	if private {
		return privateAnswer
	}
	return publicAnswer
}

// exchange is the answering of one interaction. Only the goroutine in converse touches it.
type exchange struct {
	adapter     *Adapter
	interaction *interaction
	// endpoint, while an HTTP request awaits the first response, takes it. It is closed if none will come that way.
	endpoint chan<- response
	// private says whom a deferral is shown to.
	private  bool
	original original
	// redrawn says that the pressed message is a table, which no reply may replace.
	redrawn bool
}

// converse handles an interaction and gives its first response in time, whatever the bot is doing.
// The endpoint is nil for one that came through the gateway.
func (a *Adapter) converse(i *interaction, handler chat.Handler, commands []chat.Command, endpoint chan<- response) {
	ctx := context.Background()
	request, private := i.request(commands)
	x := &exchange{adapter: a, interaction: i, endpoint: endpoint, private: private}
	defer x.releaseEndpoint()
	if i.isAutocomplete() {
		x.report(x.acknowledge(ctx, i.suggestions(handler, request), noOriginal))
		return
	}

	request.Sent = a.sentAt(i.ID)
	now := a.options.Now()
	age := now.Sub(request.Sent)
	request.Lapsed = age > answerWithin
	if held, known := i.botPermissions(); known {
		a.fileless.learn(i.channel(), held, now)
	}
	replies := make(chan chat.Reply, 2)
	request.Respond = func(reply chat.Reply) { replies <- reply }
	redraws := newRedraws()
	defer redraws.end()
	if i.isPress() {
		request.Redraw = redraws.ask
	}
	a.busy.Go(func() { handler.Handle(ctx, request) })

	patience := a.timers.after(max(deferAfter-age, minPatience))
	for {
		select {
		case <-patience:
			x.report(x.postpone(ctx))
		case asked := <-redraws.asked:
			asked.outcome <- x.redraw(asked.ctx, asked.message)
		case reply := <-replies:
			x.report(x.answer(ctx, reply))
			if !reply.Interim {
				return
			}
		}
		if x.original != unacknowledged {
			patience = nil
		}
	}
}

func (x *exchange) report(err error) {
	if err != nil {
		x.adapter.options.Log.Warn("could not answer an interaction", "error", err)
	}
}

func (x *exchange) releaseEndpoint() {
	if x.endpoint != nil {
		close(x.endpoint)
		x.endpoint = nil
	}
}

func (x *exchange) settle(made original) {
	x.original = made
	x.releaseEndpoint()
}

// acknowledge gives the first response. One with an upload always goes to the callback route.
func (x *exchange) acknowledge(ctx context.Context, first response, made original) error {
	// The endpoint would not tell if a redraw that seemed to fail had been the first response after all.
	if x.endpoint != nil && first.picture == nil && !x.redrawn {
		x.endpoint <- first
		x.settle(made)
		return nil
	}
	err := x.adapter.callBack(ctx, x.interaction, first)
	switch {
	case lacksPermission(err):
		// The first response is still to be given.
	case wasAcknowledged(err) && x.interaction.isPress():
		x.settle(pressedMessage)
	default:
		x.settle(made)
	}
	return err
}

// postpone acknowledges a press in silence. Anything else leaves a placeholder, for later replies to replace.
func (x *exchange) postpone(ctx context.Context) error {
	if !x.interaction.isPress() {
		placeholder := response{
			Type: discordgo.InteractionResponseDeferredChannelMessageWithSource,
			Data: &responseData{Flags: privacy(x.private)},
		}
		return x.acknowledge(ctx, placeholder, answerOf(x.private))
	}
	err := x.acknowledge(ctx, response{Type: discordgo.InteractionResponseDeferredMessageUpdate}, pressedMessage)
	if wasAcknowledged(err) {
		return nil
	}
	return err
}

// answer shows a reply, in words if its picture is refused.
func (x *exchange) answer(ctx context.Context, reply chat.Reply) error {
	if !x.shows(reply) {
		// An empty answer to a command means that an earlier delivery of it has been answered.
		if x.original == unacknowledged && (x.interaction.isPress() || reply.Interim) {
			return x.postpone(ctx)
		}
		return nil
	}
	err := x.show(ctx, reply)
	if reply.Picture != nil && lacksPermission(err) {
		reply.Message = inWords(reply.Message)
		return x.show(ctx, reply)
	}
	return err
}

// shows leaves out most receipts of a press, which would push the table that shows the same off the screen.
func (x *exchange) shows(reply chat.Reply) bool {
	silent := x.interaction.isPress() && reply.Kind == chat.Receipt && !reply.Stakes && !x.replacesPressed(reply)
	return reply.Text != "" && !silent
}

// replacesPressed never lets a secret into a message that others can see.
func (x *exchange) replacesPressed(reply chat.Reply) bool {
	exposed := reply.Kind == chat.Secret && x.interaction.Message.Flags&discordgo.MessageFlagsEphemeral == 0
	return reply.InPlace && x.interaction.isPress() && !x.redrawn && !exposed
}

func (x *exchange) show(ctx context.Context, reply chat.Reply) error {
	a, i := x.adapter, x.interaction
	private := reply.Kind != chat.Public || x.redrawn
	inPlace := x.replacesPressed(reply)
	if x.original == unacknowledged {
		if inPlace {
			return x.acknowledge(ctx, updating(reply.Message), pressedMessage)
		}
		// A redraw that seemed to fail may have been the first response, and then the reply has to follow it.
		if err := x.acknowledge(ctx, creating(reply.Message, private), answerOf(private)); !x.redrawn || !wasAcknowledged(err) {
			return err
		}
	}
	// A public response can never be made private, and a follow-up would only fill it in, so it has to go first.
	if x.original == publicAnswer && private {
		if err := a.repeat(ctx, func() error { return a.remove(ctx, i.originalPath()) }); err != nil {
			return err
		}
		x.original = noOriginal
	}
	if x.original == noOriginal || x.original == pressedMessage && !inPlace {
		return a.followUp(ctx, i, reply.Message, private)
	}
	return a.repeat(ctx, func() error { return a.editOriginal(ctx, i, reply.Message) })
}
