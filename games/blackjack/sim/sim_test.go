package sim

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/simulate"
)

func ExampleRun() {
	result := Run(context.Background(), Config{Rules: blackjack.DefaultRules(), Strategy: HiLo}, simulate.Plan{Rounds: 5_000_000, Seed: 1})
	fmt.Printf("average bet %.1f units, ahead: %v\n", float64(result.Staked)/simulate.Unit/float64(result.Rounds), result.Net > 0)
	// Output: average bet 2.0 units, ahead: true
}

func TestLongRunsLandOnTheKnownFigures(t *testing.T) {
	t.Parallel()
	run := func(strategy Strategy, rounds int64) *simulate.Result {
		return Run(t.Context(), Config{Rules: blackjack.DefaultRules(), Strategy: strategy}, simulate.Plan{Rounds: rounds, Seed: 11})
	}
	near := func(what string, got, want, tolerance float64) {
		if math.Abs(got-want) > tolerance {
			t.Errorf("%s is %.5f, want %.5f ± %.5f", what, got, want, tolerance)
		}
	}
	basic, hiLo, indices := run(Basic, 100_000_000), run(HiLo, 100_000_000), run(HiLoIndices, 40_000_000)
	near("basic EV", basic.EV(), -0.00426, 2*basic.StdErr())
	near("basic deviation", math.Sqrt(basic.Variance()), 1.154, 0.001)
	averageBet := hiLo.EV() / hiLo.ROI()
	near("Hi-Lo average bet", averageBet, 2.0, 0.05)
	near("Hi-Lo return", hiLo.ROI(), 0.0054, 2*hiLo.StdErr()/averageBet)
	near("Hi-Lo deviation", math.Sqrt(hiLo.Variance()), 3.52, 0.01)
	near("random play", run(Random, 1_000_000).EV(), -0.40, 0.04)
	if indices.EV() < hiLo.EV()+2*indices.StdErr() {
		t.Errorf("index plays give %v, against %v without", indices.EV(), hiLo.EV())
	}
}

func TestAnyNumberOfThreadsGivesTheSameResult(t *testing.T) {
	for strategy, cut := range map[Strategy]int{Random: 0, Kelly: 0, HiLo: 300} {
		config := Config{Rules: blackjack.DefaultRules(), Strategy: strategy, Bankroll: 1000, Cut: cut}
		one := Run(t.Context(), config, simulate.Plan{Rounds: 1_234_567, Seed: 3, Threads: 1})
		if many := Run(t.Context(), config, simulate.Plan{Rounds: 1_234_567, Seed: 3, Threads: 5}); !reflect.DeepEqual(one, many) {
			t.Errorf("%s: %+v on one thread, %+v on five", strategy, one.Segments(), many.Segments())
		}
		if other := Run(t.Context(), config, simulate.Plan{Rounds: 1_234_567, Seed: 4}); other.Net == one.Net {
			t.Errorf("%s: two seeds gave the same result", strategy)
		}
	}
}

func TestTheFirstRoundOfAShoeIsWorthWhatTheAnalyzerSays(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"decks=1 hole=none surrender=early charlie=5", "decks=2 rsa=on aces=double surrender=early10 payout=2:1"} {
		rules := gametest.Blackjack(t, typed)
		for others := range 2 {
			config := Config{Rules: rules, Strategy: Basic, Cut: rules.Decks * cards.DeckSize, Others: others}
			result := Run(t.Context(), config, simulate.Plan{Rounds: 1_500_000, Seed: 2})
			if want := exact.ChartEV(rules, &exact.BasicStrategy(rules).Chart); math.Abs(result.EV()-want) > 3*result.StdErr() {
				t.Errorf("%s with %d others: %v ± %v, want %v", typed, others, result.EV(), result.StdErr(), want)
			}
		}
	}
}

func TestTheOptimalRampHasABetterScoreThanItsNeighbours(t *testing.T) {
	t.Parallel()
	config := Config{Rules: gametest.Blackjack(t, "decks=2"), Strategy: HiLo}
	plan := simulate.Plan{Rounds: 10_000_000, Seed: 4}
	optimal := OptimalRamp(t.Context(), config, 2, 16, plan)
	if optimal[0] != 2 || slices.Max(optimal) != 16 || !slices.IsSorted(optimal) {
		t.Fatalf("the ramp is %v", optimal)
	}
	merit := func(ramp count.Ramp) float64 {
		config.Ramp = ramp
		result := Run(t.Context(), config, plan)
		return result.EV() / math.Sqrt(result.Variance())
	}
	for best, other := merit(optimal), 0; other < 2; other++ {
		if ramp := []count.Ramp{{2, 16}, {2, 2, 2, 3, 4, 5, 6, 8, 16}}[other]; merit(ramp) >= best {
			t.Errorf("%v beats %v", ramp, optimal)
		}
	}
}

func TestHalfKellyBetsHalfAsMuch(t *testing.T) {
	whole := Config{Rules: blackjack.DefaultRules(), Strategy: Kelly, Bankroll: 10_000}
	half := whole
	half.KellyShare = 0.5
	if whole.Bet(4) != 138 || half.Bet(4) != 69 || half.Bet(-1) != 1 {
		t.Errorf("the bets are %d, %d and %d", whole.Bet(4), half.Bet(4), half.Bet(-1))
	}
}
