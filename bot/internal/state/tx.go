// Package state is the bot's stored records and the transaction that reads and changes them.
package state

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/store"
)

// ErrDuplicate means that the transaction's action was committed by an earlier delivery.
var ErrDuplicate = errors.New("state: action already handled")

// Tx is one attempt at changing a community. Records are decoded when first asked for and changed in place;
// whichever differ at the end are committed together, with their timers.
//
// A failed read yields a blank record and fails the whole transaction at its end, so callers need not check.
type Tx struct {
	*Schema
	// ID is the community's.
	ID     string
	Now    Instant
	Source cards.Source
	// Door is nil unless the live page is on.
	Door chat.Door

	ctx     context.Context
	store   store.Store
	action  store.ActionID
	err     error
	version int64
	stored  map[string][]byte
	open    []*opened
	change  store.Change
}

type opened struct {
	key   string
	value Record
	blank func() Record
	// lasting records, those with a set-up, are not deleted once stored.
	lasting bool
	due     Instant
	// saving, if set, runs when the record is about to be written.
	saving func()
}

// Fetch reads, in one round trip, those of the records that have not been read.
func (tx *Tx) Fetch(keys ...string) {
	if keys = tx.unread(keys); len(keys) == 0 {
		return
	}
	snapshot, ok := tx.read(0, keys)
	if ok && snapshot.Version != tx.version {
		tx.err = store.ErrConflict
	} else if ok {
		tx.keep(keys, snapshot)
	}
}

// start makes the first read, which finds the version and whether the action has been seen. Remembered records are
// not read again unless the version has moved, which costs one more round trip.
func (tx *Tx) start(keys []string) {
	unread := tx.unread(keys)
	snapshot, ok := tx.read(tx.action, unread)
	if !ok || snapshot.Version != tx.version {
		clear(tx.stored)
	}
	if ok {
		tx.version = snapshot.Version
		tx.keep(unread, snapshot)
		tx.Fetch(keys...)
	}
}

func (tx *Tx) unread(keys []string) []string {
	if first := slices.IndexFunc(keys, func(key string) bool { return !tx.HasRead(key) }); first >= 0 {
		return slices.DeleteFunc(slices.Clone(keys[first:]), tx.HasRead)
	}
	return nil
}

// read reports false if the transaction has failed.
func (tx *Tx) read(action store.ActionID, keys []string) (store.Snapshot, bool) {
	if tx.err != nil {
		return store.Snapshot{}, false
	}
	snapshot, err := tx.store.Load(tx.ctx, tx.ID, action, keys)
	if err != nil {
		tx.err = &StoreError{err}
	} else if snapshot.Seen {
		tx.err = ErrDuplicate
	}
	return snapshot, tx.err == nil
}

func (tx *Tx) keep(keys []string, snapshot store.Snapshot) {
	for i, key := range keys {
		tx.stored[key] = snapshot.Values[i]
	}
}

// HasRead reports whether a record can be opened without a round trip.
func (tx *Tx) HasRead(key string) bool {
	_, read := tx.stored[key]
	return read
}

// Has reports whether a record was in the store when the transaction began.
func (tx *Tx) Has(key string) bool {
	tx.Fetch(key)
	return tx.stored[key] != nil
}

// pointer is a pointer to a record's struct.
type pointer[T any] interface {
	*T
	Record
}

// open returns a record, and its bookkeeping if this is the first time. A missing record starts as the
// zero value after setUp, if given, and is not stored while it stays so.
func open[T any, R pointer[T]](tx *Tx, key string, setUp func(R)) (R, *opened) {
	if o := tx.opened(key); o != nil {
		return o.value.(R), nil
	}
	blank := func() Record {
		value := R(new(T))
		if setUp != nil {
			setUp(value)
		}
		return value
	}
	o := tx.load(key, R(new(T)), blank)
	o.lasting = setUp != nil
	return o.value.(R), o
}

func (tx *Tx) opened(key string) *opened {
	for _, o := range tx.open {
		if o.key == key {
			return o
		}
	}
	return nil
}

// load decodes a record into a zero value, or takes a blank one if it is missing or cannot be read.
func (tx *Tx) load(key string, value Record, blank func() Record) *opened {
	if !tx.Has(key) {
		value = blank()
	} else if err := tx.decode(key, tx.stored[key], value); err != nil {
		tx.Fail(err)
		value = blank()
	}
	o := &opened{key: key, value: value, blank: blank, due: value.Due()}
	tx.open = append(tx.open, o)
	return o
}

// erase deletes one of a game's own records.
func (tx *Tx) erase(key string, kind Kind) {
	o := tx.opened(key)
	if o == nil {
		o = tx.load(key, kind.New(), kind.New)
	}
	o.value = kind.New()
}

// Fail has the transaction end in an error, and commit nothing. The first error is the one reported.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Failed reports whether anything that was read may be a blank in place of the real record.
func (tx *Tx) Failed() bool { return tx.err != nil }

// RefuseUnknown fails the transaction if a record exists whose type this release does not know.
func (tx *Tx) RefuseUnknown(key string) {
	if tx.blankFor(key) == nil && tx.Has(key) {
		tx.Fail(unknown("record", key))
	}
}

// Rollback forgets every change made so far.
func (tx *Tx) Rollback() {
	tx.open = nil
	tx.change = store.Change{}
}

// Score changes a board.
func (tx *Tx) Score(board string, op store.ScoreOp, member string, points int64) {
	tx.change.Scores = append(tx.change.Scores, store.Score{Board: board, Op: op, Entry: store.Entry{Member: member, Points: points}})
}

// DropBoards removes boards.
func (tx *Tx) DropBoards(boards ...string) {
	tx.change.DropBoards = append(tx.change.DropBoards, boards...)
}

// Rank reads a board as it stood before this transaction.
func (tx *Tx) Rank(board string, top int, member string) store.Ranking {
	ranking, err := tx.store.Rank(tx.ctx, tx.ID, board, top, member)
	if err != nil {
		tx.Fail(&StoreError{err})
	}
	return ranking
}

// collect builds the change. The timer of job, a record's key, is always rewritten, which ends its lease.
func (tx *Tx) collect(job string) (store.Change, error) {
	var jobDue Instant
	for _, o := range tx.open {
		if due := o.value.Due(); o.key == job {
			jobDue = due
		} else if due != o.due {
			tx.change.Timers = append(tx.change.Timers, store.Timer{Name: o.key, At: due.Time()})
		}
		if err := tx.save(o); err != nil {
			return store.Change{}, err
		}
	}
	if job != "" {
		tx.change.Timers = append(tx.change.Timers, store.Timer{Name: job, At: jobDue.Time()})
	}
	tx.change.Community = tx.ID
	tx.change.Action = tx.action
	tx.change.Version, tx.change.Next = tx.version, newVersion()
	return tx.change, nil
}

func newVersion() int64 { return rand.Int64() | 1 }

func (tx *Tx) save(o *opened) error {
	data, err := encode(o.value)
	if err != nil || bytes.Equal(data, tx.stored[o.key]) {
		return err
	}
	if tx.stored[o.key] == nil || !o.lasting {
		if blank, _ := encode(o.blank()); bytes.Equal(data, blank) {
			data = nil
		}
	}
	if data != nil || tx.stored[o.key] != nil {
		tx.change.Records = append(tx.change.Records, store.Record{Key: o.key, Value: data})
		if o.saving != nil {
			o.saving()
		}
	}
	return nil
}
