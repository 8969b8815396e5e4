// Package niuniu is the game of 斗牛: its hands, their exact counts, and a table with four modes.
package niuniu

import (
	"cmp"
	"strconv"

	"croupier/games/cards"
)

// HandSize is the number of cards in a hand.
const HandSize = 5

// Class is a kind of hand. A higher class beats a lower one; 1 to 9 are the bulls of those numbers.
type Class int

// NoBull is the weakest class.
const NoBull Class = 0

// The classes above the numbered bulls. The straights, the flushes and the full house count only under Rules.Extras.
const (
	BullBull Class = 10 + iota
	Straight
	FiveFlower
	Flush
	FullHouse
	Bomb
	FiveSmall
	StraightFlush
	classCount
)

// String returns the class's id, such as "bull-7" or "five-small".
func (c Class) String() string {
	switch {
	case c == NoBull:
		return "no-bull"
	case c < BullBull:
		return "bull-" + strconv.Itoa(int(c))
	default:
		return [...]string{"bull-bull", "straight", "five-flower", "flush", "full-house", "bomb", "five-small", "straight-flush"}[c-BullBull]
	}
}

// Mode says who plays against whom.
type Mode string

// The banker modes.
const (
	// House has each player against the house.
	House Mode = "house"
	// Pot has the best hand collect from all the others.
	Pot Mode = "pot"
	// Grab has the players bid to be banker after seeing four cards.
	Grab Mode = "grab"
	// Crowd deals a hand to each of four spots, which anyone may back against the house.
	Crowd Mode = "crowd"
)

// Rules are a table's variable rules.
type Rules struct {
	// Banker is the mode of a round whose opening bet names none.
	Banker Mode `json:"banker"`
	// SmallUnder5 also requires every card of a five-small to be under 5.
	SmallUnder5 bool `json:"small_under5,omitempty"`
	// FlowerFaces keeps the 10s out of a five-flower.
	FlowerFaces bool `json:"flower_faces,omitempty"`
	// Extras adds the straight, the flush, the full house and the straight flush.
	Extras bool `json:"extras,omitempty"`
	// Pays sets the multipliers.
	Pays PayTable `json:"pays,omitempty"`
}

// DefaultRules play against the house, with the wider five-small and five-flower.
func DefaultRules() Rules { return Rules{Banker: House} }

// Hand is five cards, classified.
type Hand struct {
	Class Class
	// Cards starts with the four of a bomb, the three of a full house, or the three that make a bull.
	Cards [HandSize]cards.Card
	// Lead is how many cards that is: 4, 3 or 0.
	Lead int
	// Top decides between hands of one class: a card of a bomb's four or a full house's three, or else the highest card.
	Top cards.Card
}

// FourBomb reports whether the hand is a 四炸: a bomb whose fifth card is worth 10.
func (h Hand) FourBomb() bool { return h.Class == Bomb && h.Cards[4].Value() == 10 }

// Classify names a hand.
func (r Rules) Classify(five [HandSize]cards.Card) Hand {
	hand := Hand{Cards: five, Top: five[0]}
	var ofRank [cards.King + 1]int
	sum, lowest := 0, cards.King
	for _, card := range five {
		ofRank[card.Rank()]++
		sum += card.Value()
		lowest = min(lowest, card.Rank())
		if compareCards(card, hand.Top) > 0 {
			hand.Top = card
		}
	}
	switch {
	case sum <= 10 && (!r.SmallUnder5 || hand.Top.Rank() < 5):
		hand.Class = FiveSmall
	case ofRank[five[0].Rank()] == 4 || ofRank[five[1].Rank()] == 4:
		for i, card := range five {
			if ofRank[card.Rank()] == 1 {
				hand.moveToEnd(i)
			}
		}
		hand.Class = Bomb
		hand.Lead = 4
		hand.Top = hand.Cards[0]
	case lowest > cards.Ten || lowest == cards.Ten && !r.FlowerFaces:
		hand.Class = FiveFlower
		hand.Lead = 3
	default:
		hand.findBull(sum)
	}
	if r.Extras {
		hand.promote()
	}
	return hand
}

// findBull looks for two cards that end in the same digit as all five, leaving three that total a multiple of ten.
func (h *Hand) findBull(sum int) {
	for second := HandSize - 1; second > 0; second-- {
		for first := second - 1; first >= 0; first-- {
			if (sum-h.Cards[first].Value()-h.Cards[second].Value())%10 == 0 {
				h.moveToEnd(first)
				h.moveToEnd(second - 1)
				h.Class = Class((sum-1)%10 + 1)
				h.Lead = 3
				return
			}
		}
	}
}

func (h *Hand) moveToEnd(at int) {
	card := h.Cards[at]
	copy(h.Cards[at:], h.Cards[at+1:])
	h.Cards[HandSize-1] = card
}

const suits = 4

// strength orders the cards from 0 to 51, by rank and then by suit.
func strength(card cards.Card) int {
	return int(card.Rank()-cards.Ace)*suits + int(cards.Diamonds-card.Suit())
}

func compareCards(a, b cards.Card) int { return cmp.Compare(strength(a), strength(b)) }

// Compare is positive if a beats b and negative if b beats a. Two hands from one deck never tie.
func Compare(a, b Hand) int {
	return cmp.Or(cmp.Compare(a.Class, b.Class), compareCards(a.Top, b.Top))
}
