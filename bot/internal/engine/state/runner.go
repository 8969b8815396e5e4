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
	// recent holds what the latest commits left, for the jobs that they set off and the actions that follow.
	recent *lru.Cache[string, remembered]
}

// remembered is some of a community's records at one version.
type remembered struct {
	version int64
	records map[string][]byte
}

const (
	// jobsAtOnce is how many job slots there are, and slotHeld the longest that a job keeps one.
	jobsAtOnce = 6
	slotHeld   = 50 * time.Millisecond
	// recentCommunities is how many communities' records are remembered, and maxRecordSize the most bytes in each.
	recentCommunities = 2048
	maxRecordSize     = 4096
	// maxCarried keeps a busy community's remembered records from growing with every player who acts.
	maxCarried = 48
)

// NewRunner returns a runner.
func NewRunner(options Options) *Runner {
	recent, _ := lru.New[string, remembered](recentCommunities) // It fails only on a size below 1.
	if options.Rewound == nil {
		options.Rewound = func() {}
	}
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
				return &StoreError{Err: err}
			}
		}
	})
}

// Peek calls read once and commits nothing. It is for a job that will commit later, so what it sees may be out of date.
func (r *Runner) Peek(ctx context.Context, scope Scope, read func(*Tx)) error {
	return r.inTurn(ctx, scope, func(ctx context.Context) error {
		tx := r.begin(ctx, scope)
		read(tx)
		if tx.err == nil {
			r.remember(tx)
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

// inTurn calls run in the community's turn, and reports a failure of the store to Options.Failed.
func (r *Runner) inTurn(ctx context.Context, scope Scope, run func(context.Context) error) error {
	if scope.Job != "" {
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

// begin starts a transaction from the latest commit's records, and reads the rest of its scope. A job need not
// ask whether they are out of date, since it always commits and the version check will catch that.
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
	}
	keys := slices.Concat(scope.Keys, []string{CommunityKey})
	// The transaction takes the remembered records over. They are remembered again only if it ends well.
	known, found := r.recent.Peek(scope.Community)
	r.recent.Remove(scope.Community)
	if found && (scope.Job != "" || len(known.records) <= maxCarried) {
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

// remember keeps a finished transaction's records for the community's next one.
func (r *Runner) remember(tx *Tx) {
	maps.DeleteFunc(tx.stored, func(_ string, value []byte) bool { return len(value) > maxRecordSize })
	r.recent.Add(tx.ID, remembered{version: tx.version, records: tx.stored})
}

// backOff waits a random time that grows with the tries. It reports false if the context ends first.
func backOff(ctx context.Context, tries int) bool {
	return retry.Sleep(ctx, rand.N(time.Millisecond<<min(tries, 8)))
}
