// Package shuffle is the fast shuffle of simulations. It has no bias and allocates nothing. A real table's shuffle,
// which players can verify, is in package cards.
package shuffle

import (
	"math/bits"
	"math/rand/v2"
)

const (
	// Room is a power of two that holds the largest shoe, so that a mask can replace bounds checks.
	Room = 512
	// batchSize is how many cards one random word places. 416^7 is under 2^61, so a word is seldom redrawn.
	batchSize = 7
)

// batch is what it takes to choose the places of batchSize cards without bias (Lemire's method).
type batch struct {
	// ways counts the choices. A word is redrawn if the low half of its product with ways is under unfair.
	ways, unfair uint64
}

// batches is indexed by how many cards lie before a batch.
var batches = func() (all [Room]batch) {
	for before := range uint64(Room) {
		ways := uint64(1)
		for i := range uint64(batchSize) {
			ways *= before + i + 1
		}
		all[before] = batch{ways: ways, unfair: -ways % ways}
	}
	return all
}()

// Batched rounds some steps up to whole batches, which cost no more.
func Batched(steps uint64) uint64 { return (steps + batchSize - 1) / batchSize * batchSize }

// Tail takes the last steps of a Fisher-Yates shuffle of size cards, in which each changes places with one at or
// before it. The steps are rounded up to whole batches, for which there must be enough cards.
//
// The cards at those places are then as if the whole had been shuffled. So are all the rest, if the cards that had
// no step were alike, since any order of those is the same order.
func Tail[Card ~byte](shoe *[Room]Card, size, steps uint64, random *rand.PCG) {
	for places := size - Batched(steps); places < size; {
		next := &batches[places%Room]
		word := random.Uint64()
		for word*next.ways < next.unfair {
			word = random.Uint64()
		}
		// The word is read as the digits of a number in mixed radix, at a multiplication each.
		waiting := (*[batchSize]Card)(shoe[places:])
		place := func(i int) {
			var chosen uint64
			places++
			chosen, word = bits.Mul64(places, word)
			// The bounds check is left in. Without it the compiler does all the multiplications first, and runs out of registers.
			waiting[i], shoe[chosen] = shoe[chosen], waiting[i]
		}
		// The steps are written out because the compiler does not unroll loops.
		place(0)
		place(1)
		place(2)
		place(3)
		place(4)
		place(5)
		place(6)
	}
}
