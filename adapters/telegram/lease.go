package telegram

import (
	"context"
	"sync/atomic"
	"time"

	"croupier/internal/retry"
)

const leaseLength = 5 * time.Second

// lease is the right to poll and to take updates from the shelf. While the store cannot say who has it,
// things stay as they were, so that someone is still there to tell players that the store is down.
type lease struct {
	*session
	held bool
	// rival is set when another process has interrupted a poll.
	rival atomic.Bool
}

func (l *lease) renew(ctx context.Context) bool {
	held, err := l.handler.Lease(ctx, l.storeName(""), leaseLength)
	// A rival that polls while the store is silent here can reach it, and has the lease.
	if rival := l.rival.Swap(false); err == nil || rival {
		l.held = held
	}
	return l.held
}

// release may fail, since the lease runs out by itself.
func (l *lease) release(ctx context.Context) {
	_, _ = l.handler.Lease(context.WithoutCancel(ctx), l.storeName(""), 0)
}

// during renews the lease while some work runs, and ends the work's context if it is lost.
func (l *lease) during(ctx context.Context, work func(context.Context) error) error {
	leased, lose := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		ended <- work(leased)
		lose()
	}()
	for retry.Sleep(leased, leaseLength/4) {
		if !l.renew(ctx) {
			lose()
		}
	}
	return <-ended
}

// pollWhileLeased polls whenever this process holds the lease.
func (s *session) pollWhileLeased(ctx context.Context) error {
	l := &lease{session: s, held: true}
	c := &conflicts{session: s, rival: &l.rival}
	poll := func(ctx context.Context) error { return newPoller(s, c).run(ctx) }
	if !s.options.Shared {
		return poll(ctx)
	}
	defer l.release(ctx)
	for ; ctx.Err() == nil; retry.Sleep(ctx, leaseLength/4) {
		if !l.renew(ctx) {
			s.health.setPolling(false)
			continue
		}
		s.options.Log.Info("polling Telegram")
		if err := l.during(ctx, poll); err != nil {
			return err
		}
	}
	return nil
}
