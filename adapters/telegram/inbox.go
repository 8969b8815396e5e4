package telegram

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"croupier/internal/retry"
)

const (
	// behindAfter is how long a chat may have updates waiting before its players count as unheard.
	behindAfter = 2 * time.Second
	sweepEvery  = 250 * time.Millisecond
	// replayEvery is how often the spool is read for what a former poller put there as it lost the lease.
	replayEvery = time.Minute
)

// entry is an update on its way to the bot. Its exported fields are what the spool keeps.
type entry struct {
	Update *update   `json:"update"`
	Sent   time.Time `json:"sent"`

	// done closes when the update has been handled, or left for the next poller.
	done    chan struct{}
	handled atomic.Bool
	spooled atomic.Bool
}

// atRisk reports whether only Telegram's copy would outlast a crash.
func (e *entry) atRisk() bool { return !e.handled.Load() && !e.spooled.Load() }

// lane is the queue of one chat.
type lane struct {
	last    *entry
	waiting int
	// since is when it was last empty.
	since time.Time
	// overflowed keeps a flood to one line of the log.
	overflowed bool
}

// inbox handles each chat's updates in order, and different chats side by side.
type inbox struct {
	session *session
	spool   *spool
	working sync.WaitGroup

	mu      sync.Mutex
	lanes   map[int64]*lane
	waiting int
}

func newInbox(s *session) *inbox {
	return &inbox{session: s, spool: newSpool(s), lanes: map[int64]*lane{}}
}

func (in *inbox) full() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.waiting >= in.session.tuning.maxInAll
}

func (in *inbox) waitingIn(chatID int64) int {
	in.mu.Lock()
	defer in.mu.Unlock()
	if l := in.lanes[chatID]; l != nil {
		return l.waiting
	}
	return 0
}

// isBehind reports whether a move made in a chat may be waiting behind other updates.
func (in *inbox) isBehind(chatID int64) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	l := in.lanes[chatID]
	return l != nil && l.waiting > 1 && in.session.options.Now().Sub(l.since) > behindAfter
}

// receive queues an update from Telegram, unless it is a repeat or its chat is flooded.
func (in *inbox) receive(ctx context.Context, u *update, sent time.Time) *entry {
	e := &entry{Update: u, Sent: sent}
	// One that is in the spool was put there by a poller that died before confirming it, and is already queued.
	if in.spool.has(u.ID) || in.overflows(u) {
		e.handled.Store(true)
	} else {
		in.queue(ctx, e)
	}
	return e
}

// overflows reports whether an update is dropped because its chat is too far behind. News of the chat never is.
func (in *inbox) overflows(u *update) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	l := in.lanes[u.chatID()]
	if l == nil || l.waiting < in.session.tuning.maxPerChat || !u.isFromUser() {
		return false
	}
	if !l.overflowed {
		l.overflowed = true
		in.session.options.Log.Warn("dropping the updates of a flooded chat", "chat", u.chatID(), "waiting", l.waiting)
	}
	return true
}

// replay queues what is in the spool and not yet in hand, and reports whether the spool could be read.
func (in *inbox) replay(ctx context.Context) bool {
	entries, err := in.spool.unseen(ctx)
	if err != nil {
		in.session.options.Log.Debug("could not read the spooled updates", "error", err)
	}
	for _, e := range entries {
		in.queue(ctx, e)
	}
	return err == nil
}

// tend takes handled updates out of the spool and looks for new ones there, until the context ends.
// It looks at once if the first replay has failed.
func (in *inbox) tend(ctx context.Context, replayed bool) {
	lastReplay := time.Now()
	for retry.Sleep(ctx, sweepEvery) {
		in.spool.sweep(ctx)
		if !replayed || time.Since(lastReplay) > replayEvery {
			replayed = in.replay(ctx)
			lastReplay = time.Now()
		}
	}
}

// close waits until every update has been handled or left, and takes the handled ones out of the spool.
func (in *inbox) close(ctx context.Context) {
	in.working.Wait()
	in.spool.sweep(context.WithoutCancel(ctx))
}

// queue has an entry handled as soon as those ahead of it in its chat are done.
func (in *inbox) queue(ctx context.Context, e *entry) {
	e.done = make(chan struct{})
	ahead := in.join(e)
	in.working.Go(func() {
		defer close(e.done)
		defer in.leave(e)
		for _, done := range ahead {
			<-done
		}
		if in.work(ctx, e) {
			in.spool.noteHandled(ctx, e)
		}
	})
}

// join puts an entry at the end of its lanes, and returns what it must wait for.
func (in *inbox) join(e *entry) (ahead []chan struct{}) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.waiting++
	for _, chatID := range e.Update.chatIDs() {
		l := in.lanes[chatID]
		if l == nil {
			l = &lane{since: in.session.options.Now()}
			in.lanes[chatID] = l
		} else if l.last != e {
			ahead = append(ahead, l.last.done)
		}
		l.last = e
		l.waiting++
	}
	return ahead
}

func (in *inbox) leave(e *entry) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.waiting--
	for _, chatID := range e.Update.chatIDs() {
		l := in.lanes[chatID]
		l.waiting--
		if l.waiting == 0 {
			delete(in.lanes, chatID)
		}
	}
}

// work reports false if the context ended before the update was dealt with.
// An event is never given up. Without a migration or a return, a group would lose its wallets.
func (in *inbox) work(ctx context.Context, e *entry) bool {
	for ctx.Err() == nil {
		if in.session.handle(ctx, e.Update, e.Sent) {
			return true
		}
		retry.Sleep(ctx, time.Second)
	}
	return false
}
