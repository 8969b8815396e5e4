package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/adapters/internal/platform"
	"croupier/internal/retry"
)

const (
	pollSeconds = 25
	// fullBatch is the most updates that Telegram shows past an offset.
	fullBatch = 100
	// spoolFrom is how many of a slow chat's updates may wait before they are spooled. It is well short of a batch.
	spoolFrom = 10
	// batchGrace is how long a batch may hold back the next poll.
	batchGrace = 50 * time.Millisecond
	// repeatAfter spaces out polls with the same offset. Within half a second Telegram would show only one update.
	repeatAfter = 550 * time.Millisecond
	// heardEvery is how often heardMark is written. After a crash, a gap may seem that much longer than it was.
	heardEvery = 5 * time.Second
)

var errBacklog = errors.New("polling has paused, because too many updates are waiting to be handled")

// poller is one spell of polling, which lasts until the context ends or the lease is lost.
type poller struct {
	session   *session
	conflicts *conflicts
	inbox     *inbox
	window    window
	gap       gap
	backoff   retry.Backoff
}

func newPoller(s *session, c *conflicts) *poller {
	return &poller{
		session:   s,
		conflicts: c,
		inbox:     newInbox(s),
		backoff:   retry.Backoff{Most: s.tuning.maxBackoff},
	}
}

// run polls until the context ends or the token is refused.
func (p *poller) run(ctx context.Context) error {
	p.session.line.Down(errNoPollYet)
	p.session.polling.Store(true)
	p.session.latestInbox.Store(p.inbox)
	// Without the mark, the gap is taken to be as long as a press lasts.
	heard, _ := p.session.readMark(ctx, heardMark)
	p.gap.begin(heard)

	ctx, stop := context.WithCancel(ctx)
	var chores sync.WaitGroup
	replayed := p.inbox.replay(ctx)
	chores.Go(func() { p.inbox.tend(ctx, replayed) })
	chores.Go(func() { p.keepMarkingHeard(ctx) })
	var err error
	for err == nil && ctx.Err() == nil {
		err = p.step(ctx)
	}
	stop()
	chores.Wait()
	p.finish(context.WithoutCancel(ctx))
	return err
}

func (p *poller) keepMarkingHeard(ctx context.Context) {
	for retry.Sleep(ctx, heardEvery) {
		if p.session.line.IsUp() {
			p.session.writeMark(ctx, heardMark)
		}
	}
}

// step makes one poll and waits until the next is due.
func (p *poller) step(ctx context.Context) error {
	if p.inbox.full() {
		p.gap.begin(p.session.options.Now())
		p.session.line.Down(errBacklog)
		retry.Sleep(ctx, repeatAfter)
		return nil
	}
	// After a gap the poll does not wait for an update, so that the recovery is known at once.
	seconds := pollSeconds
	if p.gap.open {
		seconds = 0
	}
	offset := p.window.offset()
	began := p.session.options.Now()
	pause, cancel := context.WithTimeout(ctx, repeatAfter)
	defer cancel()
	updates, err := p.session.getUpdates(ctx, offset, seconds)
	switch {
	case isBadToken(err):
		return errBadToken
	case err == nil:
		p.window = p.window.from(offset)
		p.take(ctx, updates)
		if p.window.offset() == offset && (seconds > 0 || len(updates) > 0) {
			p.awaitProgress(pause)
		}
	case ctx.Err() == nil:
		p.gap.begin(deafSince(err, began, p.session.options.Now()))
		p.session.line.Down(fmt.Errorf("polls are failing: %w", err))
		cause := p.conflicts.resolve(ctx, err)
		p.session.options.Log.Warn("polling failed; trying again", "error", cause)
		retry.Sleep(ctx, max(p.backoff.Next(), platform.RetryAfter(err)))
	}
	return nil
}

func (a *Adapter) getUpdates(ctx context.Context, offset int64, seconds int) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(seconds)*time.Second+callTimeout)
	defer cancel()
	params := tgbotapi.Params{"allowed_updates": updateKinds}
	params.AddNonZero("timeout", seconds)
	params.AddNonZero64("offset", offset)
	return call[[]json.RawMessage](ctx, a, "getUpdates", params)
}

// take starts on a batch, and spools whatever is too slow to wait for.
func (p *poller) take(ctx context.Context, updates []json.RawMessage) {
	now := p.session.options.Now()
	p.backoff.Reset()
	p.conflicts.noteNoWebhook()
	p.session.line.Up(now)
	known := len(p.window)
	for _, raw := range updates {
		u := p.session.decode(raw)
		if p.window.has(u.ID) {
			continue
		}
		sent := p.session.sentAt(u, p.gap.earliestPress(now))
		p.gap.pass(sent)
		p.window = append(p.window, p.inbox.receive(ctx, u, sent))
	}
	if caughtUp := len(updates) < fullBatch; caughtUp {
		p.gap = gap{}
	}

	briefly, cancel := context.WithTimeout(ctx, batchGrace)
	defer cancel()
	p.window[known:].await(briefly)
	if held := p.window.held(); p.inTheWay(held) {
		p.inbox.spool.put(ctx, held)
	}
}

// inTheWay reports whether the updates that hold back the offset would delay others.
// A slow one that is alone is not worth a write.
func (p *poller) inTheWay(held window) bool {
	if len(held) == 0 {
		return false
	}
	slow := held[0].Update.chatID()
	isOther := func(e *entry) bool { return e.Update.chatID() != slow }
	return len(held) >= spoolFrom || p.inbox.waitingIn(slow) >= spoolFrom || slices.ContainsFunc(held, isOther)
}

// awaitProgress waits until the offset can move, or else until the pause ends.
func (p *poller) awaitProgress(pause context.Context) {
	if len(p.window) == 0 {
		<-pause.Done()
	} else if held := p.window.held(); len(held) > 0 {
		held[:1].await(pause)
	}
}

// finish waits for the updates being handled and confirms them. If that fails they come again, and change nothing.
// Those that were not begun stay with Telegram or in the spool, for the next poller.
func (p *poller) finish(ctx context.Context) {
	if p.session.line.IsUp() {
		p.session.writeMark(ctx, heardMark)
	}
	p.session.leavePolling()
	p.inbox.close(ctx)
	if len(p.window) > 0 {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		_, _ = p.session.getUpdates(ctx, p.window.offset(), 0)
	}
}
