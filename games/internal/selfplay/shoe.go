package selfplay

import (
	"croupier/games/blackjack/count"
	"croupier/games/internal/shuffle"
	"croupier/games/simulate"
)

// farthestCount bounds the count that an agent sees. The last few cards of a shoe would otherwise give wild ones.
const farthestCount = 15

// shoe deals card values, and keeps the Hi-Lo count of those that were shown.
type shoe struct {
	deck          shuffle.Deck[byte]
	tags          [10]int
	running, seen int
}

func (s *shoe) reset(decks int, seed uint64) {
	s.deck.Reset(decks, simulate.Stream(seed, 0), shuffle.Value)
	s.tags = count.HiLo().Tags
}

func (s *shoe) shuffle() {
	s.deck.Gather()
	s.running, s.seen = 0, 0
}

// drawHidden deals a card face down. A shoe that runs out in a round is replaced by a whole new one.
func (s *shoe) drawHidden() int {
	if s.deck.Left == 0 {
		s.shuffle()
	}
	return int(s.deck.Draw())
}

func (s *shoe) show(value int) {
	s.running += s.tags[value-1]
	s.seen++
}

func (s *shoe) draw() int {
	value := s.drawHidden()
	s.show(value)
	return value
}

func (s *shoe) trueCount() float64 {
	return min(max(count.True(s.running, s.deck.Size-s.seen), -farthestCount), farthestCount)
}
