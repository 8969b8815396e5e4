// Package selfplay teaches blackjack by Q-learning. A Game deals rounds and tries the legal moves at random, and an
// Agent learns what each is worth if the best play follows it. Nothing here knows how to play well.
package selfplay

import (
	"math"
	"math/bits"

	"croupier/games/internal/handgraph"
)

// Agent estimates what moves are worth, in first bets.
type Agent interface {
	Value(spot Spot, count float64, move handgraph.Move) float64
	Learn(lesson Lesson)
}

// Lesson is a move that was made, and what came of it.
type Lesson struct {
	Spot Spot
	Move handgraph.Move
	// Count is the Hi-Lo true count when the move was made.
	Count float64
	// Worth is what the hands that the move finished won, plus the agent's own value of those that it left in play.
	Worth float64
}

// best returns the move that an agent values most. With no moves the value is minus infinity.
func best(agent Agent, spot Spot, count float64, among handgraph.MoveSet) (chosen handgraph.Move, most float64) {
	most = math.Inf(-1)
	for ; among != 0; among &= among - 1 {
		move := handgraph.Move(bits.TrailingZeros8(uint8(among)))
		if value := agent.Value(spot, count, move); value > most {
			chosen, most = move, value
		}
	}
	return chosen, most
}
