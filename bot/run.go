package bot

import (
	"context"
	"sync"
	"time"

	"croupier/bot/internal/process"
	"croupier/internal/retry"
)

const (
	// The store is polled for jobs every idlePoll, and as often as every busyPoll when some are due sooner.
	idlePoll     = 250 * time.Millisecond
	busyPoll     = 50 * time.Millisecond
	claimTimeout = 3 * time.Second
)

// Run sends messages, times tables out, grades hands and keeps schedules until the context ends.
// It then lets the work in hand finish; whatever it had not begun stays in the store for any process.
func (b *Bot) Run(ctx context.Context) {
	b.jobs.setRunning(true)
	var sharing sync.WaitGroup
	sharing.Go(func() { b.keepSendingHeartbeats(ctx) })
	sharing.Go(func() { b.followOthers(ctx) })
	defer sharing.Wait()
	b.pollJobs(ctx)
	b.jobs.setRunning(false)
	b.stop()
	b.Wait()
}

// pollJobs claims the jobs that fall due, until the context ends. It logs only the start and the end of an outage.
func (b *Bot) pollJobs(ctx context.Context) {
	failing := false
	for ctx.Err() == nil {
		claimCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimTimeout)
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
		retry.Sleep(ctx, pause)
	}
}

// Wait returns once no work is going on in the background.
func (b *Bot) Wait() { b.activity.wait() }

// Settle returns once everything due by now has been done, with the time that the next job is due, or zero.
// It is for callers that move the clock themselves.
func (b *Bot) Settle(ctx context.Context) (next time.Time, err error) {
	b.sendHeartbeats(ctx)
	for {
		started := b.activity.wait()
		claimed, next, err := b.jobs.claim(ctx)
		if err != nil {
			return next, err
		}
		// Work that began meanwhile may have made more jobs due.
		if claimed == 0 && b.activity.wait() == started {
			return next, nil
		}
	}
}

// Ready reports whether the store answers.
func (b *Bot) Ready(ctx context.Context) error {
	_, err := b.options.Store.Load(ctx, processPrefix+"ready", 0, []string{process.LeaseKey})
	return err
}
