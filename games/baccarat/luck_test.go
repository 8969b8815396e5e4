package baccarat_test

import (
	"math"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
)

func TestEverySpotsSpreadHasItsEV(t *testing.T) {
	odds, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	for _, rules := range []baccarat.Rules{{Sides: true}, {NoCommission: true}} {
		for _, spot := range rules.Spots() {
			got := rules.Spread(odds, games.Wager{Spot: spot, Amount: games.Chip}).Moments().Mean
			if want := rules.EV(odds, spot); math.Abs(got-want) > 1e-12 {
				t.Errorf("%+v, %s: %v, want %v", rules, spot, got, want)
			}
		}
	}
}

func TestBetsOnBothHandsCancelOut(t *testing.T) {
	odds, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	wagers := []games.Wager{{Spot: baccarat.Banker, Amount: 100 * games.Chip}, {Spot: baccarat.Player, Amount: 100 * games.Chip}}
	// Only the commission of 5 is at stake, and a pair's bet of 1 swings by 12 on its own.
	win, pair := odds.Probability(baccarat.Banker), 31.0/415
	got := baccarat.Rules{}.Moments(odds, append(wagers, games.Wager{Spot: baccarat.BankerPair, Amount: games.Chip}))
	if math.Abs(got.Mean-(12*pair-1-5*win)) > 1e-9 || math.Abs(got.Variance-25*win*(1-win)-144*pair*(1-pair)) > 1e-9 {
		t.Errorf("got %+v", got)
	}
}
