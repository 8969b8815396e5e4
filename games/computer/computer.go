// Package computer makes the moves of computer players. Each goes by what its own seat may see, and has no randomness,
// so the same table always gets the same move.
package computer

import (
	"croupier/games"
	"croupier/games/niuniu"
	"croupier/games/tournament"
)

// The strategies. Their names are in the ids of stored players, and never change.
const (
	// Chart bets the minimum, and plays basic strategy.
	Chart games.Strategy = "chart"
	// Counter plays basic strategy, and bets by the Hi-Lo count and the usual ramp.
	Counter games.Strategy = "counter"
	// Martingale doubles its bet after each loss. At blackjack it plays basic strategy.
	Martingale games.Strategy = "martingale"
	// Mimic bets the minimum, and draws as the dealer must.
	Mimic games.Strategy = "mimic"
	// Flat bets the minimum, in a game that has nothing else to decide.
	Flat games.Strategy = "flat"
	// Bidder bids and raises at grab niuniu by what its four cards are worth.
	Bidder games.Strategy = "bidder"
)

// contest is a tournament, or anything that embeds one.
type contest interface {
	ComputerTurn() (tournament.Turn, bool)
}

// Next returns the action of a computer that a table is waiting for. It reports false if there is none.
func Next(table games.Table) (games.Action, bool) {
	switch table := table.(type) {
	case contest:
		return nextInContest(table)
	case *niuniu.Table:
		return nextAtGrab(table)
	default:
		return games.Action{}, false
	}
}

func nextInContest(table contest) (games.Action, bool) {
	turn, awaited := table.ComputerTurn()
	switch {
	case !awaited:
		return games.Action{}, false
	case turn.Offer != nil:
		return bet(turn), true
	default:
		return play(turn), true
	}
}
