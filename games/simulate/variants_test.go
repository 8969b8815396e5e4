package simulate_test

import (
	"math"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/niuniu"
	"croupier/games/simulate"
)

func TestBaccaratVariantsAgreeWithTheirExactValues(t *testing.T) {
	rules := baccarat.Rules{NoCommission: true, Sides: true}
	odds, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	for _, spot := range []games.Spot{baccarat.Banker, baccarat.Lucky6, baccarat.Dragon7, baccarat.Panda8} {
		result := simulate.Run(t.Context(), simulate.Plan{Rounds: 1_500_000, Seed: 1}, func() simulate.Player { return simulate.BaccaratUnder(rules, 8, spot) })
		if exact := rules.EV(odds, spot); math.Abs(result.EV()-exact) > 3*result.StdErr() {
			t.Errorf("%s: %v ± %v, exactly %v", spot, result.EV(), result.StdErr(), exact)
		}
	}
}

func TestAFullNiuniuTableFavoursNoSeat(t *testing.T) {
	const rounds, seats = 100_000, niuniu.MaxSeats
	rules := niuniu.Rules{Extras: true, Pays: niuniu.Crazy}
	result := simulate.Run(t.Context(), simulate.Plan{Rounds: rounds, Seed: 1}, func() simulate.Player { return simulate.NiuniuTable(rules, seats) })
	near := func(what string, count, trials int64, chance float64) {
		if mean := float64(trials) * chance; math.Abs(float64(count)-mean) > 4*math.Sqrt(mean*(1-chance)) {
			t.Errorf("%s: %d of %d, at a chance of %v", what, count, trials, chance)
		}
	}
	for _, seat := range result.Buckets[simulate.FirstSeat:] {
		near("wins", seat.Rounds, rounds, 0.5)
	}
	near("sweeps", result.Marked, rounds, 1.0/(seats+1))
	census := rules.Census()
	for _, class := range rules.Classes() {
		near(class.String(), result.Buckets[class].Rounds, rounds*seats, float64(census.Of(class))/float64(census.Total))
	}
}
