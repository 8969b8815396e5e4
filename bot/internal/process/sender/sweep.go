package sender

import (
	"context"
	"log/slog"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/store"
)

// clearAway deletes a sweep's messages, and records how far it got.
func (s *Sender) clearAway(ctx context.Context, job store.Job, sweep *outbox.Sweep) error {
	deleted, removeErr := s.remove(ctx, sweep)
	if removeErr != nil {
		s.process.Complain(slog.LevelDebug, "could not clear a message away", removeErr, "community", job.Community)
	}
	return s.communities.Update(ctx, state.ScopeOf(job), func(tx *state.Tx) {
		tx.Reuses = true
		sweep.Record(tx, deleted, removeErr)
	})
}

// remove stops at the first message that cannot be deleted.
func (s *Sender) remove(ctx context.Context, sweep *outbox.Sweep) (deleted int, err error) {
	remover, removes := s.platforms[sweep.Place.Platform()].(chat.Remover)
	if !removes {
		return 0, chat.ErrRejected
	}
	ctx, cancel := context.WithTimeout(ctx, outbox.SweepTimeout)
	defer cancel()
	for at, message := range sweep.Messages {
		if err := remover.Remove(ctx, sweep.Place, message); err != nil {
			return at, err
		}
	}
	return len(sweep.Messages), nil
}
