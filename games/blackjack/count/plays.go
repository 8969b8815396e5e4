package count

import (
	"slices"

	"croupier/games"
	"croupier/games/blackjack/strategy"
)

// Play is a square of the chart in which the count decides between two moves.
type Play struct {
	Hand strategy.Hand
	// Up is the value of the upcard, an ace being 1.
	Up int
	// Move is better from the Index up, and Below is better under it. The Index is a count, to a tenth.
	Move, Below games.Move
	Index       float64
	// Gain is roughly what knowing the play adds to a round, in base bets, for someone who bets by DefaultRamp.
	Gain float64
}

// Indices are the plays of one system under one set of rules. Package exact derives them.
type Indices struct {
	// Basic is the chart that the plays depart from.
	Basic *strategy.Chart
	// Plays are in order of Gain, the greatest first.
	Plays []Play
	// Insurance is the count from which it is worth taking. It is infinite if no count is high enough.
	Insurance float64
}

// Chart returns the strategy at a count.
func (x *Indices) Chart(count float64) *strategy.Chart {
	chart := *x.Basic
	for _, play := range x.Plays {
		move := play.About()
		makes := (count >= play.Index) == (move == play.Move)
		chart.Of(play.Hand)[play.Up].Set(move, makes)
		if pair, exists := play.Hand.AsPair(); exists && x.Basic.PairFollowsTotal(pair.Value, play.Up, move) {
			chart.Of(pair)[play.Up].Set(move, makes)
		}
	}
	return &chart
}

// Involves reports whether a move is one of the play's two.
func (p Play) Involves(move games.Move) bool { return p.Move == move || p.Below == move }

// About returns whichever of the two moves a chart considers first.
func (p Play) About() games.Move {
	considered := strategy.Considered()
	return considered[slices.IndexFunc(considered[:], p.Involves)]
}
