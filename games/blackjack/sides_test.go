package blackjack_test

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/internal/gametest"
)

//go:embed testdata/side_bets.tsv
var sideReference string

func TestSideBetsMatchTheReference(t *testing.T) {
	header, rows := gametest.Rows(t, sideReference)
	for _, row := range rows {
		column := func(name string) string { return row[slices.Index(header, name)] }
		spot, rules := games.Spot(column("bet")), gametest.Blackjack(t, "decks="+column("decks"))
		counts, pays := blackjack.SideWays(spot, rules.Decks)
		var ways, paid []string
		for pay := range strings.SplitSeq(column("pays_to_1"), "; ") {
			made, _, _ := strings.Cut(pay, "=")
			ways = append(ways, fmt.Sprint(counts[made]))
			paid = append(paid, fmt.Sprint(made, "=", pays[made]))
		}
		if strings.Join(ways, "; ") != column("ways") || strings.Join(paid, "; ") != column("pays_to_1") || fmt.Sprint(counts["miss"]) != column("losing_ways") {
			t.Errorf("%s: ways %v, paying %v", spot, counts, pays)
		}
		values := rules.SideEVs()
		got := map[games.Spot]float64{blackjack.Pairs: values.Pairs, blackjack.Trio: values.Trio}[spot]
		if want, _ := strconv.ParseFloat(column("ev"), 64); math.Abs(got-want) > 1e-10 {
			t.Errorf("%s: EV %v, want %v", spot, got, want)
		}
	}
}

func wager(spot games.Spot, chips games.Chips) games.Wager {
	return games.Wager{Spot: spot, Amount: chips * games.Chip}
}

func betOf(wagers ...games.Wager) games.Action {
	return games.Action{Player: "a", Move: games.Bet, Wagers: wagers}
}

func TestSideBetsGoByTheDealAlone(t *testing.T) {
	// The bets are 100, with 10 on Perfect Pairs and 1 on 21+3.
	for _, c := range []struct {
		name, rules, cards, moves, made string
		won                             float64
	}{
		{"both lose on a hand that wins", "", "KS 9H QD 9C", "stand", "miss miss", 89},
		{"both win on a bust", "", "8H 8H 8H TC KS", "hit", "perfect suited-trips", 159},
		{"a split keeps the pair", "", "8H 8S 8D TC TS TD", "split stand stand", "coloured trips", 129},
		{"a split makes no new pair", "", "KS 9H QS 9C KS QS", "split stand stand", "miss miss", 189},
		{"a double leaves their stakes alone", "", "5S 9H 5D 9C KS", "double", "mixed miss", 259},
		{"a natural, with the ace high", "", "AS QH KD 9C", "", "miss straight", 149},
		{"the ace low", "", "AS 2S 3S TC 5D", "stand", "miss straight-flush", -101},
		{"no straight turns the corner", "", "KS 2H AD 9C", "", "miss miss", 139},
		{"a dealer blackjack", "", "7S KS 7S AC", "", "perfect flush", 159},
		{"insurance is on the main bet", "", "7S AH 7D KC", "insure", "mixed miss", 59},
		{"late surrender", "surrender=late", "8S TS 8C 9C", "surrender", "coloured miss", 69},
		{"early surrender to a blackjack", "surrender=early", "8S TS 6S AC", "surrender", "miss flush", -51},
		{"no hole card", "hole=none", "5S TS 5S 9D AC", "double", "perfect flush", 59},
	} {
		t.Run(c.name, func(t *testing.T) {
			room := gametest.NewRoom(t, blackjack.NewTable(gametest.Blackjack(t, "sides=on "+c.rules)), c.cards, "a")
			room.Do(betOf(wager(blackjack.Trio, 1), wager("", 100), wager(blackjack.Pairs, 10)))
			room.Move("", games.Deal)
			for move := range strings.FieldsSeq(c.moves) {
				room.Move("a", games.Move(move))
			}
			room.Won("a", c.won)
			if sides := room.Last.Settled.Seats[0].Sides; sides[0].Label+" "+sides[1].Label != c.made {
				t.Errorf("made %+v", sides)
			}
		})
	}
}

func TestASideBetNeedsTheRuleAndAMainBet(t *testing.T) {
	both, open := betOf(wager("", 100), wager(blackjack.Pairs, 10)), gametest.Blackjack(t, "sides=on")
	gametest.NewRoom(t, blackjack.NewTable(blackjack.DefaultRules()), "", "a").Refuses(both, games.IllegalMove)
	gametest.NewRoom(t, blackjack.NewDuplicate(open), "", "a").Refuses(both, games.IllegalMove)

	room := gametest.NewRoom(t, blackjack.NewTable(open), "", "a")
	alone := betOf(wager(blackjack.Trio, 10))
	room.Refuses(alone, games.NoBet)
	room.Do(both)
	room.Do(alone)
	alone.Replace = true
	room.Refuses(alone, games.NoBet)
	room.Won("a", -120)
	room.Move("a", games.Leave)
	room.Won("a", 0)
}

func TestSideValuesFollowTheCardsThatWereShown(t *testing.T) {
	dealt := func(hole string) *blackjack.Table {
		table := blackjack.NewTable(gametest.Blackjack(t, "decks=1"))
		if table.SideEVs() != table.Rules.SideEVs() {
			t.Errorf("a new table has %+v", table.SideEVs())
		}
		room := gametest.NewRoom(t, table, "8S 8H 8D "+hole, "a")
		room.Bet("a", 10)
		room.Move("", games.Deal)
		return table
	}
	values := dealt("8C").SideEVs()
	// Twelve ranks are whole, and each has two coloured pairs and four mixed.
	const sets, coloured, mixed = 49 * 48 / 2, 12 * 2, 12 * 4
	if want := float64(13*coloured+7*mixed-sets) / sets; values.Pairs != want {
		t.Errorf("Perfect Pairs is worth %v, want %v", values.Pairs, want)
	}
	if dealt("2S").SideEVs() != values {
		t.Error("the values depend on the hole card")
	}
}
