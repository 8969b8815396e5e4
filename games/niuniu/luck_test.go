package niuniu_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"croupier/games"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

func TestTheSpreadIsThatOfDealtDuels(t *testing.T) {
	const deals = 1_000_000
	for _, rules := range []niuniu.Rules{{}, {Pays: niuniu.Crazy, FlowerFaces: true}, {Pays: niuniu.Classic, Extras: true}} {
		random, lookup := rand.New(rand.NewPCG(1, 2)), niuniu.NewLookup(rules)
		var deck [cards.DeckSize]cards.Card
		for at := range deck {
			deck[at] = cards.Card(at)
		}
		seen := map[games.Chips]float64{}
		for range deals {
			for at := range 2 * niuniu.HandSize {
				other := at + random.IntN(len(deck)-at)
				deck[at], deck[other] = deck[other], deck[at]
			}
			own, house := (*[niuniu.HandSize]cards.Card)(deck[:]), (*[niuniu.HandSize]cards.Card)(deck[niuniu.HandSize:])
			seen[games.Chips(lookup.Duel(lookup.Classify(own), lookup.Classify(house)))*games.Chip]++
		}
		for _, result := range rules.Spread() {
			if want := deals * result.Chance; math.Abs(seen[result.Net]-want) > 4*math.Sqrt(want*(1-result.Chance)) {
				t.Errorf("%+v: %v came %v times, want %.0f", rules, result.Net, seen[result.Net], want)
			}
			delete(seen, result.Net)
		}
		if len(seen) > 0 {
			t.Errorf("%+v: the spread lacks %v", rules, seen)
		}
	}
}

func TestTheSpreadAllowsForTheHandsSharingADeck(t *testing.T) {
	// Each of the 36 straight flushes leaves the 27 of the other suits, and those of its own that it does not overlap.
	// In a suit 20 ordered pairs are apart: the lowest cards of the two differ by 5 to 8.
	const hands, others, both = 2_598_960.0, 1_533_939.0, 36*27 + 4*20
	want := (2*36*others - both) / (hands * others) / 2
	spread := niuniu.Rules{Pays: niuniu.Classic, Extras: true}.Spread()
	if best := spread[len(spread)-1]; best.Net != 10*games.Chip || math.Abs(best.Chance/want-1) > 1e-12 {
		t.Errorf("the best result is %+v, want a chance of %v", best, want)
	}
}
