package learn_test

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/gametest"
)

func ExampleRun() {
	result := learn.Run(context.Background(), learn.Config{Rules: blackjack.DefaultRules(), Hands: 200_000, Seed: 1})
	fmt.Println("11 against 6:", result.Chart.Hard[11][6].Code())
	// Output: 11 against 6: D
}

// pointsShort returns how far a result is from basic strategy, in percentage points.
func pointsShort(rules blackjack.Rules, result learn.Result) float64 {
	return 100 * (exact.ChartEV(rules, &exact.BasicStrategy(rules).Chart) - result.Curve[len(result.Curve)-1].EV)
}

func TestTableComesCloseToBasicStrategy(t *testing.T) {
	const hands = 6_000_000
	rules := gametest.Blackjack(t, "decks=1 surrender=early charlie=5")
	result := learn.Run(t.Context(), learn.Config{Rules: rules, Hands: hands, Seed: 1})
	first, last := result.Curve[0], result.Curve[len(result.Curve)-1]
	if short := pointsShort(rules, result); first.EV > -0.05 || last.Hands != hands || short > 0.3 {
		t.Errorf("it went from %+v to %+v, which is %.3f points short", first, last, short)
	}
	chart := result.Chart
	if chart.Charlie != 5 || !chart.Hard[14][2].Stand || chart.NearCharlie[0].Hard[14][2].Stand {
		t.Error("it should stand on 14 against a 2, but not when one more card makes a Charlie")
	}
	if !chart.Hard[14][1].Surrender {
		t.Error("it should surrender 14 before an ace is checked")
	}
}

func TestNetworkLearnsToPlayAndToCount(t *testing.T) {
	rules := gametest.Blackjack(t, "decks=2")
	result := learn.RunNetwork(t.Context(), learn.Config{Rules: rules, Hands: 1_000_000, Seed: 1})
	if short := pointsShort(rules, result.Result); short > 0.4 {
		t.Errorf("it is %.3f points short", short)
	}
	if math.Abs(result.Insurance-2.4) > 1.5 {
		t.Errorf("it insures from %v", result.Insurance)
	}
	sixteen := count.Play{Hand: strategy.Hand{Kind: strategy.Hard, Value: 16}, Up: 10, Move: blackjack.Stand, Below: blackjack.Hit}
	if found := learn.Compare(result.Plays, []count.Play{sixteen})[0].Found; found == nil || math.Abs(found.Index) > 3 {
		t.Errorf("16 against 10 has the play %+v", found)
	}
}

func TestNetworkStopsWithWhatItHasAndRepeatsForASeed(t *testing.T) {
	run := func(seed uint64) learn.NetworkResult {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		stop := func(done int64) {
			if done >= 500 {
				cancel()
			}
		}
		return learn.RunNetwork(ctx, learn.Config{Rules: blackjack.DefaultRules(), Hands: learn.DefaultHands, Seed: seed, Progress: stop})
	}
	result := run(1)
	if len(result.Curve) != 1 || result.Curve[0].Hands >= 1000 || result.Chart == nil {
		t.Errorf("it stopped with %+v", result.Curve)
	}
	if !reflect.DeepEqual(result, run(1)) || reflect.DeepEqual(result, run(2)) {
		t.Error("the seed alone should decide the result")
	}
}

func TestCompareMatchesTheSameMoveInTheSameDirection(t *testing.T) {
	soft18 := strategy.Hand{Kind: strategy.Soft, Value: 18}
	derived := []count.Play{
		{Hand: soft18, Up: 2, Move: blackjack.Double, Below: blackjack.Stand},
		{Hand: soft18, Up: 1, Move: blackjack.Stand, Below: blackjack.Hit},
	}
	found := []count.Play{
		{Hand: soft18, Up: 1, Move: blackjack.Hit, Below: blackjack.Stand},
		{Hand: soft18, Up: 2, Move: blackjack.Double, Below: blackjack.Hit},
	}
	want := []learn.Match{{Found: &found[1], Derived: &derived[0]}, {Derived: &derived[1]}, {Found: &found[0]}}
	if got := learn.Compare(found, derived); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
