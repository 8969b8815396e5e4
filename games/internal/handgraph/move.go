package handgraph

import (
	"math/bits"

	"croupier/games"
	"croupier/games/blackjack"
)

// Move is a games.Move that is quick to compare, and can be an index.
type Move uint8

// The moves of a hand are in the order in which a chart considers them.
const (
	Surrender Move = iota
	Split
	Double
	Stand
	Hit
	Insure
	MoveCount
)

// Names holds the name of each Move.
var Names = [MoveCount]games.Move{
	blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand, blackjack.Hit, blackjack.Insure,
}

// MoveSet has a bit for each move.
type MoveSet uint8

// movesOf returns a hand's legal moves, which are none if it is finished.
func movesOf(choices blackjack.Choices) (moves MoveSet) {
	legal := [...]bool{Surrender: choices.Surrender, Split: choices.Split, Double: choices.Double, Stand: choices.Any(), Hit: choices.Hit}
	for move, isLegal := range legal {
		if isLegal {
			moves |= 1 << move
		}
	}
	return moves
}

// Has reports whether a move is in the set.
func (s MoveSet) Has(move Move) bool { return s&(1<<move) != 0 }

// Without returns the other members.
func (s MoveSet) Without(move Move) MoveSet { return s &^ (1 << move) }

// After returns the members that a chart considers after a move.
func (s MoveSet) After(move Move) MoveSet { return s &^ (2<<move - 1) }

// Size returns the number of members.
func (s MoveSet) Size() int { return bits.OnesCount8(uint8(s)) }

// Nth returns a member, counting from zero.
func (s MoveSet) Nth(n int) Move {
	for range n {
		s &= s - 1
	}
	return Move(bits.TrailingZeros8(uint8(s)))
}
