// Package blackjack is a multi-seat blackjack table with a lasting shoe.
//
// The packages below it hold the mathematics: strategy (charts), count (card counting),
// exact (the analyzer), sim (simulation) and learn (self-taught play).
package blackjack

import (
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

// AceRule is what a split ace may do once it has its second card.
type AceRule string

// The zero AceRule gives it that card alone. AcesDouble allows hitting too, and doubling as for any split hand.
const (
	AcesHit    AceRule = "hit"
	AcesDouble AceRule = "double"
)

// EarlyRule is the upcards against which a hand may be surrendered before the dealer checks for blackjack.
type EarlyRule string

// The zero EarlyRule is no early surrender.
const (
	EarlyAgainstAll EarlyRule = "all"
	EarlyUpToTen    EarlyRule = "ten"
)

// Rules are a table's variable rules. Unless they say otherwise the dealer peeks, any two cards may be doubled,
// and aces split once and get one card each. They are valid if every field is within its range.
type Rules struct {
	// Decks is from 1 to cards.MaxDecks.
	Decks int `json:"decks"`
	// Penetration is the percentage of the shoe at which the round is the last.
	Penetration      int  `json:"penetration"`
	HitSoft17        bool `json:"hit_soft17,omitempty"`
	SixToFive        bool `json:"six_to_five,omitempty"`
	DoubleAfterSplit bool `json:"das,omitempty"`
	// Hands is the most hands that splitting may make.
	Hands         int  `json:"hands"`
	LateSurrender bool `json:"surrender,omitempty"`
	// EarlySurrender cannot be combined with LateSurrender.
	EarlySurrender EarlyRule `json:"early_surrender,omitempty"`
	// NoHole has the dealer take a second card only after the players, so a blackjack takes doubles and splits too.
	NoHole bool `json:"no_hole,omitempty"`
	// DoubleFrom, if set to 9 or 10, allows doubling only on hard totals from there to 11.
	DoubleFrom  int     `json:"double_from,omitempty"`
	ResplitAces bool    `json:"resplit_aces,omitempty"`
	SplitAces   AceRule `json:"split_aces,omitempty"`
	// NaturalPays, if set to 1 or 2, is how many bets a blackjack pays. It cannot be combined with SixToFive.
	NaturalPays int `json:"natural_pays,omitempty"`
	// Charlie, if set to 5, 6 or 7, is how many cards win at once without busting.
	Charlie int `json:"charlie,omitempty"`
	// Sides opens the side bets.
	Sides bool `json:"sides,omitempty"`
}

// DefaultRules are six decks, dealer stands on soft 17, 3:2, double after split, no surrender.
func DefaultRules() Rules {
	return Rules{Decks: 6, Penetration: 75, DoubleAfterSplit: true, Hands: MaxHands}
}

// NaturalTenths returns what a blackjack pays, in tenths of the bet.
func (r Rules) NaturalTenths() int {
	switch {
	case r.NaturalPays > 0:
		return 10 * r.NaturalPays
	case r.SixToFive:
		return 12
	default:
		return 15
	}
}

// Cut returns the most cards that may have been dealt when a round starts. That is just short of the penetration.
func (r Rules) Cut() int { return (r.Decks*cards.DeckSize*r.Penetration - 1) / 100 }

// DealerHits reports whether the dealer draws to a total.
func (r Rules) DealerHits(total Total) bool {
	return total.Points() < 17 || r.HitSoft17 && total.Points() == 17 && total.Soft()
}

// PeeksLate reports whether the dealer has a hole card, and waits for the players' first moves before checking it.
func (r Rules) PeeksLate() bool { return r.EarlySurrender != "" && !r.NoHole }

// peeksLateUnder is PeeksLate for one upcard. The dealer does not wait for a surrender that the rules do not offer.
func (r Rules) peeksLateUnder(up cards.Card) bool {
	return r.PeeksLate() && (r.EarlySurrender == EarlyAgainstAll || up.Rank() != cards.Ace)
}
