package niuniu_test

import (
	"fmt"
	"slices"
	"testing"

	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

func ExampleRules_Classify() {
	five, _ := cards.Parse("AS TD 2H JC QS")
	hand := niuniu.DefaultRules().Classify([5]cards.Card(five))
	fmt.Println(hand.Class, hand.Cards[:hand.Lead], hand.Cards[hand.Lead:])
	// Output: bull-3 [TD JC QS] [AS 2H]
}

// naive follows the rules word for word.
func naive(rules niuniu.Rules, five [5]cards.Card) niuniu.Class {
	count := func(matches func(cards.Card) bool) (n int) {
		for _, card := range five {
			if matches(card) {
				n++
			}
		}
		return n
	}
	total := 0
	for _, card := range five {
		total += card.Value()
	}
	if total <= 10 && (!rules.SmallUnder5 || count(func(c cards.Card) bool { return c.Value() < 5 }) == 5) {
		return niuniu.FiveSmall
	}
	for _, card := range five {
		if count(func(c cards.Card) bool { return c.Rank() == card.Rank() }) == 4 {
			return niuniu.Bomb
		}
	}
	if count(func(c cards.Card) bool { return c.Rank() >= cards.Jack || c.Rank() == cards.Ten && !rules.FlowerFaces }) == 5 {
		return niuniu.FiveFlower
	}
	for i := range 5 {
		for j := range i {
			for k := range j {
				if three := five[i].Value() + five[j].Value() + five[k].Value(); three%10 == 0 && (total-three)%10 == 0 {
					return niuniu.BullBull
				} else if three%10 == 0 {
					return niuniu.Class((total - three) % 10)
				}
			}
		}
	}
	return niuniu.NoBull
}

func TestEveryHandAgreesWithANaiveClassifier(t *testing.T) {
	for rules, want := range map[niuniu.Rules][14]int{
		{}:                                     {870_920, 171_288, 168_072, 171_288, 168_072, 177_408, 168_072, 171_288, 168_072, 171_288, 187_424, 4320, 600, 848},
		{SmallUnder5: true, FlowerFaces: true}: {870_984, 171_288, 168_072, 171_288, 168_072, 177_408, 168_072, 171_288, 168_072, 171_288, 190_976, 768, 608, 776},
	} {
		counted := map[niuniu.Class]int{}
		var five [5]cards.Card
		var choose func(at int, from cards.Card)
		choose = func(at int, from cards.Card) {
			for card := from; at < 5 && card < cards.DeckSize; card++ {
				five[at] = card
				choose(at+1, card+1)
			}
			if at < 5 {
				return
			}
			hand := rules.Classify(five)
			counted[hand.Class]++
			three := hand.Cards[0].Value() + hand.Cards[1].Value() + hand.Cards[2].Value()
			if slices.Sort(hand.Cards[:]); hand.Class != naive(rules, five) || hand.Lead == 3 && three%10 != 0 || hand.Cards != five {
				t.Fatalf("%v: %+v, naively %v", five, hand, naive(rules, five))
			}
		}
		choose(0, 0)
		census, weakestFirst := rules.Census(), rules.Classes()
		slices.Reverse(weakestFirst)
		for at, hands := range want {
			if class := weakestFirst[at]; counted[class] != hands || census.Of(class) != hands {
				t.Errorf("%+v: %s: counted %d, census %d, want %d", rules, class, counted[class], census.Of(class), hands)
			}
		}
		if census.Total != 2_598_960 || census.FourBombs != 192 {
			t.Errorf("%+v: census %+v", rules, census)
		}
	}
}

func TestComparisons(t *testing.T) {
	for _, c := range []struct {
		winner, loser string
		stakes        int
	}{
		{"AS 2S 3S 4S 5S", "TS JS QS AH 2H", 1},
		{"AS AH AC AD 2S", "KS KH KC KD QS", 5},
		{"3S 3H 3C 3D 2S", "2S 2H 2C 2D KS", 5},
		{"KD TS JS 3S 4S", "QS QH TH 3H 4H", 2},
		{"KH TS JS 3S 7S", "KC QH TH 3H 7H", 3},
		{"KC TS JS QS QD", "KD QH TH JH JC", 4},
	} {
		classify := func(codes string) niuniu.Hand {
			return niuniu.Rules{}.Classify([5]cards.Card(gametest.Cards(t, codes)))
		}
		if winner, loser := classify(c.winner), classify(c.loser); (niuniu.Rules{}).Duel(winner, loser) != c.stakes || (niuniu.Rules{}).Duel(loser, winner) != -c.stakes {
			t.Errorf("%+v: %d", c, (niuniu.Rules{}).Duel(winner, loser))
		}
	}
}

func BenchmarkCensus(b *testing.B) {
	for b.Loop() {
		niuniu.DefaultRules().Census()
	}
}
