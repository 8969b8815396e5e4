package baccarat_test

import (
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"croupier/games/baccarat"
	"croupier/games/cards"
)

func TestALookupPlaysEveryOrderOfRanksAsTheRulesDo(t *testing.T) {
	lookup := baccarat.NewLookup()
	ranks := make([]int, baccarat.MostCards)
	var next [baccarat.MostCards]cards.Card
	var player, banker [3]cards.Card
	for deal, deals := 0, combin.NewCartesianGenerator([]int{13, 13, 13, 13, 13, 13}); deals.Next(); deal++ {
		for at, rank := range deals.Product(ranks) {
			next[at] = cards.New(cards.Ace+cards.Rank(rank), cards.Suit(deal>>at%4))
		}
		drawn := 0
		draw := func() cards.Card {
			drawn++
			return next[drawn-1]
		}
		_, _, want := baccarat.Play(draw, player[:0], banker[:0])
		if got, taken := lookup.Play(&next); got != want || taken != drawn {
			t.Fatalf("%v is %08b in %d cards, want %08b in %d", next, got, taken, want, drawn)
		}
	}
}
