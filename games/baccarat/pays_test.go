package baccarat_test

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/internal/gametest"
)

//go:embed testdata/side_bets.tsv
var reference string

func TestSideBetsAndNoCommissionMatchTheReference(t *testing.T) {
	header, rows := gametest.Rows(t, reference)
	for _, row := range rows {
		column := func(name string) string { return row[slices.Index(header, name)] }
		name, variant, _ := strings.Cut(column("bet"), " ")
		spot, rules := games.Spot(name), baccarat.Rules{NoCommission: variant == "commission=none"}
		decks, _ := strconv.Atoi(column("decks"))
		odds, err := baccarat.Enumerate(baccarat.FullShoe(decks))
		if err != nil {
			t.Fatal(err)
		}
		ways := map[string]int64{
			"banker-6-on-2": odds.SixOnTwo(), "banker-6-on-3": odds.Ways(baccarat.Lucky6) - odds.SixOnTwo(),
			"banker-7-on-3": odds.Ways(baccarat.Dragon7), "player-8-on-3": odds.Ways(baccarat.Panda8),
			"banker-other": odds.Ways(baccarat.Banker) - odds.Ways(baccarat.Lucky6), "tie": odds.Ways(baccarat.Tie),
		}
		var counted []string
		losing := odds.Total
		for pay := range strings.SplitSeq(column("pays_to_1"), "; ") {
			outcome, _, _ := strings.Cut(pay, "=")
			counted = append(counted, fmt.Sprint(ways[outcome]))
			losing -= ways[outcome]
		}
		if got := strings.Join(counted, "; "); got != column("ways") || fmt.Sprint(losing) != column("losing_ways") {
			t.Errorf("%s: wins %s ways and loses %d", column("bet"), got, losing)
		}
		if want, _ := strconv.ParseFloat(column("ev"), 64); math.Abs(rules.EV(odds, spot)-want) > 1e-10 {
			t.Errorf("%s: EV %v, want %v", column("bet"), rules.EV(odds, spot), want)
		}
	}
}

func wager(player games.Player, spot games.Spot) games.Action {
	return games.Action{Player: player, Move: games.Bet, Wagers: []games.Wager{{Spot: spot, Amount: 11 * games.Chip}}}
}

func TestSidePayouts(t *testing.T) {
	spots := []games.Spot{baccarat.Banker, baccarat.Lucky6, baccarat.Dragon7, baccarat.Panda8}
	for name, c := range map[string]struct {
		stacked string
		want    [4]float64
	}{
		"6 on two cards":       {"2S 3H 2D 3C AS", [4]float64{5.5, 132, -11, -11}},
		"6 on three cards":     {"2S KH 2D 2C AS 4H", [4]float64{5.5, 220, -11, -11}},
		"a tie at 6":           {"KS 3H 6D 3C", [4]float64{0, -11, -11, -11}},
		"7 on two cards":       {"KS 3H 6D 4C", [4]float64{11, -11, -11, -11}},
		"7 on three cards":     {"KS 3H 6D KC 4H", [4]float64{11, -11, 440, -11}},
		"a natural 8":          {"KS 3H 8D KC", [4]float64{-11, -11, -11, -11}},
		"8 on three, over a 7": {"KS KH 4D 2C 4S 5H", [4]float64{-11, -11, -11, 275}},
		"8 on three, under 9":  {"KS KH 4D 2C 4S 7H", [4]float64{11, -11, -11, -11}},
	} {
		table := baccarat.NewTable(8)
		table.SetRules(baccarat.Rules{NoCommission: true, Sides: true})
		room := gametest.NewRoom(t, table, c.stacked, "a")
		for _, spot := range spots {
			room.Do(wager("a", spot))
		}
		room.Move("", games.Deal)
		for at, hand := range room.Last.Settled.Seats[0].Hands {
			if hand.Net.Float() != c.want[at] {
				t.Errorf("%s: %s won %v, want %v", name, hand.Spot, hand.Net, c.want[at])
			}
		}
	}
}

func TestNewRulesWaitForTheCoupAndBringANewShoe(t *testing.T) {
	table := baccarat.NewTable(8)
	room := gametest.NewRoom(t, table, "", "a")
	room.Do(wager("a", baccarat.Banker))
	table.SetRules(baccarat.Rules{Sides: true})
	room.Refuses(wager("a", baccarat.Lucky6), games.IllegalMove)
	room.Move("", games.Deal)
	if table.SetRules(baccarat.Rules{}); !table.Shoe().InUse() {
		t.Error("the same rules retired the shoe")
	}
	if table.SetRules(baccarat.Rules{Sides: true}); table.Shoe().InUse() {
		t.Error("new rules kept the shoe")
	}
	room.Do(wager("a", baccarat.Lucky6))
}

func TestATableTakesTwoHundred(t *testing.T) {
	room := gametest.NewRoom(t, baccarat.NewTable(8), "", "late")
	for seat := range 200 {
		player := games.Player(strconv.Itoa(seat))
		room.Wallets[player] = 11 * games.Chip
		room.Do(wager(player, baccarat.Player))
	}
	room.Refuses(wager("late", baccarat.Player), games.TableFull)
}
