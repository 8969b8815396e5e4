package state

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/retry"
	"croupier/store"
)

// StoreError means that the store could not be reached or written.
type StoreError struct{ Err error }

func (e *StoreError) Error() string { return e.Err.Error() }
func (e *StoreError) Unwrap() error { return e.Err }

// Options are what a Runner works with.
type Options struct {
	Store  store.Store
	Schema *Schema
	Now    func() time.Time
	Source cards.Source
	// Wake is told of each job that a commit makes due at once.
	Wake func(store.Job)
	// Failed is told of each community whose transaction ends in a StoreError.
	Failed func(community string)
	// Door is set when the live page is on. Committed is then given each transaction that has committed, to read
	// from, before the community's next one begins. Announcer is as in store.Change.
	Door      chat.Door
	Committed func(*Tx)
	Announcer string
}

// Runner runs transactions, one at a time for each community in this process.
type Runner struct {
	options Options
	turns
	// jobSlots limits how many background transactions run at once, so that they cannot crowd out players' actions.
	jobSlots chan struct{}
	// recent holds what the latest commits left, for the jobs that they set off and the actions that follow.
	recent *lru.Cache[string, snapshot]
}

// snapshot is some of a community's records at one version.
type snapshot struct {
	version int64
	records map[string][]byte
}

const (
	slotHeld          = 50 * time.Millisecond
	jobsAtOnce        = 6
	recentCommunities = 2048
	largestRemembered = 4096
	// mostCarried keeps a busy community's remembered records from growing with every player who acts.
	mostCarried = 48
)

// NewRunner returns a runner.
func NewRunner(options Options) *Runner {
	recent, _ := lru.New[string, snapshot](recentCommunities) // It fails only on a size below 1.
	return &Runner{
		options:  options,
		turns:    turns{locks: map[string]*lock{}},
		jobSlots: make(chan struct{}, jobsAtOnce),
		recent:   recent,
	}
}

// Scope says what a transaction is for.
type Scope struct {
	Community string
	// Action, if set, makes the transaction happen at most once.
	Action string
	// Job is the key of the record whose timer is being served.
	Job string
	// Keys are read in the first round trip, with the community's own record.
	Keys []string
}

// Run calls change and commits what it did, calling it again after a conflict. An error from change commits nothing.
func (r *Runner) Run(ctx context.Context, scope Scope, change func(*Tx) error) error {
	return r.inTurn(ctx, scope, func(ctx context.Context) error {
		for tries := 0; ; tries++ {
			tx := r.begin(ctx, scope)
			result, err := tx.attempt(scope, change)
			if result != nil {
				err = r.commit(tx, *result)
			}
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
			if !backOff(ctx, tries) {
				return &StoreError{err}
			}
		}
	})
}

// Peek reads for a job, which will commit later. What it sees may be out of date.
func (r *Runner) Peek(ctx context.Context, scope Scope, read func(*Tx)) error {
	return r.inTurn(ctx, scope, func(ctx context.Context) error {
		tx := r.begin(ctx, scope)
		read(tx)
		if tx.err == nil {
			r.remember(tx.ID, snapshot{tx.version, tx.stored})
		}
		return tx.err
	})
}

// Read calls read on a community as it stands, again if that changes meanwhile, and commits nothing.
func (r *Runner) Read(ctx context.Context, scope Scope, read func(*Tx)) error {
	for tries := 0; ; tries++ {
		err := r.Peek(ctx, scope, read)
		if !errors.Is(err, store.ErrConflict) || !backOff(ctx, tries) {
			return err
		}
	}
}

func (r *Runner) inTurn(ctx context.Context, scope Scope, run func(context.Context) error) error {
	if scope.Job != "" {
		r.jobSlots <- struct{}{}
		// A job that is waiting, for a busy community or a failing server, soon gives its slot up.
		release := sync.OnceFunc(func() { <-r.jobSlots })
		defer time.AfterFunc(slotHeld, release).Stop()
		defer release()
	}
	err := r.exclusively(ctx, scope.Community, run)
	// A caller who gave up, as at shutdown, has learnt nothing about the store.
	if _, failed := errors.AsType[*StoreError](err); failed && !errors.Is(err, context.Canceled) {
		r.options.Failed(scope.Community)
	}
	return err
}

