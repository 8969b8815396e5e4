package dealer

import (
	"croupier/bot/internal/coach"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/view"
	"croupier/games"
)

// settle records a round of an ordinary table, whose chips have been paid.
func settle(tx *state.Tx, table *state.Table, round games.View) {
	outbox.Result(tx, table, round.Round, view.Result(tx, table, round))
	table.Regulars = nil
	periods := standings.Current(tx, tx.Now)
	for _, seat := range round.Seats {
		table.Regulars = append(table.Regulars, tx.Pseudonym(seat.Player))
		tx.History(seat.Player).Add(historyOf(tx, table, round, seat))
		coach.Settle(tx, table, seat)
		if seat.AgainstHouse {
			periods.Add(standings.Winnings, table.Game, seat.Player, int64(seat.Net))
		}
	}
	table.AdoptRules(tx.Settings())
}

func historyOf(tx *state.Tx, table *state.Table, round games.View, seat games.Seat) state.Round {
	entry := state.Round{At: tx.Now, Game: table.Game, Net: seat.Net}
	for _, hand := range seat.Hands {
		if len(hand.Cards) > 0 {
			entry.Own = append(entry.Own, hand.Cards)
		} else {
			entry.Wagers = append(entry.Wagers, hand.Wager)
		}
	}
	for _, hand := range round.House {
		entry.Against = append(entry.Against, hand.Cards)
	}
	for _, other := range round.Seats {
		tookThePot := other.Level < 0 && other.Net > 0
		if !seat.AgainstHouse && other.Player != seat.Player && (other.Banker || tookThePot) {
			entry.Against = append(entry.Against, other.Hands[0].Cards)
		}
	}
	return entry
}
