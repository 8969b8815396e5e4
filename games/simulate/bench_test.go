package simulate_test

import (
	"fmt"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
	"croupier/games/simulate"
)

// BenchmarkRound reports the cost of shuffling and playing a round, in standard-library shuffles of one deck.
func BenchmarkRound(b *testing.B) {
	for _, decks := range []int{1, baccarat.DefaultDecks} {
		for _, spot := range []games.Spot{baccarat.Banker, baccarat.Lucky6} {
			b.Run(fmt.Sprintf("baccarat/decks=%d/%s", decks, spot), func(b *testing.B) { timeRounds(b, simulate.Baccarat(decks, spot)) })
		}
	}
	for _, seats := range []int{1, 6, niuniu.MaxSeats} {
		for _, extras := range []bool{false, true} {
			b.Run(fmt.Sprintf("niuniu/players=%d/extras=%v", seats, extras), func(b *testing.B) {
				timeRounds(b, simulate.NiuniuTable(niuniu.Rules{Extras: extras}, seats))
			})
		}
	}
}

func timeRounds(b *testing.B, player simulate.Player) {
	player.Start(simulate.Stream(1, 0))
	var tally simulate.Tally
	shuffles := gametest.TimeInShuffles(b, cards.DeckSize, func(rounds int64) { player.Play(rounds, &tally) })
	b.ReportMetric(shuffles/float64(tally.Rounds), "shuffles/round")
}

// BenchmarkLookup reports what a run pays before its first round.
func BenchmarkLookup(b *testing.B) {
	b.Run("baccarat", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			baccarat.NewLookup()
		}
	})
	b.Run("niuniu", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			niuniu.NewLookup(niuniu.Rules{Extras: true})
		}
	})
}
