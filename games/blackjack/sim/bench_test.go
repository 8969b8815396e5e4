package sim

import (
	"fmt"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/simulate"
)

func BenchmarkThreads(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint(threads), func(b *testing.B) {
			plan := simulate.Plan{Rounds: 100_000_000, Threads: threads}
			b.ReportAllocs()
			for b.Loop() {
				Run(b.Context(), Config{Rules: blackjack.DefaultRules(), Strategy: Basic}, plan)
			}
			b.ReportMetric(float64(plan.Rounds)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mrounds/s")
		})
	}
}
