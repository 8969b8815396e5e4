package count_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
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
		{10, 6, 10, 9, true, blackjack.Surrender}, {8, 8, 10, 4, false, blackjack.Split},
		{10, 5, 10, -1, true, blackjack.Hit}, {10, 4, 10, 3, true, blackjack.Surrender},
		{10, 2, 4, -1, false, blackjack.Hit}, {10, 10, 6, 4, false, blackjack.Split}, {10, 10, 6, 3, false, blackjack.Stand},
		{5, 5, 10, 4, false, blackjack.Double}, {6, 5, 1, 0, false, blackjack.Hit},
	} {
		rules := blackjack.DefaultRules()
		rules.LateSurrender = c.surrender
		situation, _ := blackjack.NewSituation(rules, cards.FullShoe(6), []int{c.first, c.second}, c.up)
		// The counts are rounded down, so each stands for the middle of its range.
		chart := exact.Indices(rules, count.HiLo()).Chart(float64(c.trueCount) + 0.5)
		if got := chart.Play(situation); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestAGradedRampRunsFromOneBetToTheOther(t *testing.T) {
	for spread, want := range map[[2]int]count.Ramp{{1, 12}: {1, 2, 5, 7, 10, 12}, {5, 5}: {5, 5, 5, 5, 5, 5}} {
		if got := count.GradedRamp(spread[0], spread[1]); !slices.Equal(got, want) {
			t.Errorf("%v: %v, want %v", spread, got, want)
		}
	}
}

func TestKOGoesByARunningCountThatEndsAtFour(t *testing.T) {
	ko := count.Systems()[1]
	for decks, start := range map[int]float64{1: 0, 2: -4, 6: -20, 8: -28} {
		if first, last := ko.Count(cards.Counts{}, decks), ko.Count(cards.FullShoe(decks), decks); first != start || last != 4 {
			t.Errorf("%d decks: from %v to %v", decks, first, last)
		}
		if step := gametest.Step(ko.System, 4, decks); step != 4 || gametest.Step(ko.System, ko.CountAt(1, decks), decks) != 1 {
			t.Errorf("%d decks: the pivot is step %v", decks, step)
		}
	}
}

func TestCustomTagsMustBeHalvesAndDiffer(t *testing.T) {
	for tags, want := range map[[10]float64]error{{0.3}: count.ErrBadTag, {13}: count.ErrBadTag, {}: count.ErrSameTags, {0.5}: nil} {
		if _, err := count.Custom(tags); !errors.Is(err, want) {
			t.Errorf("%v: %v", tags, err)
		}
	}
}
