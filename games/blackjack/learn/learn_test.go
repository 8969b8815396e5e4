package learn_test

import (
	"context"
	"fmt"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
)

func ExampleRun() {
	result := learn.Run(context.Background(), learn.Config{Rules: blackjack.DefaultRules(), Hands: 1_000_000, Seed: 1})
	fmt.Println("11 against 6:", result.Chart.Hard[11][6].Code())
	// Output: 11 against 6: D
}

func TestLearnerComesCloseToBasicStrategy(t *testing.T) {
	for _, rules := range []blackjack.Rules{blackjack.DefaultRules(), {Decks: 1, Penetration: 75, Hands: 2, HitSoft17: true, LateSurrender: true}} {
		t.Run(fmt.Sprint(rules.Decks), func(t *testing.T) {
			t.Parallel()
			result := learn.Run(t.Context(), learn.Config{Rules: rules, Hands: learn.DefaultHands, Seed: 1})
			basic := &exact.BasicStrategy(rules).Chart
			first, last, target := result.Curve[0], result.Curve[len(result.Curve)-1], exact.ChartEV(rules, basic)
			if first.EV > -0.05 || last.EV < target-0.001 || last.Hands != learn.DefaultHands || result.Chart.Agreement(basic) < 0.94 {
				t.Errorf("from %+v to %+v, against %v; agreement %v", first, last, target, result.Chart.Agreement(basic))
			}
		})
	}
}

func BenchmarkDefault(b *testing.B) {
	rules := blackjack.DefaultRules()
	target, worst := exact.ChartEV(rules, &exact.BasicStrategy(rules).Chart), 0.0
	for seed := uint64(0); b.Loop(); seed++ {
		curve := learn.Run(b.Context(), learn.Config{Rules: rules, Hands: learn.DefaultHands, Seed: seed}).Curve
		worst = max(worst, target-curve[len(curve)-1].EV)
	}
	b.ReportMetric(100*worst, "worst-points-short")
}
