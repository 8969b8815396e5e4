package sim

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/simulate"
)

func ExampleRun() {
	result := Run(context.Background(), Config{Rules: blackjack.DefaultRules(), Strategy: HiLo}, simulate.Plan{Rounds: 5_000_000, Seed: 1})
	fmt.Printf("average bet %.1f units, ahead: %v\n", float64(result.Staked)/simulate.Unit/float64(result.Rounds), result.Net > 0)
	// Output: average bet 2.0 units, ahead: true
}

// stackedPlayer deals the shoes that a real table makes from gametest.Seeds.
func stackedPlayer(m *method) *player {
	var shoe cards.Shoe
	source := cards.Source{NewSeed: gametest.Seeds(1)}
	p := &player{method: m, stack: func(deck *simulate.Deck) {
		for i := range deck.Size {
			deck.Cards[i] = cards.Card(shoe.Draw(m.Rules.Decks, source).Value() - 1)
		}
		deck.Shuffled = deck.Size
	}}
	p.Start(rand.PCG{})
	return p
}

// playAtTable plays one round by the public rules of the strategy, and returns its result in hundredths of a bet.
func playAtTable(room *gametest.Room, table *blackjack.Table, config Config) int64 {
	trueCount := func(system count.System) float64 {
		return count.True(system.Running(table.Seen()), table.Unseen().Total()) / float64(system.Level)
	}
	units := 1
	if config.Strategy == Omega2 {
		units = count.DefaultRamp().Units(trueCount(count.OmegaII()))
	} else if config.Strategy.Counts() {
		units = count.DefaultRamp().Units(trueCount(count.HiLo()))
	}
	watching := config.SitOut != nil && int(math.Floor(trueCount(count.HiLo()))) <= *config.SitOut
	room.Wallets["a"] = games.MaxChips
	room.Bet("a", games.Chips(units))
	room.Move("", games.Deal)
	for s, ok := table.Situation("a", games.MaxChips); ok; s, ok = table.Situation("a", games.MaxChips) {
		chart, now := &exact.BasicStrategy(s.Rules).Chart, int(math.Floor(trueCount(count.HiLo())))
		switch config.Strategy {
		case Dealer:
			chart = strategy.MimicDealer(s.Rules)
		case HiLoIndices:
			chart = count.Deviate(chart, s.Rules, now)
		}
		if config.Strategy == HiLoIndices && s.Allows(blackjack.Insure) && now >= count.InsuranceIndex {
			room.Move("a", blackjack.Insure)
		} else {
			room.Move("a", chart.Play(s))
		}
	}
	if watching {
		return 0
	}
	return int64(room.Last.Settled.Seats[0].Net)
}

func TestEveryRoundEqualsTheRealTable(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	flip := func() bool { return random.IntN(2) == 0 }
	for i := range 20 {
		config := Config{Strategy: []Strategy{Basic, HiLo, HiLoIndices, Omega2, Dealer}[i%5], Rules: blackjack.Rules{
			// One deck dealt to 90% often runs out in mid-round.
			Decks: []int{1, 2, 6, 8}[i/5], Penetration: []int{90, 65, 75, 25 + random.IntN(66)}[i/5], Hands: 2 + random.IntN(3),
			HitSoft17: flip(), SixToFive: flip(), DoubleAfterSplit: flip(), LateSurrender: flip(),
		}}
		if i%10 == 6 {
			config.SitOut = new(-1)
		}
		table, compiled := blackjack.NewTable(config.Rules), newMethod(config)
		room, stepwise := gametest.NewRoom(t, table, ""), stackedPlayer(compiled)
		var byRound, atOnce, atTable simulate.Tally
		const rounds = 10_000
		for round := range rounds {
			before, want := byRound.Net, playAtTable(room, table, config)
			atTable.Add(0, want)
			if stepwise.Play(1, &byRound); byRound.Net-before != want {
				t.Fatalf("%+v, round %d: the simulator won %d, the table %d: %+v", config, round, byRound.Net-before, want, room.Last.Settled)
			}
		}
		if stackedPlayer(compiled).Play(rounds, &atOnce); atOnce != byRound || atOnce.Drawdown != atTable.Drawdown || atOnce.Squares != atTable.Squares {
			t.Errorf("%+v: the tallies differ", config)
		}
	}
}

func TestLongRunsLandOnTheKnownFigures(t *testing.T) {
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
	near("random play", run(Random, 1_000_000).EV(), -0.40, 0.04)
	if indices.EV() < hiLo.EV()+2*indices.StdErr() {
		t.Errorf("index plays give %v, against %v without", indices.EV(), hiLo.EV())
	}
}

func TestAnyNumberOfThreadsGivesTheSameResult(t *testing.T) {
	for _, strategy := range []Strategy{Random, Kelly} {
		config := Config{Rules: blackjack.DefaultRules(), Strategy: strategy, Bankroll: 1000}
		one := Run(t.Context(), config, simulate.Plan{Rounds: 1_234_567, Seed: 3, Threads: 1})
		if many := Run(t.Context(), config, simulate.Plan{Rounds: 1_234_567, Seed: 3, Threads: 5}); !reflect.DeepEqual(one, many) {
			t.Errorf("%s: %+v on one thread, %+v on five", strategy, one.Segments(), many.Segments())
		}
		if other := Run(t.Context(), config, simulate.Plan{Rounds: 1_234_567, Seed: 4}); other.Net == one.Net {
			t.Errorf("%s: two seeds gave the same result", strategy)
		}
	}
}
