package dealer

import (
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// Observer is a game that is told what is done at its ordinary tables, as a coach needs to be.
type Observer interface {
	// Acting is called before an action. What it returns is called if the table accepts the action.
	Acting(tx *state.Tx, table *state.Table, action games.Action) (accepted func())
	// Settled is called for each seat of a settled round.
	Settled(tx *state.Tx, table *state.Table, seat games.Seat)
}

// observerOf returns who watches a table, or nil.
func observerOf(tx *state.Tx, table *state.Table) Observer {
	if table.Tournament != nil {
		return nil
	}
	observer, _ := tx.Games.Find(table.Game).(Observer)
	return observer
}
