package state

import (
	"context"
	"sync"
	"time"
)

const (
	maxWaiting = 256
	// patience is how long a transaction may wait for its turn, and then take. Discord's answer is deferred well before.
	patience = 4 * time.Second
)

// turns lets a community's transactions run one at a time in this process. An idle community takes no memory.
type turns struct {
	mu    sync.Mutex
	locks map[string]*lock
}

type lock struct {
	// turn is a channel so that the wait for it can time out. users counts its holder and those who wait.
	turn  chan struct{}
	users int
}

func (t *turns) exclusively(ctx context.Context, community string, work func(context.Context) error) error {
	l, users := t.count(community, 1)
	defer t.count(community, -1)
	if users > maxWaiting {
		return ErrBusy
	}
	if !l.await() {
		return ErrBusy
	}
	defer func() { <-l.turn }()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return work(ctx)
}

// await takes the turn, or reports false if it does not come in time. Most turns are free, and need no timer.
func (l *lock) await() bool {
	select {
	case l.turn <- struct{}{}:
		return true
	default:
	}
	select {
	case l.turn <- struct{}{}:
		return true
	case <-time.After(patience):
		return false
	}
}

// count adds to a community's users. Its lock exists only while it has any.
func (t *turns) count(community string, change int) (l *lock, users int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l = t.locks[community]
	if l == nil {
		l = &lock{turn: make(chan struct{}, 1)}
		t.locks[community] = l
	}
	l.users += change
	if l.users == 0 {
		delete(t.locks, community)
	}
	return l, l.users
}
