package simulate

import (
	"math/bits"
	"math/rand/v2"

	"croupier/games/cards"
)

// DeckRoom is a power of two that holds the largest shoe, so that a mask can replace bounds checks.
const DeckRoom = 512

// Batch is how many positions one random word chooses. 416^6 is under 2^53, so a word is rarely redrawn.
const Batch = 6

// Deck is a shoe for simulations. It shuffles only as far as it deals, with no bias and no allocation.
type Deck struct {
	// Cards[:Shuffled] are in their final order, and Cards[:Dealt] have been dealt.
	Cards                 [DeckRoom]cards.Card
	Size, Shuffled, Dealt int
	random                rand.PCG
}

// Reset makes a new shoe in which each card is replaced by its face, and seeds it.
func (d *Deck) Reset(decks int, random rand.PCG, face func(cards.Card) cards.Card) {
	*d = Deck{Size: decks * cards.DeckSize, random: random}
	for i := range d.Size {
		d.Cards[i] = face(cards.Card(i % cards.DeckSize))
	}
}

// Gather takes the cards back for a new shuffle.
func (d *Deck) Gather() { d.Shuffled, d.Dealt = 0, 0 }

// Draw deals a card. The deck must have one left.
func (d *Deck) Draw() cards.Card {
	if d.Dealt == d.Shuffled {
		d.ShuffleBatch()
	}
	d.Dealt++
	return d.Cards[(d.Dealt-1)%DeckRoom]
}

// Below returns a random number from 0 to n-1.
func (d *Deck) Below(n int) int {
	pick, _ := bits.Mul64(d.word(uint64(n)), uint64(n))
	return int(pick)
}

// word returns a random word whose product with outcomes has an unbiased high half (Lemire's method).
func (d *Deck) word(outcomes uint64) uint64 {
	for {
		word := d.random.Uint64()
		if low := word * outcomes; low >= outcomes || low >= -outcomes%outcomes {
			return word
		}
	}
}

// batchOutcomes[n] is the number of ways to choose a batch of cards in order from n.
var batchOutcomes = func() (outcomes [DeckRoom]uint64) {
	for n := uint64(Batch); n < DeckRoom; n++ {
		outcomes[n] = n * (n - 1) * (n - 2) * (n - 3) * (n - 4) * (n - 5)
	}
	return outcomes
}()

// ShuffleTo continues a Fisher-Yates shuffle until at least that many cards, or all, are in order.
func (d *Deck) ShuffleTo(count int) {
	for count = min(count, d.Size); d.Shuffled < count; {
		d.ShuffleBatch()
	}
}

// ShuffleBatch puts the next Batch cards in order, or however many are left. One unbiased number below
// n(n-1)...(n-5) is read as six digits in mixed radix, at a multiplication each.
func (d *Deck) ShuffleBatch() {
	at, left := uint64(d.Shuffled), uint64(d.Size-d.Shuffled)
	if left < Batch {
		for ; left > 0; at, left = at+1, left-1 {
			chosen := at + uint64(d.Below(int(left)))
			d.Cards[at], d.Cards[chosen] = d.Cards[chosen], d.Cards[at]
		}
		d.Shuffled = d.Size
		return
	}
	word, head := d.word(batchOutcomes[left%DeckRoom]), (*[Batch]cards.Card)(d.Cards[at:])
	swap := func(i uint64) {
		var offset uint64
		offset, word = bits.Mul64(word, left-i)
		chosen := &d.Cards[(at+i+offset)%DeckRoom]
		head[i], *chosen = *chosen, head[i]
	}
	swap(0)
	swap(1)
	swap(2)
	swap(3)
	swap(4)
	swap(5)
	d.Shuffled += Batch
}
