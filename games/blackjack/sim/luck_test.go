package sim_test

import (
	"math"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/sim"
)

func TestTheSpreadHasTheExactEVAndEveryResult(t *testing.T) {
	// The chances of a natural that the dealer does not match are from the counts of aces and tens.
	for _, c := range []struct {
		rules         blackjack.Rules
		most, natural games.Chips
		naturalChance float64
	}{
		{blackjack.DefaultRules(), 800, 150, 2.0 * 24 * 96 / 312 / 311 * (1 - 2.0*23*95/310/309)},
		{
			blackjack.Rules{Decks: 8, Penetration: 75, Hands: 2, SixToFive: true, NoHole: true, LateSurrender: true},
			200, 120, 2.0 * 32 * 128 / 416 / 415 * (1 - 2.0*31*127/414/413),
		},
	} {
		spread := sim.Spread(c.rules)
		if got, want := spread.Moments().Mean, exact.BasicStrategy(c.rules).EV; math.Abs(got-want) > 1e-9 {
			t.Errorf("%+v: the mean is %v, want %v", c.rules, got, want)
		}
		chances := map[games.Chips]float64{}
		for _, result := range spread {
			chances[result.Net] = result.Chance
		}
		if spread[0].Net != -c.most || spread[len(spread)-1].Net != c.most || math.Abs(chances[c.natural]-c.naturalChance) > 3e-4 {
			t.Errorf("%+v: got %v", c.rules, spread)
		}
	}
}
