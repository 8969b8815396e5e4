package state

import (
	"context"

	"croupier/bot/internal/engine/settings"
	"croupier/games"
	"croupier/store"
)

// Keeper is a game that keeps records of its own. They are backed up, and cleared of a person by /forget.
type Keeper interface{ RecordKinds() []Kind }

// Kind describes a game's own records.
type Kind struct {
	// Prefix ends in a slash. It starts each record's key, and unless the kind is Shared the player's id ends it.
	Prefix string
	New    func() Record
	// Shared records are the whole community's. Forget, if set, clears them of a person.
	Shared bool
	Forget func(*Tx, games.Player)
	// Erase, if set, clears the records of a pseudonym, which outlasts /forget but not the operator's deletion.
	Erase func(tx *Tx, pseudonym string)
	// Prefetched records are read with the player's others, at every command.
	Prefetched bool
	// Serve is run, outside any transaction, when a record falls due. Job is its name in the metrics.
	Serve func(context.Context, *Runner, store.Job) error
	Job   string
	// Replan, if set, is run when the settings have changed or the clock has gone back.
	Replan func(tx *Tx, before *settings.Settings)
	// Accuracy, if set, returns the tallies in a player's record, which outlast /forget.
	Accuracy func(*Tx, games.Player) Tallies
}

// Records gives a game its own records, and nothing else of the transaction.
type Records struct{ tx *Tx }

// Records returns the games' way to their records.
func (tx *Tx) Records() Records { return Records{tx: tx} }

// Open returns a record of a Kind, which starts as the zero value.
func Open[T any, R pointer[T]](records Records, key string) R {
	return open[T, R](records.tx, key)
}
