// Package rare recognises each game's uncommon hands, and counts exactly how often a full shoe deals them.
package rare

import "croupier/games/cards"

// Kind names an uncommon hand.
type Kind string

// Hand is a kind of hand and its chance: Ways of so many equally likely Deals. The zero Hand is an ordinary one.
type Hand struct {
	Kind        Kind
	Ways, Deals int64
}

// OneIn returns the number of deals in which the hand is expected once, to the nearest whole. It is 0 for the zero Hand.
func (h Hand) OneIn() int64 {
	if h.Ways == 0 {
		return 0
	}
	return (h.Deals + h.Ways/2) / h.Ways
}

// rarer returns the less likely of two hands. One that the shoe could not deal loses to any other.
func rarer(a, b Hand) Hand {
	if b.OneIn() > a.OneIn() {
		return b
	}
	return a
}

const (
	suits = 4
	ranks = 13
	// tenRanks is how many ranks are worth ten: the 10 and the three pictures.
	tenRanks = 4
)

// shoe is a number of decks, which is also how many copies it has of each card.
type shoe int64

func (s shoe) ofRank() int64 { return suits * int64(s) }

func (s shoe) tens() int64 { return tenRanks * s.ofRank() }

// hand returns a kind that so many of the ordered draws of some cards make.
func (s shoe) hand(kind Kind, ways int64, drawn int) Hand {
	return Hand{Kind: kind, Ways: ways, Deals: draws(int64(s)*cards.DeckSize, drawn)}
}

// draws counts the ways to take so many of some cards, in order.
func draws(from int64, taken int) int64 {
	ways := int64(1)
	for gone := range int64(taken) {
		ways *= from - gone
	}
	return ways
}

// allShare reports whether some cards all have the same rank, suit or other trait.
func allShare[T comparable](hand []cards.Card, trait func(cards.Card) T) bool {
	for _, card := range hand {
		if trait(card) != trait(hand[0]) {
			return false
		}
	}
	return true
}
