package tournament

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
	"croupier/games/tournament"
)

// Ended is the event of a tournament being played to its end.
type Ended struct {
	Game game.ID
	// Titled are the winners, if the win counts as a title.
	Titled []games.Player
}

// Report posts whatever a step has ended: the lobby, a hand, or the whole tournament.
func (t *Contest) Report(tx *state.Tx, table *tables.Table, made dealer.Change) {
	if made.Action.Move == tournament.Join {
		player := bank.In(tx).Of(made.Action.Player)
		player.NoteSeat(table.Key(), player.Tables-1)
	}
	if hand := made.Outcome.Settled; hand != nil {
		outbox.Result(tx, table, hand.Round, handResult(tx, table, *hand))
	}
	lobbyClosed := made.Action.Move == games.Deal
	over := !t.Open()
	if t.Stage == tournament.Finished {
		t.recordPlaces(tx, table)
	}
	// The buy-ins that this step has freed are those of everyone, or of someone who has left the lobby.
	var freed []games.Player
	for _, stake := range made.Before.Stakes {
		if over || stake.Player == made.Action.Player && made.Action.Move == games.Leave {
			freed = append(freed, stake.Player)
		}
	}
	reset := dealer.FinishResets(tx, freed)
	if lobbyClosed || over {
		outbox.Result(tx, table, made.Before.Round, news(tx, table, lobbyClosed))
	}
	if reset {
		dealer.AnnounceResets(tx, table)
	}
	if over {
		t.dissolve(tx, table)
	}
}

func (t *Contest) recordPlaces(tx *state.Tx, table *tables.Table) {
	final := t.Standings()
	titled := t.TitleWon()
	ended := Ended{Game: table.Game}
	for _, standing := range final {
		history := bank.In(tx).History(standing.Player)
		history.Add(bank.Round{
			At:       tx.Now,
			Game:     table.Game,
			Place:    standing.Place,
			Entrants: len(final),
			Net:      standing.Prize - t.Config.BuyIn,
			Balance:  new(bank.In(tx).Of(standing.Player).Worth()),
		})
		if titled && standing.Place == 1 {
			history.Titles++
			ended.Titled = append(ended.Titled, standing.Player)
		}
	}
	state.Fire(tx, ended)
}
