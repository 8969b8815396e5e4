package dealer

import (
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/standings"
	"croupier/games"
	"croupier/games/tournament"
)

// Pauses reports whether a table has a tournament that keeps new bets off the ordinary table of its game.
// A lobby does so only near its end, and with enough entrants to go ahead. The table may be nil.
func Pauses(table *state.Table) bool {
	if table == nil || table.Tournament == nil {
		return false
	}
	return table.Tournament.Open() && table.Starts == 0 && len(table.Tournament.Entrants) >= tournament.MinEntrants
}

// isPaused reports whether a tournament in its channel keeps new bets off an ordinary table.
func isPaused(tx *state.Tx, table *state.Table) bool {
	return Pauses(At(tx, table.Place, Asker{}).Tournament(table.Game))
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
func reportTournament(tx *state.Tx, table *state.Table, made change) {
	if made.action.Move == tournament.Join {
		player := tx.Wallets().Of(made.action.Player)
		player.NoteSeat(table, player.Tables-1)
	}
	if hand := made.outcome.Settled; hand != nil {
		outbox.Result(tx, table, hand.Round, scenebuilder.HandResult(tx, table, *hand))
	}
	lobbyClosed := made.action.Move == games.Deal
	over := !table.Tournament.Open()
	if table.Tournament.Stage == tournament.Finished {
		recordPlaces(tx, table)
	}
	// The buy-ins that this step has freed are those of everyone, or of someone who has left the lobby.
	var freed []games.Player
	for _, stake := range made.before.Stakes {
		if over || stake.Player == made.action.Player && made.action.Move == games.Leave {
			freed = append(freed, stake.Player)
		}
	}
	reset := finishResets(tx, freed)
	if lobbyClosed || over {
		outbox.Result(tx, table, made.before.Round, scenebuilder.TournamentNews(tx, table, lobbyClosed))
	}
	if reset {
		announceResets(tx, table)
	}
	if over {
		table.Dissolve(tx.Settings().Games[table.Game].NewTable())
	}
}

func recordPlaces(tx *state.Tx, table *state.Table) {
	final := table.Tournament.Standings()
	titled := table.Tournament.TitleWon()
	for _, standing := range final {
		history := tx.Wallets().History(standing.Player)
		history.Add(state.Round{
			At:       tx.Now,
			Game:     table.Game,
			Place:    standing.Place,
			Entrants: len(final),
			Net:      standing.Prize - table.Tournament.Config.BuyIn,
			Balance:  new(tx.Wallets().Of(standing.Player).Worth()),
		})
		if titled && standing.Place == 1 {
			history.Titles++
			standings.Of(tx).Current(tx.Now).Add(standings.Titles, table.Game, standing.Player, 1)
		}
	}
}
