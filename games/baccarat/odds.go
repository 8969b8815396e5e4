package baccarat

import (
	"errors"
	"math"
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// Ranks counts a shoe's cards of each rank, aces first.
type Ranks [13]int

// FullShoe returns the counts of a new shoe.
func FullShoe(decks int) Ranks {
	var ranks Ranks
	for i := range ranks {
		ranks[i] = 4 * decks
	}
	return ranks
}

// Odds counts the ordered six-card deals of a shoe.
type Odds struct {
	Cards int
	Total int64

	// coups counts the deals by how they end, apart from pairs, and pairs those in which a given hand is one.
	coups coupCounts
	pairs int64
}

type coupCounts [math.MaxUint8 + 1]int64

// endings counts the deals by as much of their coups as a spot depends on.
func (o Odds) endings(spot games.Spot) coupCounts {
	if spot == BankerPair || spot == PlayerPair {
		return coupCounts{0: o.Total - o.pairs, bankerPaired | playerPaired: o.pairs}
	}
	return o.coups
}

// Ways returns the number of deals on which a spot wins.
func (o Odds) Ways(spot games.Spot) (wins int64) {
	for coup, deals := range o.endings(spot) {
		if Coup(coup).Wins(spot) {
			wins += deals
		}
	}
	return wins
}

// Probability returns the chance that a spot wins.
func (o Odds) Probability(spot games.Spot) float64 { return float64(o.Ways(spot)) / float64(o.Total) }

// Enumerate counts every deal of a shoe of 6 to 416 cards.
func Enumerate(shoe Ranks) (Odds, error) {
	var e enumeration
	for i, n := range shoe {
		e.left[min(i+1, 10)%10] += int64(n)
		e.Cards += n
		e.pairs += int64(n * (n - 1))
	}
	if e.Cards < 6 || e.Cards > cards.MaxDecks*cards.DeckSize || slices.Min(shoe[:]) < 0 {
		return Odds{}, errors.New("baccarat: a shoe has 6 to 416 cards")
	}
	n := int64(e.Cards)
	e.pairs *= (n - 2) * (n - 3) * (n - 4) * (n - 5)
	e.twoCards(1, func(player int, ways int64) {
		e.twoCards(ways, func(banker int, ways int64) { e.finish(player, banker, ways) })
	})
	for _, deals := range e.coups {
		e.Total += deals
	}
	return e.Odds, nil
}

type enumeration struct {
	Odds
	// left counts the cards by their points.
	left [10]int64
}

// twoCards visits each unordered pair of point values, with those cards out of the shoe.
func (e *enumeration) twoCards(ways int64, visit func(points int, ways int64)) {
	for low := range 10 {
		lowWays := ways * e.left[low]
		e.left[low]--
		for high := low; high < 10; high++ {
			pairWays := lowWays * e.left[high]
			if high != low {
				pairWays *= 2
			}
			if pairWays > 0 {
				e.left[high]--
				visit((low+high)%10, pairWays)
				e.left[high]++
			}
		}
		e.left[low]++
	}
}

// finish deals the last two of the six cards. One that is not needed can be any card.
func (e *enumeration) finish(player, banker int, ways int64) {
	fifths := int64(e.Cards - 4)
	switch {
	case max(player, banker) >= 8:
		e.coups[judge(total{player, 2}, total{banker, 2})] += ways * fifths * (fifths - 1)
	case player > 5:
		e.bankerTurn(total{player, 2}, banker, stood, ways*(fifths-1), fifths)
	default:
		for third, n := range e.left {
			e.left[third]--
			e.bankerTurn(total{(player + third) % 10, 3}, banker, third, ways*n, fifths-1)
			e.left[third]++
		}
	}
}

func (e *enumeration) bankerTurn(player total, banker, third int, ways, cardsLeft int64) {
	if !bankerDraws(banker, third) {
		e.coups[judge(player, total{banker, 2})] += ways * cardsLeft
		return
	}
	for drawn, n := range e.left {
		e.coups[judge(player, total{(banker + drawn) % 10, 3})] += ways * n
	}
}
