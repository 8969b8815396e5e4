package niuniu

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"croupier/games/cards"
)

func TestALookupScoresEveryHandAsTheRulesDo(t *testing.T) {
	for _, rules := range []Rules{{}, {SmallUnder5: true, FlowerFaces: true, Extras: true}} {
		lookup := NewLookup(rules)
		chosen := make([]int, HandSize)
		for hands := combin.NewCombinationGenerator(cards.DeckSize, HandSize); hands.Next(); {
			var five [HandSize]cards.Card
			for at, card := range hands.Combination(chosen) {
				five[at] = cards.Card(card)
			}
			hand, score := rules.Classify(five), lookup.Classify(&five)
			got, want := int(uint8(score)), strength(hand.Top)
			if hand.Class == Bomb || hand.Class == FullHouse {
				got, want = got/suits, want/suits
			}
			if score.Class() != hand.Class || got != want {
				t.Fatalf("under %+v, %v scores %#x, and is %+v", rules, five, score, hand)
			}
		}
	}
}

func TestALookupSettlesDuelsAsTheRulesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, pays := range []PayTable{Standard, Classic, Crazy} {
		rules := Rules{Extras: true, Pays: pays}
		lookup := NewLookup(rules)
		// Dealing from five ranks makes the rare classes meet each other.
		for lowest := cards.Ace; lowest+4 <= cards.King; lowest++ {
			for range 10_000 {
				var dealt [2][HandSize]cards.Card
				for at, n := range random.Perm(5 * suits)[:2*HandSize] {
					dealt[at/HandSize][at%HandSize] = cards.New(lowest+cards.Rank(n/suits), cards.Suit(n%suits))
				}
				want := rules.Duel(rules.Classify(dealt[0]), rules.Classify(dealt[1]))
				if got := lookup.Duel(lookup.Classify(&dealt[0]), lookup.Classify(&dealt[1])); got != want {
					t.Fatalf("%s pays %d for %v, want %d", pays, got, dealt, want)
				}
			}
		}
	}
}
