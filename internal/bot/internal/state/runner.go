package state

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"croupier/games/cards"
	"croupier/internal/store"
)

// StoreError means that the store could not be reached or written.
type StoreError struct{ Err error }

func (e *StoreError) Error() string { return e.Err.Error() }
func (e *StoreError) Unwrap() error { return e.Err }

// ErrBusy means that too many transactions are already waiting for the community.
var ErrBusy = errors.New("state: the community has too many waiting transactions")

const (
	mostWaiting = 256
	// patience is how long a transaction may wait and retry. Discord's answer is deferred well before.
	patience = 4 * time.Second
)

// Runner runs transactions, one at a time for each community in this process.
type Runner struct {
	Store  store.Store
	Now    func() time.Time
	Source cards.Source
	// Wake is told of each job that a commit made due at once.
	Wake func(store.Job)

	mu    sync.Mutex
	locks map[string]*lock
}

type lock struct {
	turn  chan struct{}
	users int
}

// Work says what a transaction is for.
type Work struct {
	Community string
	// Action, if set, makes the transaction happen at most once.
	Action string
	// Job is the key of the record whose timer is being served.
	Job string
	// Keys are read in the first round trip, with the community's own record.
	Keys []string
}

// Run calls change and commits what it did, calling it again after a conflict. An error from change commits nothing.
func (r *Runner) Run(ctx context.Context, work Work, change func(*Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	unlock, err := r.lock(ctx, work.Community)
	if err != nil {
		return err
	}
	defer unlock()

	// unsure is set while a commit may have gone through although its reply was lost.
	var unsure *store.Change
	for pause := time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		tx := &Tx{
			ID: work.Community, Now: At(r.Now()), Source: r.Source,
			ctx: ctx, store: r.Store, action: store.HashAction(work.Action), stored: make(map[string][]byte, len(work.Keys)+1),
		}
		if unsure == nil {
			unsure, err = r.attempt(tx, work, change)
		}
		if unsure != nil {
			if err = r.commit(tx, *unsure); errors.Is(err, store.ErrConflict) {
				unsure = nil
			}
		}
		if !errors.Is(err, store.ErrConflict) && (unsure == nil || err == nil) {
			return err
		}
		select {
		case <-ctx.Done():
			return &StoreError{err}
		case <-time.After(rand.N(pause)):
		}
	}
}

// attempt returns the change to commit, if there is one.
func (r *Runner) attempt(tx *Tx, work Work, change func(*Tx) error) (*store.Change, error) {
	tx.Fetch(append(work.Keys, CommunityKey)...)
	if tx.Community(); tx.err != nil {
		return nil, tx.err
	}
	err := change(tx)
	if tx.err != nil {
		return nil, tx.err
	}
	if err != nil {
		return nil, err
	}
	result, err := tx.collect(work.Job)
	if err != nil || result.Action == 0 && len(result.Records)+len(result.Timers)+len(result.Scores)+len(result.DropBoards) == 0 {
		return nil, err
	}
	return &result, nil
}

// commit counts a duplicate as done: the action was new when it was loaded, so this is its own echo.
func (r *Runner) commit(tx *Tx, change store.Change) error {
	if err := r.Store.Commit(tx.ctx, change); err != nil && !errors.Is(err, store.ErrDuplicate) {
		return err
	}
	for _, timer := range change.Timers {
		if due := At(timer.At); due != 0 && due <= tx.Now && r.Wake != nil {
			r.Wake(store.Job{Community: change.Community, Name: timer.Name})
		}
	}
	return nil
}

func (r *Runner) lock(ctx context.Context, community string) (unlock func(), err error) {
	r.mu.Lock()
	if r.locks == nil {
		r.locks = map[string]*lock{}
	}
	l := r.locks[community]
	if l == nil {
		l = &lock{turn: make(chan struct{}, 1)}
		r.locks[community] = l
	}
	l.users++
	crowded := l.users > mostWaiting
	r.mu.Unlock()
	leave := func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if l.users--; l.users == 0 {
			delete(r.locks, community)
		}
	}
	if !crowded {
		select {
		case l.turn <- struct{}{}:
			return func() { <-l.turn; leave() }, nil
		case <-ctx.Done():
		}
	}
	leave()
	return nil, ErrBusy
}
