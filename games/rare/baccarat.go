package rare

import (
	"slices"
	"sync"

	"croupier/games/baccarat"
	"croupier/games/cards"
)

// The uncommon coups of baccarat.
const (
	// Dragon and Panda are the coups on which baccarat.Dragon7 and baccarat.Panda8 win.
	Dragon Kind = "dragon"
	Panda  Kind = "panda"
	// TwoNines is a tie of two cards each, on 9.
	TwoNines Kind = "two-nines"
	// TwoPairs is both hands opening with a pair, and FourAlike with pairs of one rank.
	TwoPairs  Kind = "two-pairs"
	FourAlike Kind = "four-alike"
	// SixTens is six cards that are each worth nothing.
	SixTens Kind = "six-tens"
)

// Baccarat returns the rarest kind that a coup is. The chance of a kind includes those that are special cases of it.
func Baccarat(decks int, player, banker []cards.Card) (found Hand) {
	s := shoe(decks)
	playerPoints, bankerPoints := baccarat.Points(player), baccarat.Points(banker)
	switch {
	case len(banker) == 3 && bankerPoints == 7 && playerPoints < 7:
		odds := oddsOf(decks)
		found = Hand{Kind: Dragon, Ways: odds.Ways(baccarat.Dragon7), Deals: odds.Total}
	case len(player) == 3 && playerPoints == 8 && bankerPoints < 8:
		odds := oddsOf(decks)
		found = Hand{Kind: Panda, Ways: odds.Ways(baccarat.Panda8), Deals: odds.Total}
	case len(player)+len(banker) == 4 && playerPoints == 9 && bankerPoints == 9:
		found = s.hand(TwoNines, s.twoNines(), 4)
	case allTens(player) && allTens(banker):
		found = s.hand(SixTens, draws(s.tens(), 6), 6)
	}
	if allShare(player[:2], cards.Card.Rank) && allShare(banker[:2], cards.Card.Rank) {
		alike, pair := ranks*draws(s.ofRank(), 4), draws(s.ofRank(), 2)
		found = rarer(found, s.hand(TwoPairs, alike+draws(ranks, 2)*pair*pair, 4))
		if player[0].Rank() == banker[0].Rank() {
			found = rarer(found, s.hand(FourAlike, alike, 4))
		}
	}
	return found
}

func allTens(hand []cards.Card) bool {
	return !slices.ContainsFunc(hand, func(card cards.Card) bool { return card.Value() < 10 })
}

// twoNines counts the draws of four cards whose first two and last two each make 9. Two cards that make 9 never have the
// same points, so the second hand is short of a card only where it is made of the same points as the first.
func (s shoe) twoNines() (ways int64) {
	const orders = 2
	// The two cards are worth 0 and 9, 1 and 8, 2 and 7, 3 and 6, or 4 and 5.
	lower := [...]int64{s.tens(), s.ofRank(), s.ofRank(), s.ofRank(), s.ofRank()}
	higher := s.ofRank()
	for first := range lower {
		for second := range lower {
			seconds := lower[second] * higher
			if second == first {
				seconds = (lower[second] - 1) * (higher - 1)
			}
			ways += orders * lower[first] * higher * orders * seconds
		}
	}
	return ways
}

// fullShoes holds the *baccarat.Odds of each number of decks, since a round should not wait for them to be counted.
var fullShoes sync.Map

func oddsOf(decks int) *baccarat.Odds {
	odds, known := fullShoes.Load(decks)
	if !known {
		counted, _ := baccarat.Enumerate(baccarat.FullShoe(decks)) // It fails only on a shoe that no table has.
		odds, _ = fullShoes.LoadOrStore(decks, &counted)
	}
	return odds.(*baccarat.Odds)
}