// begin starts a transaction from the latest commit's records, and reads the rest of its scope. A job need not
// ask whether they are out of date, since it always commits and the version check will catch that.
func (r *Runner) begin(ctx context.Context, scope Scope) *Tx {
	tx := &Tx{
		Schema: r.options.Schema,
		ID:     scope.Community,
		Now:    At(r.options.Now()),
		Source: r.options.Source,
		Door:   r.options.Door,
		ctx:    ctx,
		store:  r.options.Store,
		action: store.HashAction(scope.Action),
	}
	keys := slices.Concat(scope.Keys, []string{CommunityKey})
	known, found := r.recent.Peek(scope.Community)
	r.recent.Remove(scope.Community)
	if found && (scope.Job != "" || len(known.records) <= mostCarried) {
		tx.version, tx.stored = known.version, known.records
	} else {
		tx.stored = make(map[string][]byte, len(keys))
	}
	if found && scope.Job != "" {
		tx.Fetch(keys...)
	} else {
		tx.start(keys)
	}
	return tx
}

func (r *Runner) remember(community string, known snapshot) {
	maps.DeleteFunc(known.records, func(_ string, value []byte) bool { return len(value) > largestRemembered })
	r.recent.Add(community, known)
}

// backOff reports false if the context ends first.
func backOff(ctx context.Context, tries int) bool {
	return retry.Sleep(ctx, rand.N(time.Millisecond<<min(tries, 8)))
}

// attempt returns the change to commit, if there is one.
func (tx *Tx) attempt(scope Scope, change func(*Tx) error) (*store.Change, error) {
	// A community that cannot be read is refused whole, whichever records the change would have touched.
	tx.Community()
	if tx.err != nil {
		return nil, tx.err
	}
	err := change(tx)
	if tx.err != nil {
		return nil, tx.err
	}
	if err != nil {
		return nil, err
	}
	result, err := tx.collect(scope.Job)
	writes := len(result.Records) + len(result.Timers) + len(result.Scores) + len(result.DropBoards)
	if err != nil || result.Action == 0 && writes == 0 {
		return nil, err
	}
	return &result, nil
}

// commit sends the same change until it learns its fate, since a failed attempt may have gone through.
// A duplicate is then its own echo; on the first attempt it is another process's delivery of the same update.
func (r *Runner) commit(tx *Tx, change store.Change) error {
	if slices.ContainsFunc(change.Records, isWatched) {
		change.Announcer = r.options.Announcer
	}
	err := r.options.Store.Commit(tx.ctx, change)
	if errors.Is(err, store.ErrDuplicate) {
		return ErrDuplicate
	}
	if errors.Is(err, store.ErrRefused) {
		return &StoreError{err}
	}
	// A later refusal says nothing of the first attempt, so it is the first error that is reported.
	firstErr := err
	for tries := 0; err != nil && !errors.Is(err, store.ErrDuplicate); tries++ {
		if errors.Is(err, store.ErrConflict) {
			return err
		}
		if !backOff(tx.ctx, tries) {
			return &StoreError{firstErr}
		}
		err = r.options.Store.Commit(tx.ctx, change)
	}
	tx.version = change.Next
	for _, record := range change.Records {
		tx.stored[record.Key] = record.Value
	}
	if tx.Door != nil && change.Creates() {
		r.options.Committed(tx)
	}
	if err == nil && change.Version != 0 {
		r.remember(tx.ID, snapshot{change.Next, tx.stored})
	}
	for _, timer := range change.Timers {
		if due := At(timer.At); due != 0 && due <= tx.Now {
			r.options.Wake(store.Job{Community: change.Community, Name: timer.Name})
		}
	}
	return nil
}
