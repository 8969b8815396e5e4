package dealer

import (
	"slices"
	"time"

	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	maxEntrants = 30
	// A win is a title only in a tournament of at least this size.
	titleEntrants = 4
	titleHands    = 5
)

// OpenTournament opens a lobby in the channel. Starter is empty for a scheduled one.
func (c Channel) OpenTournament(terms settings.Tournament, lobby time.Duration, starter games.Player) error {
	tx, table := c.tx, c.TournamentTable()
	if table.Tournament.Open() {
		return text.Refuse("tournament.already")
	}
	if starter != "" {
		if err := c.mayStake(true); err != nil {
			return err
		}
	}
	info := tx.Games.Find(terms.Game).Info()
	config := tournament.Config{
		Hands:      terms.Hands,
		BuyIn:      terms.BuyIn,
		Stack:      terms.Stack,
		Prize:      terms.Prize,
		Knockout:   terms.Knockout,
		Seats:      min(maxEntrants, info.TournamentSeats),
		Spot:       info.DefaultSpot,
		Sides:      info.Sides,
		FirstRound: table.View().Round,
	}
	own := tx.Settings().Games[terms.Game].NewTournamentTable()
	// One chain of committed seeds runs through all of a channel's tournaments.
	*own.Shoe() = *table.Own.Shoe()
	own.Shoe().Commit(tx.Source)
	*table = state.Table{
		Slot:       table.Slot,
		Game:       terms.Game,
		Place:      table.Place,
		Revision:   table.Revision + 1,
		Closes:     tx.Now.Add(lobby),
		Own:        own,
		Tournament: tournament.New(config, own),
	}
	if starter != "" {
		table.Starter = tx.Wallets().Pseudonym(starter)
	}
	outbox.Redraw(tx, table)
	return nil
}

// closeLobby starts a tournament once the table that it pauses has finished, so that no move is ambiguous.
func closeLobby(tx *state.Tx, table *state.Table) error {
	if Pauses(table) && tx.Table(table.Place, state.Slot(table.Game)).View().Phase != games.Idle {
		table.Closes = tx.Now.Add(lastCall)
		return nil
	}
	_, err := Step(tx, table, games.Action{Move: games.Deal})
	return err
}

// Pauses reports whether a table has a tournament that keeps new bets off the ordinary table of its game.
// A lobby does so once it has enough entrants to go ahead. The table may be nil.
func Pauses(table *state.Table) bool {
	if table == nil || table.Tournament == nil {
		return false
	}
	return table.Tournament.Open() && len(table.Tournament.Entrants) >= tournament.MinEntrants
}

// Competes reports whether a player has entered a table's tournament and is not yet out. The table may be nil.
func Competes(table *state.Table, player games.Player) bool {
	if table == nil {
		return false
	}
	entrant := table.Tournament.Entrant(player)
	return entrant != nil && entrant.Exit == 0
}

// reportTournament posts whatever a step has ended: the lobby, a hand, or the whole tournament.
func reportTournament(tx *state.Tx, table *state.Table, action games.Action, before games.View, outcome games.Outcome) {
	if outcome.Settled != nil {
		outbox.Result(tx, table, outcome.Settled.Round, view.HandResult(tx, table, *outcome.Settled))
	}
	lobbyClosed, over := action.Move == games.Deal, !table.Tournament.Open()
	if lobbyClosed || over {
		outbox.Result(tx, table, before.Round, view.TournamentNews(tx, table, lobbyClosed))
	}
	if table.Tournament.Stage == tournament.Finished {
		recordPlaces(tx, table)
	}
	if over {
		table.Dissolve(tx.Settings().Games[table.Game].NewTable())
	}
}

func recordPlaces(tx *state.Tx, table *state.Table) {
	final := table.Tournament.Standings()
	titled := deservesTitle(table.Tournament, final)
	for _, standing := range final {
		history := tx.Wallets().History(standing.Player)
		net := standing.Prize - table.Tournament.Config.BuyIn
		history.Add(state.Round{At: tx.Now, Game: table.Game, Place: standing.Place, Entrants: len(final), Net: net})
		if titled && standing.Place == 1 {
			history.Titles++
			standings.Of(tx).Current(tx.Now).Add(standings.Titles, table.Game, standing.Player, 1)
		}
	}
}

// deservesTitle gives none for a small tournament, a walkover, or a first place that everyone shares.
func deservesTitle(t *tournament.Tournament, final []tournament.Standing) bool {
	bigEnough := len(final) >= titleEntrants && t.Config.Hands >= titleHands
	someoneLeft := slices.ContainsFunc(t.Entrants, func(e tournament.Entrant) bool { return e.Left })
	walkover := t.Played < titleHands && someoneLeft
	return bigEnough && !walkover && final[len(final)-1].Place > 1
}
