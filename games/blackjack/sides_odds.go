package blackjack

import "croupier/games/cards"

// SideEVs are what the side bets win on average, as a share of their stakes.
type SideEVs struct{ Pairs, Trio float64 }

// SideEVs returns the side bets' exact values on the first round of a shoe.
func (r Rules) SideEVs() SideEVs { return fullStock(r.Decks).values() }

// SideEVs returns the side bets' exact values on the next round, going by the cards that have been face up.
func (t *Table) SideEVs() SideEVs {
	if !t.Cards.InUse() || t.ShuffleDue() {
		return t.Rules.SideEVs()
	}
	var unseen stock
	for _, card := range t.Cards.Undealt {
		unseen[card]++
	}
	if live := t.Live; live != nil && !t.Rules.NoHole && live.HoleShoe == t.Cards.Shuffles {
		unseen[live.Dealer[1]]++
	}
	return unseen.values()
}

// stock counts the copies of each card, since side bets go by suit and rank and not by value.
type stock [cards.DeckSize]int64

func fullStock(decks int) *stock {
	full := new(stock)
	for card := range full {
		full[card] = int64(decks)
	}
	return full
}

func (s *stock) values() SideEVs { return SideEVs{Pairs: s.pairWays().ev(), Trio: s.trioWays().ev()} }

// ways counts the sets of cards that make each pattern.
type ways map[pattern]int64

func (w ways) ev() float64 {
	var won, total int64
	for made, count := range w {
		won += count * made.pays()
		total += count
	}
	return float64(won) / float64(total)
}

// twos counts the ways to take both cards, which may be copies of one.
func (s *stock) twos(a, b cards.Card) int64 {
	if a == b {
		return s[a] * (s[a] - 1) / 2
	}
	return s[a] * s[b]
}

// threes is the same for three cards in rising order.
func (s *stock) threes(a, b, c cards.Card) int64 {
	switch {
	case a == c:
		return s[a] * (s[a] - 1) * (s[a] - 2) / 6
	case b == c:
		return s[a] * s.twos(b, c)
	default:
		return s.twos(a, b) * s[c]
	}
}

func (s *stock) pairWays() ways {
	counted := ways{}
	for a := range cards.Card(cards.DeckSize) {
		for b := a; b < cards.DeckSize; b++ {
			counted[pairOf(a, b)] += s.twos(a, b)
		}
	}
	return counted
}

func (s *stock) trioWays() ways {
	counted := ways{}
	for a := range cards.Card(cards.DeckSize) {
		for b := a; b < cards.DeckSize; b++ {
			for c := b; c < cards.DeckSize; c++ {
				counted[trioOf(a, b, c)] += s.threes(a, b, c)
			}
		}
	}
	return counted
}
