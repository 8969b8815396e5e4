package learn_test

import (
	"fmt"
	"math"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
)

func BenchmarkDefault(b *testing.B) {
	rules := blackjack.DefaultRules()
	worst := 0.0
	for seed := uint64(0); b.Loop(); seed++ {
		result := learn.Run(b.Context(), learn.Config{Rules: rules, Hands: learn.DefaultHands, Seed: seed})
		worst = max(worst, pointsShort(rules, result))
	}
	b.ReportMetric(worst, "worst-points-short")
}

// BenchmarkNetwork also reports how many of the analyzer's best plays were found, and their indices' mean error.
func BenchmarkNetwork(b *testing.B) {
	const best = 20
	rules := blackjack.DefaultRules()
	derived := exact.Indices(rules, count.HiLo()).Plays[:best]
	for seed := range uint64(3) {
		b.Run(fmt.Sprint("seed=", seed), func(b *testing.B) {
			var result learn.NetworkResult
			for b.Loop() {
				result = learn.RunNetwork(b.Context(), learn.Config{Rules: rules, Hands: learn.DefaultHands, Seed: seed})
			}
			var found, errors float64
			for _, match := range learn.Compare(result.Plays, derived)[:best] {
				if match.Found != nil {
					found++
					errors += math.Abs(match.Found.Index - match.Derived.Index)
				}
			}
			b.ReportMetric(pointsShort(rules, result.Result), "points-short")
			b.ReportMetric(found, "plays-found")
			b.ReportMetric(errors/found, "index-error")
		})
	}
}
