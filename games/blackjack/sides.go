package blackjack

import (
	"croupier/games"
	"croupier/games/cards"
)

// The side bets, which Rules.Sides opens. Each needs a main bet, whose spot is empty.
const (
	// Pairs is Perfect Pairs, on a player's first two cards.
	Pairs games.Spot = "pairs"
	// Trio is 21+3, on those two and the dealer's upcard.
	Trio games.Spot = "trio"
)

// pattern is what a side bet's cards make. It is the bet's label in a view.
type pattern string

const (
	miss          pattern = "miss"
	perfectPair   pattern = "perfect"
	colouredPair  pattern = "coloured"
	mixedPair     pattern = "mixed"
	suitedTrips   pattern = "suited-trips"
	straightFlush pattern = "straight-flush"
	trips         pattern = "trips"
	straight      pattern = "straight"
	flush         pattern = "flush"
)

// pays returns how many stakes the pattern wins.
func (p pattern) pays() int64 {
	switch p {
	case miss:
		return -1
	case perfectPair:
		return 25
	case colouredPair:
		return 12
	case mixedPair:
		return 6
	default:
		// 21+3 pays the same on all its patterns.
		return 9
	}
}

func isRed(card cards.Card) bool { return card.Suit() == cards.Hearts || card.Suit() == cards.Diamonds }

func pairOf(a, b cards.Card) pattern {
	switch {
	case a.Rank() != b.Rank():
		return miss
	case a.Suit() == b.Suit():
		return perfectPair
	case isRed(a) == isRed(b):
		return colouredPair
	default:
		return mixedPair
	}
}

func trioOf(a, b, c cards.Card) pattern {
	suited := a.Suit() == b.Suit() && b.Suit() == c.Suit()
	alike := a.Rank() == b.Rank() && b.Rank() == c.Rank()
	inOrder := isStraight(a.Rank(), b.Rank(), c.Rank())
	switch {
	case alike && suited:
		return suitedTrips
	case alike:
		return trips
	case inOrder && suited:
		return straightFlush
	case inOrder:
		return straight
	case suited:
		return flush
	default:
		return miss
	}
}

// isStraight lets an ace be low or high, but not both at once.
func isStraight(a, b, c cards.Rank) bool {
	const aceHigh = 1<<cards.Queen | 1<<cards.King | 1<<cards.Ace
	ranks := 1<<a | 1<<b | 1<<c
	return ranks == 0b111<<min(a, b, c) || ranks == aceHigh
}

// sideBet is judged at the deal, so nothing that becomes of the hand can change it. It is paid with the round.
type sideBet struct {
	Spot  games.Spot  `json:"spot"`
	Stake games.Chips `json:"stake"`
	Made  pattern     `json:"made"`
}

func (b sideBet) view() games.Hand {
	wager := games.Wager{Spot: b.Spot, Amount: b.Stake}
	return games.Hand{Wager: wager, Label: string(b.Made), Net: b.Stake * games.Chips(b.Made.pays())}
}

func (s *seat) judgeSides(up cards.Card) {
	dealt := s.Hands[0].Cards
	for i := range s.Sides {
		if bet := &s.Sides[i]; bet.Spot == Pairs {
			bet.Made = pairOf(dealt[0], dealt[1])
		} else {
			bet.Made = trioOf(dealt[0], dealt[1], up)
		}
	}
}

// newSeat keeps every side bet that was taken, even if the rules have closed them since.
func newSeat(entry games.Entry) seat {
	s := seat{Player: entry.Player, Hands: []hand{{}}}
	for _, wager := range entry.Wagers {
		if wager.Spot == "" {
			s.Hands[0].Stake = wager.Amount
		} else {
			s.Sides = append(s.Sides, sideBet{Spot: wager.Spot, Stake: wager.Amount})
		}
	}
	return s
}
