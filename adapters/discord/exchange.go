package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/internal/platform"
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
	// newTable is a table that was posted as the answer, and is the channel's to edit from then on.
	newTable
	// noOriginal is what is left when the answer has been deleted, and after an autocomplete.
	noOriginal
)

func originalAnswer(private bool) original {
	if private {
		return privateAnswer
	}
	return publicAnswer
}

// exchange is the answering of one interaction. Only the goroutine in run touches it.
type exchange struct {
	adapter     *Adapter
	interaction *interaction
	// endpoint, while an HTTP request awaits the first response, takes it. It is closed if none will come that way.
	endpoint chan<- response
	// private says whom a deferral is shown to.
	private  bool
	original original
	// redrawn says that the interaction was asked to show a table, which no reply may replace.
	redrawn bool
}

// run hands the interaction to the bot, and gives its first response in time whatever the bot is doing.
func (x *exchange) run(handler chat.Handler, commands []chat.Command) {
	defer x.releaseEndpoint()
	ctx := context.Background()
	a, i := x.adapter, x.interaction
	request, private := i.request(commands)
	x.private = private
	if i.isAutocomplete() {
		x.logFailure(x.acknowledge(ctx, i.suggestions(handler, request), noOriginal))
		return
	}

	request.Sent = a.sentAt(i.ID)
	age := a.options.Now().Sub(request.Sent)
	request.Lapsed = age > answerWithin
	if held, known := i.botPermissions(); known && held.has(discordgo.PermissionAttachFiles) {
		a.pictureBans.Lift(i.channel())
	} else if known {
		a.pictureBans.Add(i.channel())
	}
	// There is room for an interim reply and the last one.
	replies := make(chan chat.Reply, 2)
	request.Respond = func(reply chat.Reply) { replies <- reply }
	redraws := newRedraws()
	defer redraws.end()
	x.offerRedraws(&request, redraws)
	a.busy.Go(func() { handler.Handle(ctx, request) })
	x.relay(ctx, replies, redraws, max(deferAfter-age, minPatience))
}

// relay passes on what the bot says until its last reply. It defers the response if the bot has said nothing in time.
func (x *exchange) relay(ctx context.Context, replies <-chan chat.Reply, redraws redraws, patience time.Duration) {
	overdue := x.adapter.timers.after(patience)
	for {
		select {
		case <-overdue:
			x.logFailure(x.postpone(ctx))
		case asked := <-redraws.asked:
			asked.outcome <- asked.draw()
		case reply := <-replies:
			x.logFailure(x.answer(ctx, reply))
			if !reply.Interim {
				return
			}
		}
		if x.original != unacknowledged {
			overdue = nil
		}
	}
}

func (x *exchange) logFailure(err error) {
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

// noteAcknowledged records that the first response has been given, and which message it made the original.
func (x *exchange) noteAcknowledged(made original) {
	x.original = made
	x.releaseEndpoint()
}

// acknowledge gives the first response, through the endpoint if it can. Only the callback route takes an upload,
// and only it tells whether a redraw that seemed to fail was the first response after all.
func (x *exchange) acknowledge(ctx context.Context, first response, made original) error {
	if x.endpoint != nil && first.picture == nil && !x.redrawn {
		x.endpoint <- first
		x.noteAcknowledged(made)
		return nil
	}
	err := x.adapter.callBack(ctx, x.interaction, first)
	switch {
	case lacksPermission(err), first.picture != nil && mayRefusePicture(err):
		// The first response is still to be given.
	case wasAcknowledged(err) && x.interaction.isPress():
		x.noteAcknowledged(pressedMessage)
	default:
		x.noteAcknowledged(made)
	}
	return err
}

// postpone acknowledges a press in silence. Anything else leaves a placeholder, for later replies to replace.
// A deferral cannot carry the flag that makes a message silent, so a slow public answer is not.
func (x *exchange) postpone(ctx context.Context) error {
	if !x.interaction.isPress() {
		placeholder := response{
			Type: discordgo.InteractionResponseDeferredChannelMessageWithSource,
			Data: &responseData{Flags: privacy(x.private)},
		}
		return x.acknowledge(ctx, placeholder, originalAnswer(x.private))
	}
	err := x.acknowledge(ctx, response{Type: discordgo.InteractionResponseDeferredMessageUpdate}, pressedMessage)
	if wasAcknowledged(err) {
		return nil
	}
	return err
}

// answer shows a reply, in words if its picture is refused.
func (x *exchange) answer(ctx context.Context, reply chat.Reply) error {
	if !x.isWorthShowing(reply) {
		// An empty answer to a command means that an earlier delivery of it has been answered.
		if x.original == unacknowledged && (x.interaction.isPress() || reply.Interim) {
			return x.postpone(ctx)
		}
		return nil
	}
	err := x.show(ctx, reply)
	if reply.Picture != nil && mayRefusePicture(err) {
		reply.Message = platform.InWords(reply.Message)
		return x.show(ctx, reply)
	}
	return err
}

// isWorthShowing leaves out most receipts of a press, and any under a new table. They would push the table that shows
// the same off the screen.
func (x *exchange) isWorthShowing(reply chat.Reply) bool {
	tableShowsIt := x.original == newTable || x.interaction.isPress() && !reply.Stakes && !x.replacesPressed(reply)
	silent := reply.Kind == chat.Receipt && tableShowsIt
	return reply.Text != "" && !silent
}

// replacesPressed never lets a secret into a message that others can see.
func (x *exchange) replacesPressed(reply chat.Reply) bool {
	exposed := reply.Kind == chat.Secret && x.interaction.Message.Flags&discordgo.MessageFlagsEphemeral == 0
	return reply.InPlace && x.interaction.isPress() && !x.redrawn && !exposed
}

// show puts a reply in the first response, in the original message or in a follow-up, whichever is still possible.
func (x *exchange) show(ctx context.Context, reply chat.Reply) error {
	a, i := x.adapter, x.interaction
	private := reply.Kind != chat.Public || x.redrawn
	inPlace := x.replacesPressed(reply)
	if x.original == unacknowledged {
		if inPlace {
			return x.acknowledge(ctx, updating(reply.Message), pressedMessage)
		}
		err := x.acknowledge(ctx, creating(reply.Message, private), originalAnswer(private))
		// A redraw that seemed to fail may have been the first response, and then the reply has to follow it.
		if answeredByRedraw := x.redrawn && wasAcknowledged(err); !answeredByRedraw {
			return err
		}
	}
	// A public response can never be made private, and a follow-up would only fill it in, so it has to go first.
	if x.original == publicAnswer && private {
		if err := a.changeOriginal(ctx, func() error { return a.remove(ctx, i.originalPath()) }); err != nil {
			return err
		}
		x.original = noOriginal
	}
	if x.original == noOriginal || x.original == newTable || (x.original == pressedMessage && !inPlace) {
		return a.followUp(ctx, i, reply.Message, private)
	}
	return a.changeOriginal(ctx, func() error { return a.editOriginal(ctx, i, reply.Message) })
}

// sentAt returns when an interaction was made, by the bot's clock.
func (a *Adapter) sentAt(interactionID string) time.Time {
	now := a.options.Now()
	made, err := discordgo.SnowflakeTimestamp(interactionID)
	if err != nil {
		return now
	}
	return a.skew.Likeliest(made, now)
}
