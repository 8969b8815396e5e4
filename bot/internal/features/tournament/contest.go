package tournament

import (
	"slices"

	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/play"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// Slot holds a channel's tournament, whatever its game.
	Slot tables.Slot = "tournament"
	// UpcomingSlot holds the early entries for a scheduled tournament, until its lobby opens in the Slot.
	UpcomingSlot tables.Slot = "upcoming"
	// AsGame names the tournaments in a command that asks for a game.
	AsGame = game.ID(Slot)
)

// Contest is a tournament at one of the bot's tables.
type Contest struct{ play.Stacks }

var (
	_ dealer.Director        = (*Contest)(nil)
	_ scenebuilder.Presenter = (*Contest)(nil)
	_ live.Contest           = (*Contest)(nil)
	_ live.Organised         = (*Contest)(nil)
	_ play.Bookmaker         = (*Contest)(nil)
)

func newContest(own games.Table) game.Contest { return contestOf(&tournament.Tournament{Table: own}) }

func contestOf(played *tournament.Tournament) *Contest {
	return &Contest{play.Stacks{Tournament: played}}
}

// At returns the tournament at a table, or nil.
func At(table *tables.Table) *Contest {
	contest, _ := table.Contest.(*Contest)
	return contest
}

// TakesOver implements game.Contest. One person's game against computers leaves the table open to everyone else.
func (t *Contest) TakesOver() bool { return t.Open() && t.People() > 1 }

// EntryFee implements dealer.Director.
func (t *Contest) EntryFee(move games.Move) (fee games.Chips, enters bool) {
	return t.Config.BuyIn, move == tournament.Join
}

// StandingOf returns an entrant's standing, and everyone's.
func (t *Contest) StandingOf(player games.Player) (own tournament.Standing, all []tournament.Standing) {
	all = t.Standings()
	return all[slices.IndexFunc(all, func(s tournament.Standing) bool { return s.Player == player })], all
}

// dissolve has a tournament that is over forget who played, by moving it to an empty table.
func (t *Contest) dissolve(tx *state.Tx, table *tables.Table) {
	empty := tx.Settings().Games[table.Game].NewTable()
	t.Dissolve(empty)
	table.Vacate(empty)
}
