package simtable

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"croupier/games/blackjack/count"
	"croupier/games/internal/gametest"
	"croupier/games/simulate"
)

// BenchmarkShoe reports the cost of shuffling and playing a shoe, in standard-library shuffles of its cards.
// The two are timed turn about, so that a busy machine slows both alike.
func BenchmarkShoe(b *testing.B) {
	for _, play := range []string{"basic", "dealer", "random", "ramp", "indices"} {
		b.Run(play, func(b *testing.B) { timeShoes(b, seat(b, "", count.HiLo(), play).Setup) })
	}
	for _, system := range count.Systems()[1:] {
		b.Run("system/"+system.ID, func(b *testing.B) { timeShoes(b, seat(b, "", system.System, "indices").Setup) })
	}
	for _, variant := range gametest.BlackjackVariants {
		b.Run("rule/"+variant, func(b *testing.B) { timeShoes(b, seat(b, variant, count.HiLo(), "indices").Setup) })
	}
	b.Run("one round a shoe", func(b *testing.B) {
		shallow := seat(b, "", count.HiLo(), "basic").Setup
		shallow.Cut = 0
		timeShoes(b, shallow)
	})
	for players := 2; players <= MaxSeats; players++ {
		b.Run(fmt.Sprintf("players=%d", players), func(b *testing.B) {
			crowded := seat(b, "", count.HiLo(), "indices").Setup
			crowded.Others = players - 1
			timeShoes(b, crowded)
		})
	}
}

func timeShoes(b *testing.B, setup Setup) {
	p := &player{Engine: Compile(setup)}
	shoes := 0
	for i := range p.tables {
		p.tables[i].stack = func([]byte) { shoes++ }
	}
	p.Start(simulate.Stream(1, 0))
	baseline, shoe := rand.New(rand.NewPCG(1, 2)), make([]byte, p.size)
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
		playing += middle.Sub(start)
		shuffling += time.Since(middle)
	}
	b.ReportMetric(playing.Seconds()/float64(shoes)/(shuffling.Seconds()/float64(b.N*shuffles)), "shuffles/shoe")
	b.ReportMetric(float64(tally.Rounds)/playing.Seconds()/1e6, "Mrounds/s")
}
