package selfplay

import (
	"math"
	"slices"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/internal/handgraph"
)

// stack shuffles, and puts some values on top.
func stack(g *Game, values ...int) {
	g.shoe.shuffle()
	deck := &g.shoe.deck
	for _, value := range values {
		deck.Unshuffled--
		from := slices.Index(deck.Cards[:], byte(value))
		deck.Cards[deck.Unshuffled], deck.Cards[from] = deck.Cards[from], deck.Cards[deck.Unshuffled]
	}
}

// Each opening is one whose values a variant changes by far more than the tolerance.
func TestLearnedValuesMatchTheAnalyzer(t *testing.T) {
	const rounds, tolerance = 240_000, 0.05
	for _, variant := range gametest.BlackjackVariants {
		rules := gametest.Blackjack(t, variant)
		game := OffTheTop(rules, 1)
		for _, opening := range [][3]int{{1, 1, 1}, {8, 8, 1}, {2, 3, 10}} {
			table := &Table{}
			for range rounds {
				stack(game, opening[:]...)
				game.Play(table)
			}
			hand, up := opening[:2], opening[2]
			situation, _ := blackjack.NewSituation(rules, cards.FullShoe(rules.Decks), hand, up)
			values, err := exact.Analyze(situation)
			if err != nil {
				t.Fatal(err)
			}
			spot := spotOf(usual, blackjack.Sum(hand...), up)
			if rules.PeeksLate() {
				spot = spot.beforeCheck()
			}
			for _, want := range values {
				move := handgraph.Move(slices.Index(handgraph.Names[:], want.Move))
				if got := table.Value(spot, 0, move); math.Abs(got-want.EV) > tolerance {
					t.Errorf("%s: %v against %d: %s is worth %.3f, want %.3f", variant, hand, up, want.Move, got, want.EV)
				}
			}
		}
	}
}

func TestChartHoldsOnlyLegalMoves(t *testing.T) {
	game := OffTheTop(gametest.Blackjack(t, "double=10-11 surrender=early10"), 1)
	// An untrained network's values are arbitrary.
	chart := game.Chart(NewNetwork(game, 1))
	for points := 4; points <= 21; points++ {
		if chart.Hard[points][1].Surrender {
			t.Errorf("%d is surrendered against an ace", points)
		}
		for up := 1; up <= 10; up++ {
			if chart.Soft[points][up].Double || chart.Hard[points][up].Double && points != 10 && points != 11 {
				t.Errorf("%d is doubled against %d", points, up)
			}
		}
	}
}

func TestCountLeavesOutTheHoleCard(t *testing.T) {
	game := ThroughShoes(gametest.Blackjack(t, "decks=1"), 1)
	heard := &recorder{Agent: &Table{}}
	stack(game, 5, 6, 4, 10)
	game.Play(heard)
	if got, want := heard.lessons[0].Count, 3*52.0/49; got != want {
		t.Errorf("the count is %v, want %v", got, want)
	}
}

func TestShoeMayRunOutInARound(t *testing.T) {
	game := ThroughShoes(gametest.Blackjack(t, "decks=1 penetration=90 rsa=on aces=hit"), 1)
	heard := &recorder{Agent: &Table{}}
	for range 20_000 {
		game.Play(heard)
	}
	for _, lesson := range heard.lessons {
		if !game.legal[lesson.Spot].Has(lesson.Move) || math.IsNaN(lesson.Count) || math.Abs(lesson.Count) > farthestCount {
			t.Fatalf("%+v was taught", lesson)
		}
	}
}
