package coach

import (
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// overHoleCards averages something over what the hole card can be, which after a peek is nothing that makes
// a blackjack. The counts that it is given lack that card.
func overHoleCards(s blackjack.Situation, of func(hole int, rest cards.Counts) float64) float64 {
	var sum, ways float64
	for at, count := range s.Unseen {
		hole := at + 1
		if count == 0 || s.Peeked() && blackjack.Sum(s.Up, hole).Points() == 21 {
			continue
		}
		rest := s.Unseen
		rest[at]--
		sum += float64(count) * of(hole, rest)
		ways += float64(count)
	}
	return sum / max(ways, 1)
}

// BustChance is the chance that one more card takes the player's hand over 21.
func BustChance(s blackjack.Situation) float64 {
	total := blackjack.Sum(s.Hand...)
	return overHoleCards(s, func(_ int, rest cards.Counts) float64 {
		busting := 0
		for at, count := range rest {
			if total.Add(at+1).Points() > 21 {
				busting += count
			}
		}
		return float64(busting) / float64(max(rest.Total(), 1))
	})
}

// DealerBustChance is the chance that the dealer goes over 21 if the player stands.
func DealerBustChance(s blackjack.Situation) float64 {
	return overHoleCards(s, func(hole int, rest cards.Counts) float64 {
		return dealerBusts(s.Rules, blackjack.Sum(s.Up, hole), rest)
	})
}

func dealerBusts(rules blackjack.Rules, total blackjack.Total, shoe cards.Counts) (chance float64) {
	if total.Points() > 21 {
		return 1
	}
	for at, count := range shoe {
		if count > 0 && rules.DealerHits(total) {
			rest := shoe
			rest[at]--
			chance += float64(count) / float64(shoe.Total()) * dealerBusts(rules, total.Add(at+1), rest)
		}
	}
	return chance
}
