package simtable

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"croupier/games/cards"
	"croupier/games/simulate"
)

const (
	// shoeRoom holds the largest shoe.
	shoeRoom = simulate.DeckRoom
	// batchSize is how many cards one random word places. 416^7 is under 2^61, so a word is seldom redrawn.
	batchSize = 7
)

// shuffler makes shoes of card values, where an ace is 1.
//
// It runs a Fisher-Yates shuffle from the front: each card changes places with one at or before it. The tens come
// first, and any order of them is the same order, so their 30% of the steps can be left out.
type shuffler struct {
	// pack is the shoe before it is shuffled. The first batch starts after skipped of its cards.
	pack    []byte
	skipped uint64
	batches []batch
}

// batch is what it takes to choose the places of batchSize cards without bias (Lemire's method).
type batch struct {
	// ways counts the choices. A word is redrawn if the low half of its product with ways is under unfair.
	ways, unfair uint64
}

func newShuffler(decks int) (s shuffler) {
	for i := range decks * cards.DeckSize {
		s.pack = append(s.pack, byte(cards.Card(i%cards.DeckSize).Value()))
	}
	slices.Sort(s.pack)
	slices.Reverse(s.pack)
	// A few tens are shuffled after all, so that every batch is full.
	others := len(s.pack) - slices.Index(s.pack, 9)
	s.batches = make([]batch, (others+batchSize-1)/batchSize)
	s.skipped = uint64(len(s.pack) - batchSize*len(s.batches))
	places := s.skipped
	for i := range s.batches {
		ways := uint64(1)
		for range batchSize {
			places++
			ways *= places
		}
		s.batches[i] = batch{ways: ways, unfair: -ways % ways}
	}
	return s
}

// shuffle reads each word as the digits of a number in mixed radix, at a multiplication each.
// The steps are written out because the compiler does not unroll loops.
func (s *shuffler) shuffle(shoe *[shoeRoom]byte, random *rand.PCG) {
	copy(shoe[:], s.pack)
	places := s.skipped
	for _, next := range s.batches {
		word := random.Uint64()
		for word*next.ways < next.unfair {
			word = random.Uint64()
		}
		waiting := (*[batchSize]byte)(shoe[places:])
		place := func(i int) {
			var chosen uint64
			places++
			chosen, word = bits.Mul64(places, word)
			// The bounds check is left in. Without it the compiler does all the multiplications first, and runs out of registers.
			waiting[i], shoe[chosen] = shoe[chosen], waiting[i]
		}
		place(0)
		place(1)
		place(2)
		place(3)
		place(4)
		place(5)
		place(6)
	}
}
