// Package state is the transaction that reads and changes a community's records. Each record belongs to the package
// that declares its Kind.
package state

import (
	"context"
	"hash/maphash"
	"slices"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/store"
)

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
	// Reuses saves decoding. Records that are opened while it is set are those that an earlier transaction left, and if
	// it is still set at the end they are left for the next, which will change them in place. So it is for
	// transactions that hand nothing of a record on, apart from what is never changed, such as a finished scene.
	Reuses bool

	ctx    context.Context
	store  store.Store
	action store.ActionID
	err    error
	// rewound is called when a record shows that the clock has gone back.
	rewound func()
	// known has the records that have been read or remembered. confirmed says that the store has vouched for its version.
	known
	confirmed bool
	// seldom are the keys of those that are not worth remembering.
	seldom []string
	// records are those that have been opened, and change gathers what is to be committed.
	records []*Opened
	change  store.Change
	// community is among the records, once it has been asked for.
	community *Community
}

// Fetch reads, in one round trip, those of the records that have not been read.
func (tx *Tx) Fetch(keys ...string) {
	if keys = tx.unread(keys); len(keys) > 0 && !tx.read(keys) {
		tx.Fail(store.ErrConflict)
	}
}

// confirm fails the transaction if what it remembered is out of date. It is for one that will not commit.
func (tx *Tx) confirm() {
	if !tx.confirmed && !tx.read(nil) {
		tx.Fail(store.ErrConflict)
	}
}

// FetchAll reads every record whose key has one of the prefixes, and returns those keys.
func (tx *Tx) FetchAll(prefixes ...string) []string {
	keys, err := tx.store.Keys(tx.ctx, tx.ID, prefixes...)
	if err != nil {
		tx.Fail(&StoreError{Err: err})
	}
	tx.Fetch(keys...)
	return keys
}

// start is the first Fetch, which adds the community's own record. Nothing has been opened yet, so remembered records
// that are out of date are simply read again.
func (tx *Tx) start(keys []string) {
	if tx.HasRead(CommunityKey) && tx.unread(keys) == nil {
		return
	}
	if keys = append(slices.Clip(keys), CommunityKey); !tx.read(tx.unread(keys)) {
		tx.Fetch(keys...)
	}
}

// unread returns the keys that have not been read. Usually all have, and then it allocates nothing.
func (tx *Tx) unread(keys []string) []string {
	if first := slices.IndexFunc(keys, func(key string) bool { return !tx.HasRead(key) }); first >= 0 {
		return slices.DeleteFunc(slices.Clone(keys[first:]), tx.HasRead)
	}
	return nil
}

// read loads some records. If the community has moved on, it forgets all the others and reports false.
func (tx *Tx) read(keys []string) (current bool) {
	if tx.err != nil {
		return false
	}
	snapshot, err := tx.store.Load(tx.ctx, tx.ID, keys)
	if err != nil {
		tx.err = &StoreError{Err: err}
		return false
	}
	if current = snapshot.Version == tx.version; !current {
		clear(tx.stored)
	}
	tx.version, tx.confirmed = snapshot.Version, true
	for i, key := range keys {
		tx.stored[key] = stored{data: snapshot.Values[i]}
	}
	return current
}

// HasRead reports whether a record can be opened without a round trip.
func (tx *Tx) HasRead(key string) bool {
	_, read := tx.stored[key]
	return read
}

// Wrote reports whether the transaction has committed a change to a record.
func (tx *Tx) Wrote(key string) bool {
	return slices.ContainsFunc(tx.change.Records, func(record store.Record) bool { return record.Key == key })
}

// Has reports whether a record was in the store when the transaction began.
func (tx *Tx) Has(key string) bool {
	record, read := tx.stored[key]
	if !read {
		tx.Fetch(key)
		record = tx.stored[key]
	}
	return record.data != nil
}

// Fail has the transaction end in an error, and commit nothing. The first error is the one reported, and nil is none.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Failed reports whether anything that was read may be a blank in place of the real record.
func (tx *Tx) Failed() bool { return tx.err != nil }

// RefuseUnknown fails the transaction if a record exists whose type this release does not know.
func (tx *Tx) RefuseUnknown(key string) {
	if tx.KindOf(key).New == nil && tx.Has(key) {
		tx.Fail(Unknown("record", key))
	}
}

// Rollback forgets every change made so far.
func (tx *Tx) Rollback() {
	tx.records, tx.community = nil, nil
	tx.change = store.Change{}
}

// Abandon is Rollback for a transaction that will be run afresh, so its action is not noted as done.
func (tx *Tx) Abandon() {
	tx.Rollback()
	tx.action = 0
}

// Score changes a board.
func (tx *Tx) Score(board string, op store.ScoreOp, member string, points int64) {
	entry := store.Entry{Member: member, Points: points}
	tx.change.Scores = append(tx.change.Scores, store.Score{Board: board, Op: op, Entry: entry})
}

// DropBoards removes boards.
func (tx *Tx) DropBoards(boards ...string) {
	tx.change.DropBoards = append(tx.change.DropBoards, boards...)
}

// Rank reads a board as it stood before this transaction.
func (tx *Tx) Rank(board string, top int, member string) store.Ranking {
	ranking, err := tx.store.Rank(tx.ctx, tx.ID, board, top, member)
	if err != nil {
		tx.Fail(&StoreError{Err: err})
	}
	return ranking
}

// Points returns a member's points on those of some boards that they are on, with whatever this transaction has done
// to them.
func (tx *Tx) Points(member string, boards ...string) map[string]int64 {
	points, err := tx.store.Points(tx.ctx, tx.ID, member, boards)
	if err != nil {
		tx.Fail(&StoreError{Err: err})
		return nil
	}
	for _, score := range tx.change.Scores {
		if score.Member != member || !slices.Contains(boards, score.Board) {
			continue
		}
		switch score.Op {
		case store.Add:
			points[score.Board] += score.Points
		case store.Set:
			points[score.Board] = score.Points
		case store.Remove:
			delete(points, score.Board)
		}
	}
	return points
}

var fingerprintSeed = maphash.MakeSeed()

// Fingerprint returns a number that changes whenever a record does, or 0 if the record has not been read.
func (tx *Tx) Fingerprint(key string) uint64 {
	if !tx.HasRead(key) {
		return 0
	}
	return maphash.Bytes(fingerprintSeed, tx.stored[key].data) | 1
}
