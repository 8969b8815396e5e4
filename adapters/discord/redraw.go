package discord

import (
	"context"
	"errors"

	"croupier/bot/chat"
)

var errAnswered = errors.New("discord: the press has been answered, and can redraw nothing")

// redraws carries the bot's calls of Redraw to the goroutine that answers the press, so that they cannot race
// with its deferral.
type redraws struct {
	asked chan askedRedraw
	ended chan struct{}
}

type askedRedraw struct {
	ctx     context.Context
	message chat.Message
	outcome chan<- error
}

func newRedraws() redraws {
	return redraws{asked: make(chan askedRedraw), ended: make(chan struct{})}
}

func (r redraws) end() { close(r.ended) }

// ask waits for the outcome of a redraw that has begun even if the context ends, so that nothing is sent after it returns.
func (r redraws) ask(ctx context.Context, message chat.Message) error {
	outcome := make(chan error, 1)
	select {
	case r.asked <- askedRedraw{ctx: ctx, message: message, outcome: outcome}:
		return <-outcome
	case <-r.ended:
		return errAnswered
	case <-ctx.Done():
		return ctx.Err()
	}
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
