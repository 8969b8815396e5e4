package simulate_test

import (
	"math"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/simulate"
)

func TestTheErrorIsThatOfShoesAndNotOfRounds(t *testing.T) {
	var sums simulate.ShoeSums
	sums.AddShoe(10, 10*simulate.Unit)
	sums.AddShoe(0, 0)
	if _, known := sums.StdErr(); known {
		t.Error("one shoe has an error")
	}
	sums.AddShoe(30, -30*simulate.Unit)
	// The EV is -1/2, which leaves residuals of 15 and -15. Forty independent rounds would give 0.14.
	if stdErr, _ := sums.StdErr(); sums.EV() != -0.5 || math.Abs(stdErr-0.75) > 1e-12 {
		t.Errorf("%v ± %v", sums.EV(), stdErr)
	}
}

func TestTheRoadsAreBetOnTheShoesOfAFlatSimulation(t *testing.T) {
	rules := baccarat.Rules{NoCommission: true}
	plan := simulate.Plan{Rounds: 20_000, Seed: 5, Block: 3000, Threads: 1}
	result := simulate.Roads(t.Context(), plan, rules, 6)
	for side, sums := range map[games.Spot]simulate.ShoeSums{baccarat.Banker: result.Banker, baccarat.Player: result.Player} {
		flat := simulate.Run(t.Context(), plan, func() simulate.Player { return simulate.BaccaratUnder(rules, 6, side) })
		if sums.Bets != flat.Rounds || sums.Net != flat.Net {
			t.Errorf("%s: %+v, against %d in %d rounds", side, sums, flat.Net, flat.Rounds)
		}
	}
	plan.Threads = 3
	if threaded := simulate.Roads(t.Context(), plan, rules, 6); *threaded != *result {
		t.Errorf("three threads give %+v, and one %+v", threaded, result)
	}
}

func TestEachRoadStartsAfreshInEveryShoe(t *testing.T) {
	result := simulate.Roads(t.Context(), simulate.Plan{Rounds: 200_000, Seed: 1}, baccarat.Rules{}, 8)
	// A streak is two decisions long on average, and road k has its first mark with the decision after streak k+1 begins.
	const decided = 0.9048
	for back, decisions := range []float64{1, 4, 6, 8} {
		waited := float64(result.Banker.Bets-result.Follow[back].Bets) / float64(result.Banker.Shoes)
		if math.Abs(waited-decisions/decided) > 0.25 || result.Oppose[back].Bets != result.Follow[back].Bets {
			t.Errorf("road %d waits %.2f rounds a shoe", back, waited)
		}
	}
}

func TestARoadsErrorMatchesItsSpreadOverSeeds(t *testing.T) {
	const seeds = 200
	// A road backs either side about equally often, so its EV is about midway between theirs.
	const expected = -0.0115
	var squares float64
	for seed := range uint64(seeds) {
		sums := simulate.Roads(t.Context(), simulate.Plan{Rounds: 5000, Seed: seed, Threads: 1}, baccarat.Rules{}, 8).Follow[1]
		stdErr, _ := sums.StdErr()
		squares += math.Pow((sums.EV()-expected)/stdErr, 2)
	}
	if spread := math.Sqrt(squares / seeds); spread < 0.85 || spread > 1.15 {
		t.Errorf("the results are spread over %.2f standard errors", spread)
	}
}

func BenchmarkRoads(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		simulate.Roads(b.Context(), simulate.Plan{Rounds: 1_000_000, Threads: 1}, baccarat.Rules{}, baccarat.DefaultDecks)
	}
}
