package simulate_test

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"croupier/games/baccarat"
	"croupier/games/niuniu"
	"croupier/games/simulate"
	_ "croupier/internal/testkit/seeded"
)

func ExampleRun() {
	result := simulate.Run(context.Background(), simulate.Plan{Rounds: 4_000_000, Seed: 1}, func() simulate.Player {
		return simulate.Baccarat(8, baccarat.Tie)
	})
	fmt.Printf("EV %.0f%% ± %.1f%%\n", 100*result.EV(), 196*result.StdErr())
	// Output: EV -14% ± 0.3%
}

func TestJoinedTalliesEqualTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var whole, joined simulate.Tally
		for _, nets := range rapid.SliceOf(rapid.SliceOf(rapid.Int64Range(-900, 900))).Draw(t, "parts") {
			var part simulate.Tally
			for _, net := range nets {
				whole.Add(100, net)
				part.Add(100, net)
			}
			joined.Join(&part)
		}
		if joined != whole {
			t.Fatalf("joined %+v, whole %+v", joined, whole)
		}
	})
}

func TestSimulationsLandOnTheExactFigures(t *testing.T) {
	near := func(what string, got, want, stdErr float64) {
		if math.Abs(got-want) > 3*stdErr {
			t.Errorf("%s is %v, want %v ± %v", what, got, want, 3*stdErr)
		}
	}
	plan := simulate.Plan{Rounds: 2_000_000, Seed: 2}
	counted, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	for _, spot := range (baccarat.Rules{}).Spots() {
		result := simulate.Run(t.Context(), plan, func() simulate.Player { return simulate.Baccarat(8, spot) })
		near(string(spot), result.EV(), counted.EV(spot), result.StdErr())
	}
	result := simulate.Run(t.Context(), plan, func() simulate.Player { return simulate.NiuniuTable(niuniu.DefaultRules(), 1) })
	near("niuniu", result.EV(), 0, result.StdErr())

	plan.Rounds = 200_000
}

func TestAnyNumberOfThreadsGivesTheSameResult(t *testing.T) {
	for game, newPlayer := range map[string]func() simulate.Player{
		"baccarat": func() simulate.Player { return simulate.Baccarat(6, baccarat.Banker) },
		"niuniu":   func() simulate.Player { return simulate.NiuniuTable(niuniu.DefaultRules(), 3) },
	} {
		one := simulate.Run(t.Context(), simulate.Plan{Rounds: 123_456, Seed: 3, Block: 10_000, Threads: 1}, newPlayer)
		many := simulate.Run(t.Context(), simulate.Plan{Rounds: 123_456, Seed: 3, Block: 10_000, Threads: 5}, newPlayer)
		if !reflect.DeepEqual(one, many) {
			t.Errorf("%s: %+v on one thread, %+v on five", game, one.Segments(), many.Segments())
		}
	}
}

func TestSegmentsAddUpEvenWhenInterrupted(t *testing.T) {
	for _, rounds := range []int64{1, 7, 12_345, 1e15} {
		ctx, interrupt := context.WithCancel(t.Context())
		plan := simulate.Plan{Rounds: rounds, Block: 100, Progress: func(done int64) {
			if done > 90_000 {
				interrupt()
			}
		}}
		result := simulate.Run(ctx, plan, func() simulate.Player { return simulate.Baccarat(1, baccarat.Player) })
		interrupt()
		var sum simulate.Mark
		for _, segment := range result.Segments() {
			sum.Rounds, sum.Net = sum.Rounds+segment.Rounds, sum.Net+segment.Net
			if math.Abs(float64(segment.Rounds)-float64(result.Rounds)/10) > 1+float64(result.Rounds)/200 {
				t.Errorf("a segment has %d of %d rounds", segment.Rounds, result.Rounds)
			}
		}
		if sum.Rounds != result.Rounds || sum.Net != result.Net || (result.Rounds == rounds) != (rounds < 1e15) || len(result.Curve) > 1100 {
			t.Errorf("%d rounds: played %d for %d with %d marks; the segments have %+v", rounds, result.Rounds, result.Net, len(result.Curve), sum)
		}
	}
}
