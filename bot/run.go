package bot

import (
	"context"
	"sync"
	"time"
)

// Run sends messages, times tables out, grades hands and keeps schedules until the context ends.
// It then lets the work in hand finish; whatever it had not begun stays in the store for any process.
func (b *Bot) Run(ctx context.Context) {
	b.jobs.setRunning(true)
	var publishing sync.WaitGroup
	publishing.Go(func() { b.keepPublishingLines(ctx) })
	publishing.Go(func() { b.hearOthers(ctx) })
	defer publishing.Wait()
	for failing := false; ctx.Err() == nil; {
		claimCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		claimed, next, err := b.jobs.claim(claimCtx)
		cancel()
		if err != nil && !failing {
			b.options.Log.Error("the store is failing; play resumes when it works", "error", err)
		} else if err == nil && failing {
			b.options.Log.Info("the store is working again")
		}
		failing = err != nil
		pause := idlePoll
		if claimed > 0 {
			pause = busyPoll
		} else if !next.IsZero() {
			pause = min(max(next.Sub(b.options.Now()), busyPoll), idlePoll)
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
	b.jobs.setRunning(false)
	b.stop()
	b.Wait()
}

// Wait returns once no work is going on in the background.
func (b *Bot) Wait() { b.activity.wait() }

// Settle returns once everything due by now has been done, with the time that the next job is due, or zero.
// It is for callers that move the clock themselves.
func (b *Bot) Settle(ctx context.Context) (next time.Time, err error) {
	b.publishLines(ctx)
	for {
		started := b.activity.wait()
		claimed, next, err := b.jobs.claim(ctx)
		if err != nil || claimed == 0 && b.activity.wait() == started {
			return next, err
		}
	}
}
