package state

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/retry"
	"croupier/store"
)

// Options are what a Runner works with.
type Options struct {
	Store  store.Store
	Schema *Schema
	Now    func() time.Time
	Source cards.Source
	// Wake is told of the jobs that a commit makes due at once.
	Wake func(...store.Job)
	// Failed is told of each community whose transaction ends in a StoreError.
	Failed func(community string)
	// Rewound, if set, is told of each record that shows that the clock has gone back.
	Rewound func()
	// Door is set when the live page is on. Committed is then given each transaction that has committed, to read
	// from, before the community's next one begins. Announcer is as in store.Change.
	Door      chat.Door
	Committed func(*Tx)
	Announcer string
}

// Runner runs transactions, one at a time for each community in this process.
type Runner struct {
	options Options
	turns   turns
	// jobSlots limits how many background transactions run at once, so that they cannot crowd out players' actions.
	jobSlots chan struct{}
	memory   *memory
}

const (
	// jobsAtOnce is how many job slots there are, and slotHeld the longest that a job keeps one.
	jobsAtOnce = 64
	slotHeld   = 50 * time.Millisecond
)

// NewRunner returns a runner.
func NewRunner(options Options) *Runner {
	if options.Rewound == nil {
		options.Rewound = func() {}
	}
	return &Runner{
		options:  options,
		turns:    turns{locks: map[string]*lock{}},
		jobSlots: make(chan struct{}, jobsAtOnce),
		memory:   newMemory(busyBytes, quietBytes),
	}
}

// Scope says what a transaction is for.
type Scope struct {
	Community string
	// Action, if set, makes the transaction happen at most once.
	Action string
	// Jobs are the keys of the records whose timers are being served.
	Jobs []string
	// Keys are read in the first round trip, with the community's own record, unless they are remembered.
	Keys []string
}

// ScopeOf returns the scope of some jobs in one community, which reads their own records.
func ScopeOf(jobs ...store.Job) Scope {
	scope := Scope{Community: jobs[0].Community}
	for _, job := range jobs {
		scope.Jobs = append(scope.Jobs, job.Name)
	}
	scope.Keys = slices.Clone(scope.Jobs)
	return scope
}

// Run calls change and commits what it did, calling it again after a conflict. An error from change commits nothing.
//
// It starts from remembered records without asking whether they are out of date, since the commit will find that out.
// So a warm action takes one round trip.
func (r *Runner) Run(ctx context.Context, scope Scope, change func(*Tx) error) error {
	return r.untilCurrent(ctx, scope, func(tx *Tx) error {
		result, err := tx.attempt(scope, change)
		if result != nil {
			return r.commit(tx, *result)
		}
		if tx.confirm(); tx.err != nil {
			return tx.err
		}
		if err == nil {
			tx.putBack()
		}
		r.remember(tx)
		return err
	})
}

// Read calls read on a community as it stands, again if that changes meanwhile, and commits nothing.
func (r *Runner) Read(ctx context.Context, scope Scope, read func(*Tx)) error {
	return r.Peek(ctx, scope, func(tx *Tx) {
		if tx.confirm(); tx.err == nil {
			read(tx)
		}
	})
}

// Peek is Read for a job that will commit later, and so may go by records that are out of date.
func (r *Runner) Peek(ctx context.Context, scope Scope, read func(*Tx)) error {
	return r.untilCurrent(ctx, scope, func(tx *Tx) error {
		if read(tx); tx.err == nil {
			r.remember(tx)
		}
		return tx.err
	})
}

// untilCurrent runs attempts at a transaction in the community's turn, until one does not end in a conflict.
func (r *Runner) untilCurrent(ctx context.Context, scope Scope, attempt func(*Tx) error) error {
	return r.inTurn(ctx, scope, func(ctx context.Context) error {
		for tries := 0; ; tries++ {
			err := r.begin(ctx, scope).try(attempt)
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
			// The first conflict is most often with what was remembered, and no reason to wait.
			if tries > 0 && !backOff(ctx, tries-1) {
				return &StoreError{Err: err}
			}
		}
	})
}

// try calls an attempt. Once a read has failed the attempt is given blank records, which need not agree with those that it
// has. A panic is then no fault of its own, and counts as that failure.
func (tx *Tx) try(attempt func(*Tx) error) (err error) {
	defer func() {
		if tx.err != nil && recover() != nil {
			err = tx.err
		}
	}()
	return attempt(tx)
}

// inTurn calls run in the community's turn, and reports a failure of the store to Options.Failed.
func (r *Runner) inTurn(ctx context.Context, scope Scope, run func(context.Context) error) error {
	if len(scope.Jobs) > 0 {
		r.jobSlots <- struct{}{}
		// A job that is waiting, for a busy community or a failing server, soon gives its slot up.
		release := sync.OnceFunc(func() { <-r.jobSlots })
		defer time.AfterFunc(slotHeld, release).Stop()
		defer release()
	}
	err := r.turns.exclusively(ctx, scope.Community, run)
	// A caller who gave up, as at shutdown, has learnt nothing about the store.
	if _, failed := errors.AsType[*StoreError](err); failed && !errors.Is(err, context.Canceled) {
		r.options.Failed(scope.Community)
	}
	return err
}

// begin starts a transaction from what is remembered, and reads the rest of its scope.
func (r *Runner) begin(ctx context.Context, scope Scope) *Tx {
	tx := &Tx{
		Schema:  r.options.Schema,
		ID:      scope.Community,
		Now:     At(r.options.Now()),
		Source:  r.options.Source,
		Door:    r.options.Door,
		ctx:     ctx,
		store:   r.options.Store,
		rewound: r.options.Rewound,
		action:  store.HashAction(scope.Action),
		known:   r.memory.take(scope.Community),
	}
	tx.start(scope.Keys)
	return tx
}

// backOff waits a random time that grows with the tries. It reports false if the context ends first.
func backOff(ctx context.Context, tries int) bool {
	return retry.Sleep(ctx, rand.N(time.Millisecond<<min(tries, 8)))
}
