package dealer

import (
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// Acting is the event of a person's action, or the bot's, being about to be tried at an ordinary table.
type Acting struct {
	Table  *tables.Table
	Action games.Action
	// IfAccepted has something done once the table has accepted it.
	IfAccepted func(func())
}

// RoundSettled is the event of a round being paid at an ordinary table, before its result is shown.
type RoundSettled struct {
	Table *tables.Table
	// Round has only the people's seats.
	Round games.View
}

// Cheering is the event of a hand's result being ready to show, at a table of any kind. A module may add to its Cheers.
type Cheering struct {
	Table *tables.Table
	// Round has the computers' seats too.
	Round  games.View
	Result *scene.Table
}

// Seated is the event of some bets that waited in a table's queue being placed on its next round.
type Seated struct {
	Table *tables.Table
	Bets  []tables.Queued
}

// Director is what the dealer needs of a game.Contest.
type Director interface {
	// EntryFee reports whether a move enters the contest, and what that costs.
	EntryFee(games.Move) (fee games.Chips, enters bool)
	// Report records and posts whatever a step has done. It fires Cheering for a hand that has been settled.
	Report(*state.Tx, *tables.Table, Change)
	// Close is called when the table's Closes has come.
	Close(*state.Tx, *tables.Table) error
}

// directorOf returns who runs a table's contest, or nil.
func directorOf(table *tables.Table) Director {
	director, _ := table.Contest.(Director)
	return director
}
