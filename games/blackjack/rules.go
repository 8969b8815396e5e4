// Package blackjack is a multi-seat blackjack table with a lasting shoe.
//
// The packages below it hold the mathematics: strategy (charts), count (card counting),
// exact (the analyzer), sim (simulation) and learn (Q-learning).
package blackjack

import (
	"errors"

	"croupier/games"
	"croupier/games/cards"
)

// The moves of a blackjack player.
const (
	Hit       games.Move = "hit"
	Stand     games.Move = "stand"
	Double    games.Move = "double"
	Split     games.Move = "split"
	Surrender games.Move = "surrender"
	Insure    games.Move = "insure"
	Decline   games.Move = "decline"
)

// The ranges of the numeric rules.
const (
	MinPenetration = 25
	MaxPenetration = 90
	MinHands       = 2
	MaxHands       = 4
)

// Rules are a table's variable rules. In every variant the dealer peeks, any two cards may be doubled,
// and aces split once and get one card each.
type Rules struct {
	Decks int `json:"decks"`
	// Penetration is the percentage of the shoe after which the round is the last.
	Penetration      int  `json:"penetration"`
	HitSoft17        bool `json:"hit_soft17,omitempty"`
	SixToFive        bool `json:"six_to_five,omitempty"`
	DoubleAfterSplit bool `json:"das,omitempty"`
	// Hands is the most hands that splitting may make.
	Hands         int  `json:"hands"`
	LateSurrender bool `json:"surrender,omitempty"`
}

// DefaultRules are six decks, dealer stands on soft 17, 3:2, double after split, no surrender.
func DefaultRules() Rules {
	return Rules{Decks: 6, Penetration: 75, DoubleAfterSplit: true, Hands: MaxHands}
}

// Validate reports a rule outside its range.
func (r Rules) Validate() error {
	switch {
	case r.Decks < 1 || r.Decks > cards.MaxDecks:
		return errors.New("blackjack: decks must be 1 to 8")
	case r.Penetration < MinPenetration || r.Penetration > MaxPenetration:
		return errors.New("blackjack: penetration must be 25 to 90")
	case r.Hands < MinHands || r.Hands > MaxHands:
		return errors.New("blackjack: hands must be 2 to 4")
	}
	return nil
}

// NaturalTenths returns what a blackjack pays, in tenths of the bet.
func (r Rules) NaturalTenths() int {
	if r.SixToFive {
		return 12
	}
	return 15
}

// Cut returns the most cards that may have been dealt when a round starts.
func (r Rules) Cut() int { return r.Decks * cards.DeckSize * r.Penetration / 100 }

// DealerHits reports whether the dealer draws to a total.
func (r Rules) DealerHits(total Total) bool {
	return total.Points() < 17 || r.HitSoft17 && total.Points() == 17 && total.Soft()
}
