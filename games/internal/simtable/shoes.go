package simtable

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"croupier/games/cards"
	"croupier/games/internal/shuffle"
)

const (
	// shoeRoom holds the largest shoe.
	shoeRoom = shuffle.Room
	// room is a power of two that holds a shoe and its reserve.
	room = 1024
	// reserveDecks are more than a round can use. With an ace as 1 they hold 1,020 points, while seven seats of four
	// hands that end on 30, and a dealer who ends on 26, take 866.
	reserveDecks = 3
)

// pack is a shoe's card values before they are shuffled, where an ace is 1. The tens come first, which spares their
// 30% of the shuffle's steps.
type pack []byte

func newPack(decks int) (p pack) {
	for i, copies := range slices.Backward(new(cards.FullShoe(decks))[:]) {
		p = append(p, bytes.Repeat([]byte{byte(i + 1)}, copies)...)
	}
	return p
}

func (p pack) shuffleInto(shoe *[shoeRoom]byte, random *rand.PCG) {
	size := uint64(copy(shoe[:], p))
	// Nine of the thirteen ranks are not tens.
	shuffle.Tail(shoe, size, size/13*9, random)
}

// shoes is a table's shoe, with the next ones already shuffled behind it. A round that empties the shoe reads
// straight on, so no draw needs a check.
type shoes struct {
	*Engine
	cards [room]byte
	// dealt is how many of the cards are out.
	dealt  uint
	random rand.PCG
	// readings[i] is the count's after i cards. They are kept only as far as Engine.lastCounted.
	readings [shoeRoom + block]int32
	// stack, if set, is given each new shoe to put in another order.
	stack func(shoe []byte)
}

// reserveOf returns how many cards lie behind a shoe, which is a whole number of shoes.
func reserveOf(decks int) int {
	return (reserveDecks + decks - 1) / decks * decks * cards.DeckSize
}

// fill shuffles a first shoe and its reserve.
func (s *shoes) fill(random rand.PCG) {
	s.random, s.dealt = random, 0
	for range 1 + s.reserve/s.size {
		s.nextShoe()
	}
}

// nextShoe brings the next shoe to the front. Any cards that the last round took from it stay dealt.
func (s *shoes) nextShoe() {
	s.dealt -= min(s.dealt, s.size)
	copy(s.cards[:s.reserve], s.cards[s.size:])
	last := s.cards[s.reserve:]
	s.pack.shuffleInto((*[shoeRoom]byte)(last), &s.random)
	if s.stack != nil {
		s.stack(last[:s.size])
	}
}

// count fills in the readings.
func (s *shoes) count() {
	reading, tags := s.meter.start, &s.meter.tags
	s.readings[0] = reading
	shoe := s.cards[:s.lastCounted]
	readings := s.readings[1:][:len(shoe)]
	for i, card := range shoe {
		reading += tags[card]
		readings[i] = reading
	}
}

// readingAfter returns the count's reading once some cards are dealt, and where the shoe of the last of them starts.
func (s *shoes) readingAfter(dealt uint) (reading int32, shoeStart uint) {
	if dealt <= s.lastCounted {
		return s.readings[dealt], 0
	}
	shoeStart = (dealt - 1) / s.size * s.size
	reading = s.meter.start
	for _, card := range s.cards[shoeStart:dealt] {
		reading += s.meter.tags[card]
	}
	return reading, shoeStart
}
