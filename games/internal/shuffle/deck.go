package shuffle

import (
	"math/rand/v2"

	"croupier/games/cards"
)

// Deck is a shoe that is shuffled only as far as it is dealt. A Face is as much of a card as its game looks at.
type Deck[Face ~byte] struct {
	// Cards[:Left] have yet to be dealt, the last of them first. Cards[:Unshuffled] are not yet in their final order.
	Cards                  [Room]Face
	Size, Left, Unshuffled int
	random                 rand.PCG
}

// Whole is the face of a card whose rank and suit both matter.
func Whole(card cards.Card) cards.Card { return card }

// Value is the face of a card in blackjack.
func Value(card cards.Card) byte { return byte(card.Value()) }

// Reset makes a new shoe in which each card is replaced by its face, and seeds it.
func (d *Deck[Face]) Reset(decks int, random rand.PCG, face func(cards.Card) Face) {
	*d = Deck[Face]{Size: decks * cards.DeckSize, random: random}
	for i := range d.Size {
		d.Cards[i] = face(cards.Card(i % cards.DeckSize))
	}
	d.Gather()
}

// Gather takes the cards back for a new shuffle.
func (d *Deck[Face]) Gather() { d.Left, d.Unshuffled = d.Size, d.Size }

// Draw deals a card. The deck must have one left.
func (d *Deck[Face]) Draw() Face {
	d.Left--
	if d.Left < d.Unshuffled {
		d.shuffleDealt()
	}
	return d.Cards[uint(d.Left)%Room]
}

// Take deals several cards at once. The deck must have them, and the next Gather takes them back.
func (d *Deck[Face]) Take(count int) []Face {
	d.Left -= count
	if d.Left < d.Unshuffled {
		d.shuffleDealt()
	}
	return d.Cards[d.Left:][:count]
}

// shuffleDealt puts Cards[Left:] in their final order.
func (d *Deck[Face]) shuffleDealt() {
	size := uint64(d.Unshuffled)
	steps := min(Batched(size-uint64(d.Left)), size-size%batchSize)
	Tail(&d.Cards, size, steps, &d.random)
	d.Unshuffled -= int(steps)
	// The last few cards do not make a batch.
	if d.Left < d.Unshuffled {
		rand.New(&d.random).Shuffle(d.Unshuffled, func(i, j int) { d.Cards[i], d.Cards[j] = d.Cards[j], d.Cards[i] })
		d.Unshuffled = 0
	}
}
