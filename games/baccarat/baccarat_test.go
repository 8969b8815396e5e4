package baccarat_test

import (
	"fmt"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

func ExampleEnumerate() {
	odds, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	fmt.Printf("Banker wins %.4f%% of coups, for an EV of %.4f%%\n", 100*odds.Probability(baccarat.Banker), 100*odds.EV(baccarat.Banker))
	// Output: Banker wins 45.8597% of coups, for an EV of -1.0579%
}

func TestWaysToTheLastDigit(t *testing.T) {
	for decks, want := range map[int][3]int64{
		8: {2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216},
		6: {403_095_751_234_560, 392_220_492_728_832, 83_552_962_932_288},
		1: {6_737_232_640, 6_548_674_432, 1_372_227_328},
	} {
		odds, err := baccarat.Enumerate(baccarat.FullShoe(decks))
		if got := [3]int64{odds.Ways(baccarat.Banker), odds.Ways(baccarat.Player), odds.Ways(baccarat.Tie)}; err != nil || got != want {
			t.Errorf("%d decks: %v, %v; want %v", decks, got, err, want)
		}
	}
	if _, err := baccarat.Enumerate(baccarat.Ranks{5}); err == nil {
		t.Error("five cards were enumerated")
	}
}

func TestEnumerationAgreesWithDealingEveryOrder(t *testing.T) {
	shoe := gametest.Cards(t, "AS 2S 3S 3H 4S 6S 7S 8S KS KH")
	var ranks baccarat.Ranks
	for _, card := range shoe {
		ranks[card.Rank()-1]++
	}
	rules := baccarat.Rules{Sides: true}
	ways := map[games.Spot]int64{}
	var arrange func(fixed int)
	arrange = func(fixed int) {
		for i := fixed; i < len(shoe) && fixed < 6; i++ {
			shoe[fixed], shoe[i] = shoe[i], shoe[fixed]
			arrange(fixed + 1)
			shoe[fixed], shoe[i] = shoe[i], shoe[fixed]
		}
		if dealt := 0; fixed == 6 {
			_, _, coup := baccarat.Play(func() cards.Card { dealt++; return shoe[dealt-1] }, nil, nil)
			for _, spot := range rules.Spots() {
				if coup.Wins(spot) {
					ways[spot]++
				}
			}
		}
	}
	arrange(0)
	odds, _ := baccarat.Enumerate(ranks)
	for _, spot := range rules.Spots() {
		if odds.Ways(spot) != ways[spot] {
			t.Errorf("%s: %d ways, dealing gives %d", spot, odds.Ways(spot), ways[spot])
		}
	}
}

func TestPayouts(t *testing.T) {
	// Each player bets 11 chips on the spot that they are named for.
	for stacked, want := range map[string][5]float64{
		"KS 4H QS 4D":       {10.45, -11, -11, 121, -11},
		"9S 4H 9D 4C":       {0, 0, 88, 121, 121},
		"AS KH 5S 3D 2C":    {-11, 11, -11, -11, -11},
		"AS KH 4S 3D 8C":    {0, 0, 88, -11, -11},
		"AS KH 4S 6D 7C 5H": {-11, 11, -11, -11, -11},
	} {
		room := gametest.NewRoom(t, baccarat.NewTable(8), stacked, "banker", "player", "tie", "bpair", "ppair")
		for _, spot := range (baccarat.Rules{}).Spots() {
			room.Do(games.Action{Player: games.Player(spot), Move: games.Bet, Wagers: []games.Wager{{Spot: spot, Amount: 11 * games.Chip}}})
		}
		room.Move("", games.Deal)
		for at, spot := range (baccarat.Rules{}).Spots() {
			if got := room.Last.Settled.Seats[at].Net.Float(); got != want[at] {
				t.Errorf("%s: %s won %v, want %v", stacked, spot, got, want[at])
			}
		}
	}
}

func history(t *testing.T, winners string) []baccarat.Coup {
	var coups []baccarat.Coup
	for _, winner := range winners {
		stack := gametest.Cards(t, map[rune]string{'B': "KS 9S QS TS", 'P': "9S KS TS QS", 'T': "9S 9H KS QS"}[winner])
		_, _, coup := baccarat.Play(func() cards.Card { card := stack[0]; stack = stack[1:]; return card }, nil, nil)
		coups = append(coups, coup)
	}
	return coups
}

func TestDerivedRoads(t *testing.T) {
	for winners, want := range map[string]string{"BBPPPP": "rbr//", "BBPPPBPBB": "rbbbrb/bbb/br", "TBBTPPPTTBPBB": "rbbbrb/bbb/br"} {
		var roads []string
		for back := 1; back <= 3; back++ {
			var road strings.Builder
			for _, mark := range baccarat.DerivedRoad(history(t, winners), back) {
				road.WriteString(map[bool]string{true: "r", false: "b"}[mark.Red])
			}
			roads = append(roads, road.String())
		}
		if got := strings.Join(roads, "/"); got != want {
			t.Errorf("%s: %s, want %s", winners, got, want)
		}
	}
}

func TestBigRoadTurnsWhenBlocked(t *testing.T) {
	var cells []string
	for _, mark := range baccarat.BigRoad(history(t, "TTBBBBBBBBPPPPPPPTB")) {
		cells = append(cells, fmt.Sprintf("%d%d%s", mark.Column, mark.Row, strings.Repeat("/", mark.Ties)))
	}
	if got, want := strings.Join(cells, " "), "00// 01 02 03 04 05 15 25 10 11 12 13 14 24 34/ 20"; got != want {
		t.Errorf("columns and rows: %s, want %s", got, want)
	}
}

func BenchmarkLiveShoe(b *testing.B) {
	for b.Loop() {
		if _, err := baccarat.Enumerate(baccarat.Ranks{20, 31, 25, 28, 22, 30, 27, 24, 29, 26, 21, 32, 23}); err != nil {
			b.Fatal(err)
		}
	}
}
