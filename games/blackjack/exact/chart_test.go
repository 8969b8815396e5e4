package exact_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// multiDeck is the usual chart for 4 to 8 decks, dealer stands on soft 17, double after split, late
// surrender. Rows not listed hit (hard 8 and less) or stand.
const multiDeck = `
9     H  D  D  D  D  H  H  H  H  H
10    D  D  D  D  D  D  D  D  H  H
11    D  D  D  D  D  D  D  D  D  H
12    H  H  S  S  S  H  H  H  H  H
13    S  S  S  S  S  H  H  H  H  H
14    S  S  S  S  S  H  H  H  H  H
15    S  S  S  S  S  H  H  H  R  H
16    S  S  S  S  S  H  H  R  R  R
A,2   H  H  H  D  D  H  H  H  H  H
A,3   H  H  H  D  D  H  H  H  H  H
A,4   H  H  D  D  D  H  H  H  H  H
A,5   H  H  D  D  D  H  H  H  H  H
A,6   H  D  D  D  D  H  H  H  H  H
A,7   S  Ds Ds Ds Ds S  S  H  H  H
2,2   P  P  P  P  P  P  H  H  H  H
3,3   P  P  P  P  P  P  H  H  H  H
4,4   H  H  H  P  P  H  H  H  H  H
5,5   D  D  D  D  D  D  D  D  H  H
6,6   P  P  P  P  P  H  H  H  H  H
7,7   P  P  P  P  P  P  H  H  H  H
8,8   P  P  P  P  P  P  P  P  P  P
9,9   P  P  P  P  P  S  P  P  S  S
A,A   P  P  P  P  P  P  P  P  P  P`

const (
	hitSoft17 = "11vA=D 15vA=R 17vA=Rs A,7v2=Ds A,8v6=Ds 8,8vA=Rp"
	twoDecks  = "9v2=D 11vA=D 16v9=H 6,6v7=P 7,7v8=P"
	oneDeck   = "8v5=D 8v6=D 9v2=D 11vA=D 15v10=H 16v9=H A,2v4=D A,3v4=D A,6v2=D A,7vA=S A,8v6=Ds 3,3v8=P 4,4v4=P 6,6v7=P 7,7v8=P 7,7v10=Rs"
)

func published(changes, hand string, column int) string {
	for _, change := range slices.Backward(strings.Fields(changes)) {
		if code, ok := strings.CutPrefix(change, hand+"v"+strategy.Upcards()[column]+"="); ok {
			return code
		}
	}
	for line := range strings.Lines(multiDeck) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] == hand {
			return fields[1+column]
		}
	}
	if len(hand) == 1 {
		return "H"
	}
	return "S"
}

func TestChartsAgainstThePublishedOnes(t *testing.T) {
	for _, c := range []struct {
		decks   int
		h17     bool
		changes string
	}{
		{4, false, ""}, {6, false, ""}, {8, false, ""}, {6, true, hitSoft17}, {8, true, hitSoft17},
		{2, false, twoDecks},
		{2, true, twoDecks + " " + hitSoft17 + " A,3v4=D 8,8vA=P"},
		{1, false, oneDeck},
		{1, true, oneDeck + " 15vA=R 17vA=Rs A,7vA=H 7,7vA=R 9,9vA=P"},
	} {
		rules := blackjack.Rules{Decks: c.decks, HitSoft17: c.h17, DoubleAfterSplit: true, LateSurrender: true, Hands: 4}
		var differences []string
		for _, section := range exact.BasicStrategy(rules).Chart.Sections() {
			for _, line := range section {
				for column, cell := range line.Cells {
					if cell.Code() != published(c.changes, line.Hand, column) {
						differences = append(differences, line.Hand+"v"+strategy.Upcards()[column]+"="+cell.Code())
					}
				}
			}
		}
		if len(differences) > 0 {
			t.Errorf("%d decks, hits soft 17 %v: differs in %v", c.decks, c.h17, differences)
		}
	}
}

func TestDoubleFallsBackOnThreeCards(t *testing.T) {
	rules := blackjack.DefaultRules()
	for hand, want := range map[[3]int]string{{2, 4, 5}: "hit", {1, 2, 4}: "hit", {1, 2, 5}: "stand", {1, 1, 5}: "hit"} {
		situation, _ := blackjack.NewSituation(rules, cards.FullShoe(6), hand[:], 6)
		if got := exact.BasicStrategy(rules).Chart.Play(situation); string(got) != want {
			t.Errorf("%v against 6: %s, want %s", hand, got, want)
		}
	}
}

func ExampleAnalyze() {
	situation, _ := blackjack.NewSituation(blackjack.DefaultRules(), cards.FullShoe(6), []int{1, 7}, 9)
	values, _ := exact.Analyze(situation)
	for _, value := range values {
		fmt.Printf("%s %+.4f\n", value.Move, value.EV)
	}
	// Output:
	// hit -0.0985
	// stand -0.1826
	// double -0.2848
}

func ExampleBasicStrategy() {
	basic := exact.BasicStrategy(blackjack.DefaultRules())
	fmt.Printf("EV %.5f%%; hard 11 against an ace: %s\n", 100*basic.EV, basic.Chart.Hard[11][1].Code())
	// Output: EV -0.40287%; hard 11 against an ace: H
}
