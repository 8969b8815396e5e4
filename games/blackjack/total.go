package blackjack

import "croupier/games/cards"

// Total is the sum of a hand.
type Total struct {
	// Hard counts every ace as 1.
	Hard int
	Ace  bool
}

// Sum totals card values, where an ace is 1.
func Sum(values ...int) Total { return Hold(values...).Total }

// TotalOf totals cards.
func TotalOf(hand []cards.Card) Total { return holdingOf(hand).Total }

// Add returns the total with one more card.
func (t Total) Add(value int) Total { return Total{Hard: t.Hard + value, Ace: t.Ace || value == 1} }

// Soft reports whether an ace counts as 11.
func (t Total) Soft() bool { return t.Ace && t.Hard <= 11 }

// Points returns the best total, which is over 21 for a bust hand.
func (t Total) Points() int {
	if t.Soft() {
		return t.Hard + 10
	}
	return t.Hard
}
