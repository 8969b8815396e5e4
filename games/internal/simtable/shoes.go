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
	// room is a power of two that holds a shoe and those that its last round can reach, which is less than three decks
	// away. With an ace as 1 they hold 1,020 points, while seven seats of four hands that end on 30, and a dealer who
	// ends on 26, take 866.
	room = 1024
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

// steps returns how many steps a whole shuffle takes. Nine of the thirteen ranks are not tens.
func (p pack) steps() uint { return uint(len(p)) / 13 * 9 }

func (p pack) shuffleInto(shoe *[shoeRoom]byte, random *rand.PCG) {
	shuffle.Tail(shoe, uint64(copy(shoe[:], p)), uint64(p.steps()), random)
}

// shoes is a table's shoe, which is shuffled only as far as its rounds usually reach. A round that goes further, or
// empties the shoe, reads straight on, so no draw needs a check. It is then played again with more cards shuffled.
// That has no bias, since whether a round goes past a card depends only on those up to it.
type shoes struct {
	*Engine
	cards [room]byte
	// dealt is how many of the cards are out, and shuffled how many are in their final order. Those after them are stale.
	dealt, shuffled uint
	random          rand.PCG
	// deck holds the rest of a shoe that is shuffled in parts.
	deck shuffle.Deck[byte]
	// readings[i] is the count's after i cards. They are kept only as far as Engine.lastCounted.
	readings [shoeRoom + block]int32
	// stack, if set, is given each part of a shoe as it is shuffled, and where that starts, to put other cards there.
	stack func(part []byte, from uint)
}

// fill shuffles a first shoe.
func (s *shoes) fill(random rand.PCG) {
	s.dealt, s.shuffled = 0, 0
	if s.depth < s.size {
		s.deck.Reset(s.Rules.Decks, random, shuffle.Value)
	} else {
		s.random = random
	}
	// Even a stale card must have a value.
	for at := 0; at < room; {
		at += copy(s.cards[at:], s.pack)
	}
	s.nextShoe()
}

// nextShoe brings the next shoe to the front. Any cards that the last round took from it stay dealt.
func (s *shoes) nextShoe() {
	s.dealt -= min(s.dealt, s.size)
	s.shuffled -= min(s.shuffled, s.size)
	if s.shuffled > 0 {
		copy(s.cards[:s.shuffled], s.cards[s.size:])
	}
	for s.shuffled < s.reach {
		s.shuffleMore()
	}
}

// shuffleMore adds the next part of the shoe, or of a new one behind it.
func (s *shoes) shuffleMore() {
	from := s.shuffled % s.size
	part := s.cards[s.shuffled:][:min(s.depth, s.size-from)]
	s.shuffled += uint(len(part))
	if s.depth == s.size {
		s.pack.shuffleInto((*[shoeRoom]byte)(part[:shoeRoom]), &s.random)
	} else {
		if from == 0 {
			s.deck.Gather()
		}
		copy(part, s.deck.Take(len(part)))
	}
	if s.stack != nil {
		s.stack(part, from)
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
