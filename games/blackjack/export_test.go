package blackjack

import "croupier/games"

// SideWays returns how many ways a new shoe makes each of a side bet's patterns, and what each pays. As is usual,
// a pair's cards are counted in either order and a trio's in none.
func SideWays(spot games.Spot, decks int) (counts, pays map[string]int64) {
	counted, orders := fullStock(decks).pairWays(), int64(2)
	if spot == Trio {
		counted, orders = fullStock(decks).trioWays(), 1
	}
	counts, pays = map[string]int64{}, map[string]int64{}
	for made, count := range counted {
		counts[string(made)] = count * orders
		pays[string(made)] = made.pays()
	}
	return counts, pays
}
