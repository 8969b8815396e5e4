package rare

import (
	"slices"

	"croupier/games/blackjack"
	"croupier/games/cards"
)

// The uncommon hands of blackjack.
const (
	Natural       Kind = "natural"
	SuitedNatural Kind = "suited-natural"
	// SpadeNatural is the ace and the jack of spades.
	SpadeNatural Kind = "spade-natural"
	// TwoNaturals is the player's blackjack and the dealer's.
	TwoNaturals         Kind = "two-naturals"
	SixSevenEight       Kind = "six-seven-eight"
	SuitedSixSevenEight Kind = "suited-six-seven-eight"
	Sevens              Kind = "sevens"
	SuitedSevens        Kind = "suited-sevens"
)

// Blackjack returns the rarest kind that a player's unsplit hand is. The chance of a kind includes those that are
// special cases of it, and that of three cards takes the third to be drawn.
func Blackjack(decks int, own, dealer []cards.Card) Hand {
	switch {
	case isNatural(own):
		return shoe(decks).natural(own, dealer)
	case len(own) == 3 && blackjack.TotalOf(own).Hard == 21:
		return shoe(decks).threeCards(own)
	default:
		return Hand{}
	}
}

func isNatural(hand []cards.Card) bool {
	return len(hand) == 2 && blackjack.TotalOf(hand).Points() == 21
}

func (s shoe) natural(own, dealer []cards.Card) Hand {
	const orders = 2
	aces, tens, copies := s.ofRank(), s.tens(), int64(s)
	found := s.hand(Natural, orders*aces*tens, 2)
	if allShare(own, cards.Card.Suit) {
		found = rarer(found, s.hand(SuitedNatural, orders*aces*tens/suits, 2))
	}
	if slices.Contains(own, cards.New(cards.Ace, cards.Spades)) && slices.Contains(own, cards.New(cards.Jack, cards.Spades)) {
		found = rarer(found, s.hand(SpadeNatural, orders*copies*copies, 2))
	}
	if isNatural(dealer) {
		found = rarer(found, s.hand(TwoNaturals, orders*orders*draws(aces, 2)*draws(tens, 2), 4))
	}
	return found
}

// threeCards is for a hard 21.
func (s shoe) threeCards(own []cards.Card) Hand {
	const orders = 6
	ofRank, copies := s.ofRank(), int64(s)
	var plain, suited Hand
	switch min(own[0].Rank(), own[1].Rank(), own[2].Rank()) {
	case 7:
		plain = s.hand(Sevens, draws(ofRank, 3), 3)
		suited = s.hand(SuitedSevens, suits*draws(copies, 3), 3)
	case 6:
		if max(own[0].Rank(), own[1].Rank(), own[2].Rank()) == 8 {
			plain = s.hand(SixSevenEight, orders*ofRank*ofRank*ofRank, 3)
			suited = s.hand(SuitedSixSevenEight, orders*suits*copies*copies*copies, 3)
		}
	}
	if allShare(own, cards.Card.Suit) {
		return rarer(plain, suited)
	}
	return plain
}
