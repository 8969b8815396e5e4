// Package cards has playing cards, a shoe, and a shuffle that players can verify.
package cards

import (
	"fmt"
	"strings"
)

// Rank runs from Ace (1) to King (13).
type Rank uint8

// The ranks that have a name rather than a number.
const (
	Ace   Rank = 1
	Ten   Rank = 10
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Suit is a card's suit.
type Suit uint8

// The suits, in the order of a new deck, which is also strongest first in niuniu.
const (
	Spades Suit = iota
	Hearts
	Clubs
	Diamonds
)

// DeckSize is the number of cards in a deck.
const DeckSize = 52

// MaxDecks is the most decks a shoe holds.
const MaxDecks = 8

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "SHCD"
)

// Card is a card's position in a new deck, 0 to 51.
type Card uint8

// New returns the card of a rank and suit.
func New(rank Rank, suit Suit) Card { return Card(uint8(suit)*13 + uint8(rank) - 1) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c%13) + 1 }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c / 13) }

// Value counts an ace as 1 and a picture card as 10.
func (c Card) Value() int { return int(min(c.Rank(), Ten)) }

// String returns the two-letter code, such as "AS" or "TD".
func (c Card) String() string { return string([]byte{rankLetters[c%13], suitLetters[c/13]}) }

// Parse reads two-letter codes separated by spaces.
func Parse(codes string) ([]Card, error) {
	var parsed []Card
	for code := range strings.FieldsSeq(strings.ToUpper(codes)) {
		rank, suit := strings.IndexByte(rankLetters, code[0]), strings.IndexByte(suitLetters, code[len(code)-1])
		if len(code) != 2 || rank < 0 || suit < 0 {
			return nil, fmt.Errorf("%q is not a card code such as AS or TD", code)
		}
		parsed = append(parsed, New(Rank(rank+1), Suit(suit)))
	}
	return parsed, nil
}

// Counts holds how many cards there are of each value: index 0 for aces, 9 for all tens.
type Counts [10]int

// FullShoe returns the counts of a new shoe.
func FullShoe(decks int) Counts {
	n := 4 * decks
	return Counts{n, n, n, n, n, n, n, n, n, 4 * n}
}

// Total returns the number of cards.
func (c Counts) Total() int {
	total := 0
	for _, n := range c {
		total += n
	}
	return total
}

// Pips returns the sum of the cards' values.
func (c Counts) Pips() int {
	pips := 0
	for i, n := range c {
		pips += (i + 1) * n
	}
	return pips
}

// CountValues counts some card values, where an ace is 1.
func CountValues(values ...int) (counts Counts) {
	for _, value := range values {
		counts[value-1]++
	}
	return counts
}
