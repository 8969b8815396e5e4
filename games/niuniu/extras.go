package niuniu

import (
	"slices"

	"croupier/games/cards"
)

func (c Class) isExtra() bool {
	return c == Straight || c == Flush || c == FullHouse || c == StraightFlush
}

// promote makes a hand the extra class that it fits, if that beats the class that it has.
func (h *Hand) promote() {
	sorted := h.Cards
	slices.SortFunc(sorted[:], compareCards)
	class := extraClass(sorted)
	if class <= h.Class {
		return
	}
	h.Class = class
	h.Cards = sorted
	h.Lead = 0
	if class == FullHouse {
		if h.Cards[0].Rank() != h.Cards[2].Rank() {
			slices.Reverse(h.Cards[:])
		}
		h.Lead = 3
		h.Top = h.Cards[0]
	}
}

// extraClass returns NoBull for cards that fit no extra class. The ace is low only.
func extraClass(sorted [HandSize]cards.Card) Class {
	straight, flush, ranks := true, true, 1
	for at, card := range sorted[1:] {
		before := sorted[at]
		straight = straight && card.Rank() == before.Rank()+1
		flush = flush && card.Suit() == before.Suit()
		if card.Rank() != before.Rank() {
			ranks++
		}
	}
	switch {
	case straight && flush:
		return StraightFlush
	case ranks == 2 && sorted[1].Rank() != sorted[3].Rank():
		return FullHouse
	case flush:
		return Flush
	case straight:
		return Straight
	default:
		return NoBull
	}
}
