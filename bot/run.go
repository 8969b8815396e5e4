package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process/peers"
	"croupier/internal/retry"
)

// lineCheck is how soon the other processes are told that a line has come up or gone down.
const lineCheck = 500 * time.Millisecond

// Run sends messages, times tables out, grades hands and keeps schedules until the context ends.
// It then lets the work in hand finish; whatever it had not begun stays in the store for any process.
func (b *Bot) Run(ctx context.Context) {
	var sharing sync.WaitGroup
	defer sharing.Wait()
	sharing.Go(func() { b.followOthers(ctx) })
	sharing.Go(func() {
		for b.options.Shared && retry.Sleep(ctx, lineCheck) {
			b.sendHeartbeats(ctx)
		}
	})
	b.jobs.Run(ctx)
	b.process.Stop()
	b.Wait()
}

func (b *Bot) sendHeartbeats(ctx context.Context) {
	if err := b.lines.SendHeartbeats(ctx, state.At(b.options.Now())); err != nil {
		b.process.Complain(slog.LevelDebug, "could not tell the other processes of a line", err)
	}
}

// Wait returns once no work is going on in the background.
func (b *Bot) Wait() { b.process.Wait() }

// Settle returns once everything due by now has been done, with the time that the next job is due, or zero.
// It is for callers that move the clock themselves.
func (b *Bot) Settle(ctx context.Context) (next time.Time, err error) {
	b.sendHeartbeats(ctx)
	return b.jobs.Settle(ctx)
}

// Ready reports whether the store answers.
func (b *Bot) Ready(ctx context.Context) error { return peers.Probe(ctx, b.options.Store) }
