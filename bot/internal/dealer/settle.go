package dealer

import (
	"slices"

	"croupier/bot/internal/outbox"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/view"
	"croupier/games"
)

// settle records a round of an ordinary table, whose chips have been paid.
func settle(tx *state.Tx, table *state.Table, round games.View) {
	outbox.Result(tx, table, round.Round, view.Result(tx, table, round))
	wallets, observer := tx.Wallets(), observerOf(tx, table)
	periods := standings.Of(tx).Current(tx.Now)
	table.Regulars = nil
	// The novice may be among those who have bet on the next round.
	table.Novice = table.Novice && len(table.View().Waiting) > 0
	for _, seat := range round.Seats {
		table.Regulars = append(table.Regulars, wallets.Pseudonym(seat.Player))
		wallets.History(seat.Player).Add(historyOf(tx, table, round, seat))
		if observer != nil {
			observer.Settled(tx, table, seat)
		}
		metric := standings.PvP
		if seat.AgainstHouse {
			metric = standings.Winnings
		}
		// A round that a reset is about to wipe belongs to the season before.
		if !wallets.Of(seat.Player).ResetDue {
			periods.Add(metric, table.Game, seat.Player, int64(seat.Net))
		}
		wallets.CatchUp(seat.Player)
	}
	tx.AdoptRules(table)
}

func historyOf(tx *state.Tx, table *state.Table, round games.View, seat games.Seat) state.Round {
	entry := state.Round{At: tx.Now, Game: table.Game, Number: round.Round + 1, Net: seat.Net}
	entry.Balance = new(tx.Wallets().Of(seat.Player).Worth())
	for _, hand := range seat.Hands {
		if len(hand.Cards) > 0 {
			entry.Own = append(entry.Own, hand.Cards)
		} else {
			entry.Wagers = append(entry.Wagers, hand.Wager)
		}
	}
	for _, bet := range seat.Sides {
		entry.Sides = append(entry.Sides, state.SideBet{Spot: bet.Spot, Stake: bet.Amount, Made: bet.Label, Net: bet.Net})
	}
	for _, hand := range slices.Concat(round.House, rivalHands(round, seat)) {
		entry.Against = append(entry.Against, hand.Cards)
	}
	return entry
}

// rivalHands returns the other players' hands that decided a seat's result: the banker's, or else the winners'.
func rivalHands(round games.View, seat games.Seat) []games.Hand {
	if seat.AgainstHouse {
		return nil
	}
	hasBanker := slices.ContainsFunc(round.Seats, func(s games.Seat) bool { return s.Banker })
	var hands []games.Hand
	for _, other := range round.Seats {
		decided := other.Banker || !hasBanker && other.Net > 0
		if decided && other.Player != seat.Player {
			hands = append(hands, other.Hands...)
		}
	}
	return hands
}
