package sender

import (
	"context"
	"log/slog"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
)

// maxRedraws is how many times one press may redraw its table, when others move while it does.
const maxRedraws = 3

// LeaseRedraw takes the post that a press has made due, or returns nil if that has to wait its turn. No other post is
// made to the chat while the lease is held, so an older picture never lands on a newer.
func LeaseRedraw(tx *state.Tx, request *chat.Request) *outbox.Batch {
	if request.Redraw == nil {
		return nil
	}
	return outbox.LeaseEdit(tx, request.Place.Chat, request.Pressed)
}

// Redraw edits the pressed message with a batch from LeaseRedraw, and again if the table has changed meanwhile.
// If an edit fails, the post is left to be made in the usual way.
func (s *Sender) Redraw(ctx context.Context, request *chat.Request, batch *outbox.Batch) {
	end := s.process.Begin()
	defer end()
	for count := 1; batch != nil; count++ {
		editErr := s.editPressed(ctx, request, batch)
		var next *outbox.Batch
		err := s.communities.ChangeOutbox(ctx, &request.Place, func(tx *state.Tx) {
			tx.Reuses = true
			next = nil
			if shown := batch.RecordEdit(tx, request.Pressed, editErr); !shown {
				return
			}
			startClocks(tx, batch)
			if count < maxRedraws {
				next = LeaseRedraw(tx, request)
			}
		})
		if err != nil {
			s.process.Complain(slog.LevelWarn, "could not record a redraw", err, "community", request.Place.Community)
			return
		}
		batch = next
	}
}

func (s *Sender) editPressed(ctx context.Context, request *chat.Request, batch *outbox.Batch) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), outbox.PostTimeout)
	defer cancel()
	err := request.Redraw(ctx, s.draw(batch, s.communities.Schema.Limits(request.Place)).Message)
	s.process.CountPost(request.Place.Platform(), err)
	return err
}
