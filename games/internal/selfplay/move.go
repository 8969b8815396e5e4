package selfplay

import (
	"math/bits"

	"croupier/games"
	"croupier/games/blackjack"
)

// Move is a blackjack move as an index.
type Move uint8

// The moves of a hand are in the order in which a chart considers them.
const (
	surrender Move = iota
	split
	double
	stand
	hit
	insure
	moveCount
)

var moveNames = [moveCount]games.Move{
	blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand, blackjack.Hit, blackjack.Insure,
}

// moveSet has a bit for each move.
type moveSet uint8

// movesOf returns a hand's legal moves, which are none if it is finished.
func movesOf(choices blackjack.Choices) (moves moveSet) {
	legal := [...]bool{surrender: choices.Surrender, split: choices.Split, double: choices.Double, stand: choices.Any(), hit: choices.Hit}
	for move, isLegal := range legal {
		if isLegal {
			moves |= 1 << move
		}
	}
	return moves
}

func (s moveSet) has(move Move) bool        { return s&(1<<move) != 0 }
func (s moveSet) without(move Move) moveSet { return s &^ (1 << move) }
func (s moveSet) after(move Move) moveSet   { return s &^ (2<<move - 1) }
func (s moveSet) size() int                 { return bits.OnesCount8(uint8(s)) }

// nth returns a member, counting from zero.
func (s moveSet) nth(n int) Move {
	for range n {
		s &= s - 1
	}
	return Move(bits.TrailingZeros8(uint8(s)))
}
