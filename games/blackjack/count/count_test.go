package count_test

import (
	"fmt"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

func Example() {
	seen := cards.Counts{0, 3, 3, 3, 3, 3, 1, 0, 1, 3} // aces first, tens last
	running := count.HiLo().Running(seen)
	trueCount := count.True(running, 6*cards.DeckSize-seen.Total())
	fmt.Printf("running %d, true %.2f, bet %d units; Omega II %d\n", running, trueCount, count.DefaultRamp().Units(trueCount), count.OmegaII().Running(seen))
	// Output: running 12, true 2.14, bet 4 units; Omega II 18
}

func TestRamp(t *testing.T) {
	for trueCount, want := range map[float64]int{-9: 1, 0.99: 1, 1: 2, 1.99: 2, 2: 4, 3: 8, 4.99: 8, 5: 12, 40: 12} {
		if got := count.DefaultRamp().Units(trueCount); got != want {
			t.Errorf("true count %v: %d units, want %d", trueCount, got, want)
		}
	}
}

func TestIndexPlays(t *testing.T) {
	for _, c := range []struct {
		first, second, up, trueCount int
		surrender                    bool
		want                         games.Move
	}{
		{10, 6, 10, 0, false, blackjack.Stand}, {10, 6, 10, -1, false, blackjack.Hit},
		{10, 6, 10, 9, true, blackjack.Surrender}, {8, 8, 10, 9, false, blackjack.Split},
		{10, 5, 10, -1, true, blackjack.Hit}, {10, 4, 10, 3, true, blackjack.Surrender},
		{10, 2, 4, -1, false, blackjack.Hit}, {10, 10, 6, 4, false, blackjack.Split}, {10, 10, 6, 3, false, blackjack.Stand},
		{5, 5, 10, 4, false, blackjack.Double}, {6, 5, 1, 0, false, blackjack.Hit},
	} {
		rules := blackjack.DefaultRules()
		rules.LateSurrender = c.surrender
		situation, _ := blackjack.NewSituation(rules, cards.FullShoe(6), []int{c.first, c.second}, c.up)
		if got := count.Deviate(&exact.BasicStrategy(rules).Chart, rules, c.trueCount).Play(situation); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
