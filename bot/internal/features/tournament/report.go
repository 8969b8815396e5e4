package tournament

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/host"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// Report posts whatever a step has ended: the lobby, a hand, or the whole tournament.
func (t *Contest) Report(tx *state.Tx, table *tables.Table, made dealer.Change) {
	if made.Action.Move == tournament.Join && !made.Action.Player.IsComputer() {
		player := bank.In(tx).Of(made.Action.Player)
		player.NoteSeat(table.Key(), player.Tables-1)
	}
	if hand := made.Outcome.Settled; hand != nil {
		result := handResult(tx, table, *hand)
		state.Fire(tx, dealer.Cheering{Table: table, Round: *hand, Result: result})
		outbox.Result(tx, table, hand.Round, result)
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
		result := news(tx, table, lobbyClosed)
		if t.Stage == tournament.Finished {
			result.Cheers = t.finalCheers(tx, table.Game)
		}
		outbox.Result(tx, table, made.Before.Round, result)
	}
	if lobbyClosed && !over {
		outbox.Summon(tx, table.Place, func() { t.callEntrants(tx, table) })
	}
	if reset {
		dealer.AnnounceResets(tx, table)
	}
	if over {
		t.dissolve(tx, table)
	}
}

// callEntrants pings those who have paid to enter, who may have done so a day ago.
func (t *Contest) callEntrants(tx *state.Tx, table *tables.Table) {
	var paid []games.Player
	for _, entrant := range t.Entrants {
		if t.Config.BuyIn > 0 && !entrant.Player.IsComputer() {
			paid = append(paid, entrant.Player)
		}
	}
	host.Call(tx, table.Place, paid, func(people string) string { return tx.Lang().Say("tournament.call", text.Var("people", people)) })
}

func (t *Contest) recordPlaces(tx *state.Tx, table *tables.Table) {
	final := t.Standings()
	for _, standing := range final {
		if standing.Player.IsComputer() {
			continue
		}
		bank.In(tx).AddRound(standing.Player, bank.Round{
			At:       tx.Now,
			Game:     table.Game,
			Place:    standing.Place,
			Entrants: len(final),
			Net:      standing.Prize - t.Config.BuyIn,
			Balance:  new(bank.In(tx).Of(standing.Player).Worth()),
		})
	}
	crown(tx, table.Game, final, t.TitleWon())
}
