package sim

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"croupier/games/blackjack"
	"croupier/games/simulate"
)

// BenchmarkShoe reports the cost of shuffling and playing a shoe, in standard-library shuffles of its cards.
// The two are timed turn about, so that a busy machine slows both alike.
func BenchmarkShoe(b *testing.B) {
	for _, strategy := range Strategies() {
		b.Run(string(strategy), func(b *testing.B) {
			p := &player{method: newMethod(Config{Rules: blackjack.DefaultRules(), Strategy: strategy, Bankroll: 1000})}
			p.Start(simulate.Stream(1, 0))
			baseline, shoe := rand.New(rand.NewPCG(1, 2)), make([]byte, p.deck.Size)
			var tally simulate.Tally
			var playing, shuffling time.Duration
			const rounds, shuffles = 50_000, 1000
			b.ReportAllocs()
			for b.Loop() {
				start := time.Now()
				p.Play(rounds, &tally)
				middle := time.Now()
				for range shuffles {
					baseline.Shuffle(len(shoe), func(i, j int) { shoe[i], shoe[j] = shoe[j], shoe[i] })
				}
				playing, shuffling = playing+middle.Sub(start), shuffling+time.Since(middle)
			}
			b.ReportMetric(playing.Seconds()/float64(p.shoes)/(shuffling.Seconds()/float64(b.N*shuffles)), "shuffles/shoe")
			b.ReportMetric(float64(tally.Rounds)/playing.Seconds()/1e6, "Mrounds/s")
		})
	}
}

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
