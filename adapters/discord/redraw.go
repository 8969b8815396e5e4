package discord

import (
	"context"
	"errors"

	"croupier/bot/chat"
)

var errAnswered = errors.New("discord: the interaction has been answered, and can show no table")

// redraws carries the bot's calls of Redraw and Post to the goroutine that answers the interaction, so that they
// cannot race with its deferral.
type redraws struct {
	asked chan askedRedraw
	ended chan struct{}
}

type askedRedraw struct {
	draw    func() error
	outcome chan<- error
}

func newRedraws() redraws {
	return redraws{asked: make(chan askedRedraw), ended: make(chan struct{})}
}

func (r redraws) end() { close(r.ended) }

// ask waits for the outcome of a redraw that has begun even if the context ends, so that nothing is sent after it returns.
func (r redraws) ask(ctx context.Context, draw func() error) error {
	outcome := make(chan error, 1)
	select {
	case r.asked <- askedRedraw{draw: draw, outcome: outcome}:
		return <-outcome
	case <-r.ended:
		return errAnswered
	case <-ctx.Done():
		return ctx.Err()
	}
}

// offerRedraws lets the bot show a table through the interaction. In a server, a new table is left to the channel,
// so that the answer can be its player's own receipt.
func (x *exchange) offerRedraws(request *chat.Request, redraws redraws) {
	if x.interaction.isPress() {
		request.Redraw = func(ctx context.Context, message chat.Message) error {
			return redraws.ask(ctx, func() error { return x.redraw(ctx, message) })
		}
	}
	if request.Private {
		request.Post = func(ctx context.Context, post chat.Post) (posted chat.Posted, err error) {
			err = redraws.ask(ctx, func() (err error) {
				posted, err = x.post(ctx, post)
				return err
			})
			return posted, err
		}
	}
}

// post makes a new table the first response. As with redraw, it repeats nothing.
func (x *exchange) post(ctx context.Context, post chat.Post) (chat.Posted, error) {
	a, i := x.adapter, x.interaction
	if x.original != unacknowledged {
		return chat.Posted{}, errAnswered
	}
	x.redrawn = true
	posted, err := a.callBackWithMessage(ctx, i, a.pictureBans.Fit(i.channel(), post.Message))
	if err != nil {
		return posted, err
	}
	x.noteAcknowledged(newTable)
	if post.Supersedes != "" {
		a.retire(ctx, i.channel(), post.Supersedes)
	}
	return posted, nil
}

// redraw edits the pressed message. It repeats nothing, since the chat waits meanwhile and the bot has the
// channel to fall back on.
func (x *exchange) redraw(ctx context.Context, message chat.Message) error {
	a, i := x.adapter, x.interaction
	// The table would otherwise gain its picture with each press, and lose it with each edit through the channel.
	message = a.pictureBans.Fit(i.channel(), message)
	x.redrawn = true
	if x.original == unacknowledged {
		// Only the callback route confirms an edit, so an endpoint's own response is not used.
		switch err := a.callBackOnce(ctx, i, updating(message)); {
		case err == nil:
			x.noteAcknowledged(pressedMessage)
			return nil
		case wasAcknowledged(err):
			// An earlier response has landed, so the edit has to follow it.
			x.noteAcknowledged(pressedMessage)
		default:
			return err
		}
	}
	if x.original != pressedMessage {
		return errAnswered
	}
	return a.editOriginal(ctx, i, message)
}
