package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/state"
)

// mostRedraws is how many times one press may redraw its table, when others move while it does.
const mostRedraws = 3

// redrawLease is a chat's outbox, held so that a press can redraw its own message. No other post is made to the
// chat meanwhile, so an older picture never lands on a newer. The zero value holds nothing.
type redrawLease struct {
	parcel *outbox.Parcel
	sender uint64
	// nextSend is the chat's pace, which such a redraw neither waits for nor spends.
	nextSend state.Instant
}

// leaseRedraw takes the post that a press has made due, unless another is on its way.
func leaseRedraw(tx *state.Tx, request *chat.Request) redrawLease {
	if request.Redraw == nil {
		return redrawLease{}
	}
	box := tx.Outbox(request.Place.Chat)
	if box.Sender != 0 && box.NextSend > tx.Now {
		return redrawLease{}
	}
	lease := redrawLease{parcel: outbox.Under(tx, request.Place.Chat, request.Pressed), sender: rand.Uint64() | 1, nextSend: box.NextSend}
	if lease.parcel != nil {
		box.Sender = lease.sender
		box.NextSend = tx.Now.Add(sendLease)
	}
	return lease
}

// redraw edits the pressed message. If that fails, the post is left to be made in the usual way.
func (b *Bot) redraw(ctx context.Context, request *chat.Request, lease redrawLease) {
	if lease.parcel != nil {
		defer b.activity.begin()()
	}
	keys := func() []string { return []string{state.OutboxKey(request.Place.Chat)} }
	for count := 1; lease.parcel != nil; count++ {
		held := lease
		editErr := b.editPressed(ctx, request, held.parcel)
		err := b.transact(ctx, request, "", keys, func(tx *state.Tx) error {
			lease = redrawLease{}
			if held.release(tx, request, editErr) && count < mostRedraws {
				lease = leaseRedraw(tx, request)
			}
			return nil
		})
		if err != nil {
			b.complaints.log(slog.LevelWarn, "could not record a redraw", err, slog.String("community", request.Place.Community))
			return
		}
	}
}

func (b *Bot) editPressed(ctx context.Context, request *chat.Request, parcel *outbox.Parcel) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), putTimeout)
	defer cancel()
	err := request.Redraw(ctx, b.draw(parcel, b.limits(request.Place)).Message)
	b.metrics.post(request.Place.Platform(), err)
	return err
}

// release gives the outbox back, and reports whether the redraw was made.
func (l redrawLease) release(tx *state.Tx, request *chat.Request, editErr error) bool {
	box := tx.Outbox(request.Place.Chat)
	if box.Sender != l.sender {
		return false
	}
	box.Sender = 0
	box.NextSend = l.nextSend
	if editErr == nil {
		// An edit through a press needs no right to post, and so says nothing of that right.
		barred := box.Barred
		recordPost(tx, l.parcel, chat.Posted{ID: request.Pressed}, nil)
		box.Barred = barred
	}
	return editErr == nil
}
