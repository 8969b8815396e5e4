package staking_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games/odds/staking"
)

func timeSolving(b *testing.B, name string, s staking.Session) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := s.Solve(staking.MostWork); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkSystem solves 200 rounds with a bankroll of 500. Oscar's grind and Labouchere have too many states for that.
func BenchmarkSystem(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(systems)) {
		if name == "oscar" || name == "labouchere:1,2,3,4" {
			continue
		}
		timeSolving(b, name+"/player", staking.Session{System: systems[name], Bet: player, Rounds: 200, Bankroll: 500, Base: 1})
		timeSolving(b, name+"/banker", staking.Session{System: systems[name], Bet: banker, Rounds: 200, Bankroll: 500, Base: 1})
	}
}

// BenchmarkMartingale solves the largest that are promised.
func BenchmarkMartingale(b *testing.B) {
	for _, s := range []staking.Session{
		{Rounds: 2000, Bankroll: 1e9}, {Rounds: 2000, Bankroll: 12_000, ResetOnTie: true}, {Rounds: 100, Bankroll: 160_000, ResetOnTie: true},
	} {
		s.System, s.Bet, s.Base = staking.Martingale, player, 1
		timeSolving(b, fmt.Sprint(s.Rounds, "x", s.Bankroll), s)
	}
}

// BenchmarkPlay reports what one simulated round costs.
func BenchmarkPlay(b *testing.B) {
	for _, name := range []string{"martingale", "oscar", "labouchere:1,2,3,4"} {
		b.Run(name, func(b *testing.B) {
			s := staking.Session{System: systems[name], Bet: player, Rounds: 200, Bankroll: 500, Base: 1}
			random, rounds := rand.NewPCG(1, 2), 0
			for b.Loop() {
				rounds += s.Play(random).Rounds
			}
			b.ReportMetric(float64(b.Elapsed())/float64(rounds), "ns/round")
		})
	}
}
