package telegram

import (
	"context"
	"sync/atomic"
	"time"

	"croupier/internal/retry"
)

const (
	leaseLength = 5 * time.Second
	renewEvery  = leaseLength / 4
)

// lease is the right to poll and to take updates from the spool. While the store cannot say who has it,
// things stay as they were, so that someone is still there to tell players that the store is down.
type lease struct {
	session *session
	held    bool
	// rival is set when another process has interrupted a poll.
	rival atomic.Bool
}

// renew takes or renews the lease, and reports whether this process should act as its holder.
func (l *lease) renew(ctx context.Context) bool {
	held, err := l.session.handler.Lease(ctx, l.session.storeName(""), leaseLength)
	// If the store is silent here while a rival polls, the rival can reach the store and has the lease.
	rival := l.rival.Swap(false)
	if err == nil || rival {
		l.held = held
	}
	return l.held
}

// release may fail, since the lease runs out by itself.
func (l *lease) release(ctx context.Context) {
	_, _ = l.session.handler.Lease(context.WithoutCancel(ctx), l.session.storeName(""), 0)
}

// during renews the lease while some work runs, and ends the work's context if it is lost.
func (l *lease) during(ctx context.Context, work func(context.Context) error) error {
	leased, lose := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		ended <- work(leased)
		lose()
	}()
	for retry.Sleep(leased, renewEvery) {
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
	for ; ctx.Err() == nil; retry.Sleep(ctx, renewEvery) {
		if !l.renew(ctx) {
			s.leavePolling()
			continue
		}
		s.options.Log.Info("polling Telegram")
		if err := l.during(ctx, poll); err != nil {
			return err
		}
	}
	return nil
}
