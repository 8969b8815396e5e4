package bot

import (
	"context"
	"log/slog"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
)

// maxRedraws is how many times one press may redraw its table, when others move while it does.
const maxRedraws = 3

// leaseRedraw takes the post that a press has made due, or returns nil if that has to wait its turn. No other post is
// made to the chat while the lease is held, so an older picture never lands on a newer.
func leaseRedraw(tx *state.Tx, request *chat.Request) *outbox.Batch {
	if request.Redraw == nil {
		return nil
	}
	return outbox.LeaseEdit(tx, request.Place.Chat, request.Pressed)
}

// redraw edits the pressed message with a batch from leaseRedraw, and again if the table has changed meanwhile.
// If an edit fails, the post is left to be made in the usual way.
func (b *Bot) redraw(ctx context.Context, request *chat.Request, batch *outbox.Batch) {
	end := b.activity.begin()
	defer end()
	for count := 1; batch != nil; count++ {
		editErr := b.editPressed(ctx, request, batch)
		var next *outbox.Batch
		err := b.changeOutbox(ctx, &request.Place, func(tx *state.Tx) error {
			next = nil
			if shown := batch.RecordEdit(tx, request.Pressed, editErr); !shown {
				return nil
			}
			startClocks(tx, batch)
			if count < maxRedraws {
				next = leaseRedraw(tx, request)
			}
			return nil
		})
		if err != nil {
			b.complaints.log(slog.LevelWarn, "could not record a redraw", err, slog.String("community", request.Place.Community))
			return
		}
		batch = next
	}
}

func (b *Bot) editPressed(ctx context.Context, request *chat.Request, batch *outbox.Batch) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), outbox.PostTimeout)
	defer cancel()
	err := request.Redraw(ctx, b.draw(batch, b.limits(request.Place)).Message)
	b.metrics.post(request.Place.Platform(), err)
	return err
}
