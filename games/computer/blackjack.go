package computer

import (
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/tournament"
)

// blackjackTable is an ordinary table or a duplicate one.
type blackjackTable interface {
	Situation(player games.Player, funds games.Chips) (blackjack.Situation, bool)
}

// play decides on a hand. In a game that it does not know, it makes the passive choice.
func play(turn tournament.Turn) games.Action {
	own := turn.Entrant
	action := games.Action{Player: own.Player, Move: games.Timeout}
	if table, isBlackjack := turn.Table.(blackjackTable); isBlackjack {
		faced, _ := table.Situation(own.Player, own.Stack) // It is the player's turn, so there is one.
		action.Move = chartOf(own.Player, faced.Rules).Play(faced)
	}
	return action
}

func chartOf(player games.Player, rules blackjack.Rules) *strategy.Chart {
	if plays, _ := player.Strategy(); plays == Mimic {
		return strategy.MimicDealer(rules)
	}
	return &exact.BasicStrategy(rules).Chart
}

// unitsByCount is 1 at a table that has no shoe to count, such as a duplicate one, which shuffles for every hand.
func unitsByCount(table games.Table) int {
	shoed, counts := table.(*blackjack.Table)
	if !counts {
		return 1
	}
	return count.DefaultRamp().Units(count.HiLo().Count(shoed.Seen(), shoed.Rules.Decks))
}
