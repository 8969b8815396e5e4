package exact_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	_ "croupier/internal/seeded"
)

func TestOddShoesGiveAnAnswerOrAReason(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var shoe cards.Counts
		for i := range shoe {
			shoe[i] = rapid.SampledFrom([]int{0, 0, 0, 1, 2, 5, 30}).Draw(t, "count")
		}
		dealt := rapid.SliceOfN(rapid.IntRange(1, 10), 3, 3).Draw(t, "cards")
		if rapid.Bool().Draw(t, "pair") {
			dealt[1] = dealt[0]
		}
		if ev, err := exact.RoundEV(blackjack.DefaultRules(), shoe); err == nil && !(math.Abs(ev) <= 8) {
			t.Fatalf("round EV %v", ev)
		}
		for _, value := range dealt {
			shoe[value-1]++
		}
		situation, _ := blackjack.NewSituation(blackjack.DefaultRules(), shoe, dealt[:2], dealt[2])
		values, err := exact.Analyze(situation)
		if err != nil && !errors.Is(err, exact.ErrTooFewCards) && !errors.Is(err, exact.ErrDealerMustHaveBlackjack) {
			t.Fatal(err)
		}
		for _, value := range values {
			if !(math.Abs(value.EV) <= 8+1e-9) {
				t.Fatalf("%s is worth %v", value.Move, value.EV)
			}
		}
	})
}

func TestShoesWithKnownAnswers(t *testing.T) {
	onlyTens := blackjack.Situation{Rules: blackjack.DefaultRules(), Hand: []int{10, 10}, Up: 6, Unseen: cards.Counts{9: 40}, Hands: 1}
	for hands, want := range map[int]float64{1: 4, 2: 3, 3: 2} {
		onlyTens.Hands, onlyTens.Legal = hands, []games.Move{blackjack.Split}
		if values, err := exact.Analyze(onlyTens); err != nil || math.Abs(values[0].EV-want) > 1e-12 {
			t.Errorf("splitting tens against a sure bust, holding %d hands: %v, %v; want %v", hands, values, err, want)
		}
	}
	onlyTens.Up, onlyTens.Legal = 1, []games.Move{blackjack.Stand}
	if _, err := exact.Analyze(onlyTens); !errors.Is(err, exact.ErrDealerMustHaveBlackjack) {
		t.Errorf("an ace up and only tens left: %v", err)
	}
	onlyTens.Unseen, onlyTens.Legal = cards.Counts{1: 6, 9: 4}, []games.Move{blackjack.Insure, blackjack.Decline}
	if values, _ := exact.Analyze(onlyTens); math.Abs(values.Of(blackjack.Insure)-0.1) > 1e-12 {
		t.Errorf("insurance with 40%% tens: %v", values)
	}
}

// BenchmarkHint analyses the decisions of real basic-strategy play, each with nothing cached.
func BenchmarkHint(b *testing.B) {
	table := blackjack.NewTable(blackjack.DefaultRules())
	room := gametest.NewRoom(b, table, "", "a")
	var situations []blackjack.Situation
	for len(situations) < 2000 {
		room.Bet("a", 1)
		room.Move("", games.Deal)
		for s, ok := table.Situation("a", games.MaxChips); ok; s, ok = table.Situation("a", games.MaxChips) {
			situations = append(situations, s)
			room.Move("a", exact.BasicStrategy(s.Rules).Chart.Play(s))
		}
	}
	var times []time.Duration
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		if _, err := exact.Analyze(situations[i%len(situations)]); err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1e3, "median-ms")
}

func BenchmarkWorstPair(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		slowest = 0
		for i := range 100 {
			situation, _ := blackjack.NewSituation(blackjack.DefaultRules(), cards.FullShoe(6), []int{1 + i/10, 1 + i/10}, 1+i%10)
			start := time.Now()
			if _, err := exact.Analyze(situation); err != nil {
				b.Fatal(err)
			}
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(slowest.Seconds()*1e3, "worst-ms")
}

func BenchmarkWholeShoe(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := exact.RoundEV(blackjack.DefaultRules(), cards.FullShoe(6)); err != nil {
			b.Fatal(err)
		}
	}
}
