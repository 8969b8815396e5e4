package state

import (
	"context"
	"strings"

	"croupier/bot/chat"
)

// Kind describes some of a module's records, which are then backed up, checked and timed like any others.
type Kind struct {
	// Prefix starts each record's key if it ends in a slash, and is otherwise the key of the only one.
	Prefix string
	New    func() Record
	// Personal records have a player's id after the prefix, and go when the player is forgotten.
	Personal bool
	// Prefetched personal records are read at each of their player's commands.
	Prefetched bool
	// InPlace, if set, returns the keys that are read at each command in a place.
	InPlace func(*Schema, chat.Place) []string
	// Watched records may show on a live page.
	Watched bool
	// NamesAnyone records are all read when a player is forgotten, for their module's hook to clear.
	NamesAnyone bool

	// Expire, if set, is run in a transaction when a record falls due.
	Expire func(tx *Tx, key string)
	// Serve is in place of Expire for work that is too slow for a transaction. Its scope has some of one
	// community's records that fell due together. Job is its name in the metrics.
	Serve func(context.Context, *Runner, Scope) error
	Job   string
}

// New returns an empty record of a type. It is for Kind.New, as in state.New[Ledger].
func New[T any, R pointer[T]]() Record { return R(new(T)) }

func (k Kind) holds(key string) bool {
	return key == k.Prefix || strings.HasSuffix(k.Prefix, "/") && strings.HasPrefix(key, k.Prefix)
}
