package niuniu_test

import (
	_ "embed"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

//go:embed testdata/four.tsv
var fourCardTable string

func four(tb testing.TB, codes string) [niuniu.SeenCards]cards.Card {
	return [niuniu.SeenCards]cards.Card(gametest.Cards(tb, codes))
}

func TestAnOutlookMatchesAnIndependentCount(t *testing.T) {
	rules := niuniu.DefaultRules()
	header, rows := gametest.Rows(t, fourCardTable)
	for _, row := range rows {
		outlook := rules.Outlook(four(t, row[0]))
		deals := float64(outlook.Deals)
		got := map[string]float64{
			"p_win": outlook.Win(), "wins": math.Round(outlook.Win() * deals),
			"ev": outlook.EV(), "net_sum": math.Round(outlook.EV() * deals),
			"deals": deals,
		}
		for _, class := range rules.Classes() {
			got[class.String()] = float64(outlook.Makes(class))
		}
		for stakes := -rules.TopMultiplier(); stakes <= rules.TopMultiplier(); stakes++ {
			got["second_moment"] += outlook.Chance(stakes) * float64(stakes*stakes)
		}
		for at, column := range header[1:] {
			want, err := strconv.ParseFloat(row[1+at], 64)
			if value, known := got[column]; err != nil || !known || math.Abs(value-want) > 1e-9 {
				t.Errorf("%s: %s is %v, want %s", row[0], column, value, row[1+at])
			}
		}
	}
}

// dealEveryHand counts the deals by the stakes that they win. It classifies each hand of the other 48 cards, which meets
// every fifth card that is not in it.
func dealEveryHand(rules niuniu.Rules, seen [niuniu.SeenCards]cards.Card) map[int]int64 {
	var left []cards.Card
	for card := range cards.Card(cards.DeckSize) {
		if !slices.Contains(seen[:], card) {
			left = append(left, card)
		}
	}
	// These count the hands of each class and top card: all of them, and those that have each of the cards left.
	var all [niuniu.StraightFlush + 1][cards.DeckSize]int64
	var having [niuniu.StraightFlush + 1][cards.DeckSize][niuniu.Fifths]int64
	chosen := make([]int, niuniu.HandSize)
	for hands := combin.NewCombinationGenerator(len(left), niuniu.HandSize); hands.Next(); {
		var five [niuniu.HandSize]cards.Card
		for at, nth := range hands.Combination(chosen) {
			five[at] = left[nth]
		}
		hand := rules.Classify(five)
		all[hand.Class][hand.Top]++
		for _, nth := range chosen {
			having[hand.Class][hand.Top][nth]++
		}
	}
	deals := map[int]int64{}
	for nth, fifth := range left {
		own := rules.Classify([niuniu.HandSize]cards.Card(append(seen[:], fifth)))
		for _, class := range rules.Classes() {
			for top := range cards.Card(cards.DeckSize) {
				deals[rules.Duel(own, niuniu.Hand{Class: class, Top: top})] += all[class][top] - having[class][top][nth]
			}
		}
	}
	return deals
}

func TestAnOutlookMatchesDealingEveryHandUnderOtherRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var drawn [niuniu.SeenCards]cards.Card
	for at, card := range random.Perm(cards.DeckSize)[:len(drawn)] {
		drawn[at] = cards.Card(card)
	}
	for _, c := range []struct {
		rules niuniu.Rules
		seen  [niuniu.SeenCards]cards.Card
	}{
		{niuniu.Rules{Extras: true, Pays: niuniu.Crazy}, drawn},
		{niuniu.Rules{Extras: true, Pays: niuniu.Classic}, four(t, "6C 7C 8C 9C")},
		{niuniu.Rules{Extras: true, FlowerFaces: true}, four(t, "KH KD QS QC")},
		{niuniu.Rules{Extras: true, SmallUnder5: true, Pays: niuniu.Classic}, four(t, "AS AH AD 2C")},
		{niuniu.Rules{SmallUnder5: true, FlowerFaces: true, Pays: niuniu.Crazy}, four(t, "TH JC QD KC")},
	} {
		outlook := c.rules.Outlook(c.seen)
		for stakes, want := range dealEveryHand(c.rules, c.seen) {
			if got := outlook.Chance(stakes) * float64(outlook.Deals); math.Round(got) != float64(want) {
				t.Errorf("under %+v, %v wins %d stakes in %.0f deals, want %d", c.rules, c.seen, stakes, got, want)
			}
		}
	}
}

// Nothing is cached, so a process's first call costs the same as these.
func BenchmarkOutlook(b *testing.B) {
	rules, seen := niuniu.Rules{Extras: true}, four(b, "KS QH 7C 3D")
	b.ReportAllocs()
	for b.Loop() {
		rules.Outlook(seen)
	}
}
