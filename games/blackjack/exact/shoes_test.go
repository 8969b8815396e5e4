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
	_ "croupier/internal/testkit/seeded"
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

func TestARoundIsWorthItsInsuranceToo(t *testing.T) {
	// With only aces and tens left, insurance pays whatever the player holds.
	rules := blackjack.DefaultRules()
	rules.Hands = 2
	shoe := cards.Counts{0: 8, 9: 24}
	want := 0.0
	for deal := range 8 {
		dealt, left, chance := []int{1 + 9*(deal&1), 1 + 9*(deal>>1&1), 1 + 9*(deal>>2)}, shoe, 1.0
		for _, value := range dealt {
			chance *= float64(left[value-1]) / float64(left.Total())
			left[value-1]--
		}
		up, share := dealt[2], func(value int) float64 { return float64(left[value-1]) / float64(left.Total()) }
		situation, _ := blackjack.NewSituation(rules, shoe, dealt[:2], up)
		values, err := exact.Analyze(situation)
		if err != nil {
			t.Fatal(err)
		}
		natural := share(11 - up)
		worth := (1-natural)*values.Best().EV - natural
		if dealt[0] != dealt[1] {
			worth = (1 - natural) * 1.5
		}
		if up == 1 {
			worth += natural - (1-natural)/2
		}
		want += chance * worth
	}
	if ev, err := exact.RoundEV(rules, shoe); err != nil || math.Abs(ev-want) > 1e-9 {
		t.Errorf("the round is worth %v, %v; want %v", ev, err, want)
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
