package shuffle

import (
	"math/rand/v2"

	"croupier/games/cards"
)

// Deck is a shoe that is shuffled only as far as it is dealt.
type Deck struct {
	// Cards[:Left] have yet to be dealt, the last of them first. Cards[:Unshuffled] are not yet in their final order.
	Cards                  [Room]cards.Card
	Size, Left, Unshuffled int
	random                 rand.PCG
}

// Reset makes a new shoe in which each card is replaced by its face, and seeds it.
func (d *Deck) Reset(decks int, random rand.PCG, face func(cards.Card) cards.Card) {
	*d = Deck{Size: decks * cards.DeckSize, random: random}
	for i := range d.Size {
		d.Cards[i] = face(cards.Card(i % cards.DeckSize))
	}
	d.Gather()
}

// Gather takes the cards back for a new shuffle.
func (d *Deck) Gather() { d.Left, d.Unshuffled = d.Size, d.Size }

// Draw deals a card. The deck must have one left.
func (d *Deck) Draw() cards.Card {
	if d.Left == d.Unshuffled {
		d.shuffleMore()
	}
	d.Left--
	return d.Cards[uint(d.Left)%Room]
}

// Take deals several cards at once. The deck must have them, and the next Gather takes them back.
func (d *Deck) Take(count int) []cards.Card {
	d.Left -= count
	for d.Left < d.Unshuffled {
		d.shuffleMore()
	}
	return d.Cards[d.Left:][:count]
}

func (d *Deck) shuffleMore() {
	if d.Unshuffled < batchSize {
		rand.New(&d.random).Shuffle(d.Unshuffled, func(i, j int) { d.Cards[i], d.Cards[j] = d.Cards[j], d.Cards[i] })
		d.Unshuffled = 0
		return
	}
	Tail(&d.Cards, uint64(d.Unshuffled), batchSize, &d.random)
	d.Unshuffled -= batchSize
}
