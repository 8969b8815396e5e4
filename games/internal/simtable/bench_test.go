package simtable

import (
	"fmt"
	"testing"

	"croupier/games/blackjack/count"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/simulate"
)

// BenchmarkShoe reports the cost of shuffling and playing a shoe, in standard-library shuffles of its cards.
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
	for _, left := range []int{312, 300, 260, 156} {
		b.Run(fmt.Sprintf("cut=%d", left), func(b *testing.B) {
			shallow := seat(b, "", count.HiLo(), "basic").Setup
			shallow.Cut = shallow.Rules.Decks*cards.DeckSize - left
			timeShoes(b, shallow)
		})
	}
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
		p.tables[i].stack = func(_ []byte, from uint) {
			if from == 0 {
				shoes++
			}
		}
	}
	p.Start(simulate.Stream(1, 0))
	var tally simulate.Tally
	shuffles := gametest.TimeInShuffles(b, int(p.size), func(rounds int64) { p.Play(rounds, &tally) })
	b.ReportMetric(shuffles/float64(shoes), "shuffles/shoe")
}
