package blackjack_test

import (
	"fmt"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

func Example() {
	stacked, _ := cards.Parse("TS 9H 6D 7C 5S 2D")
	env := games.Env{
		Funds:  func(games.Player) games.Chips { return 1000 * games.Chip },
		Source: cards.Source{NewSeed: func() cards.Seed { return cards.Seed{1} }, Stacked: &stacked}, // use crypto/rand for real play
	}
	table := blackjack.NewTable(blackjack.DefaultRules())
	for _, action := range []games.Action{
		{Player: "p1", Move: games.Bet, Wagers: []games.Wager{{Amount: 100 * games.Chip}}},
		{Move: games.Deal},
		{Player: "p1", Move: blackjack.Hit},
	} {
		if outcome, err := table.Step(action, env); err != nil {
			fmt.Println(err)
		} else if round := outcome.Settled; round != nil {
			fmt.Println(round.Seats[0].Hands[0].Cards, "against", round.House[0].Cards, "wins", round.Seats[0].Net)
		}
	}
	// Output: [TS 6D 5S] against [9H 7C 2D] wins 100
}

func TestRounds(t *testing.T) {
	for _, c := range []struct {
		name  string
		rules func(*blackjack.Rules)
		// ranks are in dealing order: player, upcard, player, hole, then the draws. All must be used, and no more.
		ranks, moves string
		won          float64
	}{
		{"a push returns the stake", nil, "T T 9 9", "stand", 0},
		{"two aces are 12, and with a five soft 17", nil, "A 9 A 8 5", "hit stand", 0},
		{"21 on the deal settles at once", nil, "A 6 K T", "", 150},
		{"six to five", func(r *blackjack.Rules) { r.SixToFive = true }, "A 6 K T", "", 120},
		{"the peek under a ten", nil, "5 K 6 A", "", -100},
		{"two blackjacks push", nil, "A K Q A", "", 0},
		{"insurance pays 2:1", nil, "T A 9 K", "insure", 0},
		{"insurance lost, hand won", nil, "T A T 7", "insure stand", 50},
		{"even money", nil, "A A K 5", "insure", 100},
		{"a timeout declines, then stands", nil, "T A 2 9", "timeout timeout", -100},
		{"a bust loses and the dealer does not draw", nil, "T 6 6 T K", "hit", -100},
		{"a double doubles the stake for one card", nil, "5 6 4 T 2 K", "double", 200},
		{"the dealer stands on soft 17", nil, "T 6 8 A", "stand", 100},
		{"the dealer hits soft 17", func(r *blackjack.Rules) { r.HitSoft17 = true }, "T 6 8 A 4", "stand", -100},
		{"a split is two hands, each dealt in turn", nil, "8 T 8 9 3 K 9", "split double stand", 100},
		{"21 after a split is not blackjack", nil, "A 9 A 9 K Q", "split", 200},
		{"split aces get one card and do not resplit", nil, "A 9 A 9 A 2", "split", -200},
		{"unlike tens split, to four hands", nil, "K 9 Q 9 J T 9 9 9 K", "split split split stand stand stand stand", 400},
		{"surrender", func(r *blackjack.Rules) { r.LateSurrender = true }, "T T 6 5", "surrender", -50},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := blackjack.DefaultRules()
			if c.rules != nil {
				c.rules(&rules)
			}
			table := blackjack.NewTable(rules)
			room := gametest.NewRoom(t, table, strings.ReplaceAll(c.ranks, " ", "S ")+"S", "a")
			room.Bet("a", 100)
			room.Move("", games.Deal)
			for move := range strings.FieldsSeq(c.moves) {
				room.Move("a", games.Move(move))
			}
			room.Won("a", c.won)
			if seen := table.Seen().Total(); room.Last.Settled == nil || seen != len(strings.Fields(c.ranks)) {
				t.Errorf("settled: %v; cards shown: %d", room.Last.Settled != nil, seen)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	rules := blackjack.Rules{Decks: 6, Penetration: 75, Hands: 2, LateSurrender: true}
	room := gametest.NewRoom(t, blackjack.NewTable(rules), "8S 5S 6H 8D 4S TS 8C 2S", "a", "b", "c")
	room.Bet("a", 100)
	room.Bet("b", 6000)
	room.Move("", games.Deal)
	room.Refuses(games.Action{Player: "c", Move: blackjack.Hit}, games.NoSeat)
	room.Refuses(games.Action{Player: "a", Move: games.Leave}, games.CardsSeen)
	room.Refuses(games.Action{Player: "b", Move: blackjack.Double}, games.ShortOfChips)
	room.Refuses(games.Action{Player: "b", Move: blackjack.Split}, games.IllegalMove)
	room.Move("a", blackjack.Split)
	for _, move := range []games.Move{blackjack.Split, blackjack.Double, blackjack.Surrender, blackjack.Insure} {
		room.Refuses(games.Action{Player: "a", Move: move}, games.IllegalMove)
	}
	room.Move("b", blackjack.Hit)
	room.Refuses(games.Action{Player: "b", Move: blackjack.Surrender}, games.IllegalMove)
}

func TestRulesAreValidated(t *testing.T) {
	for rules, valid := range map[blackjack.Rules]bool{
		blackjack.DefaultRules(): true, {Decks: 9, Penetration: 75, Hands: 4}: false, {Decks: 1, Penetration: 91, Hands: 4}: false, {Decks: 1, Penetration: 25, Hands: 1}: false,
	} {
		if err := gametest.CheckRules(rules); (err == nil) != valid {
			t.Errorf("%+v: %v", rules, err)
		}
	}
}

func TestEighthSeatIsRefused(t *testing.T) {
	room := gametest.NewRoom(t, blackjack.NewTable(blackjack.DefaultRules()), "", "1", "2", "3", "4", "5", "6", "7", "8")
	for seat := range 7 {
		room.Bet(games.Player(fmt.Sprint(seat+1)), 10)
	}
	room.Refuses(games.Action{Player: "8", Move: games.Bet, Wagers: []games.Wager{{Amount: games.Chip}}}, games.TableFull)
}

func TestShoeEndsWhenJustThePenetrationIsDealt(t *testing.T) {
	table := blackjack.NewTable(blackjack.Rules{Decks: 1, Penetration: 25, Hands: 4})
	room := gametest.NewRoom(t, table, "TS TH TC TD JS JH JC JD QS 6H QC 6D 6S", "a")
	for round := range 3 {
		room.Bet("a", 10)
		room.Move("", games.Deal)
		room.Move("a", blackjack.Stand)
		if ended := room.Last.Settled.ShoeEnded; ended != (round == 2) {
			t.Errorf("round %d: ended %v", round, ended)
		}
	}
}

func TestShoeEndsAfterTheRoundThatPassesTheCut(t *testing.T) {
	table := blackjack.NewTable(blackjack.Rules{Decks: 1, Penetration: 31, Hands: 4}) // 16 cards do not pass 31%
	room := gametest.NewRoom(t, table, "TS TH TC TD JS JH JC JD QS QH QC QD KS KH KC KD 9S 9H 9C 9D", "a")
	for round := range 5 {
		room.Bet("a", 10)
		room.Move("", games.Deal)
		room.Move("a", blackjack.Stand)
		if ended := room.Last.Settled.ShoeEnded; ended != (round == 4) || ended != (len(table.Cards.Revealed) == 1) || ended != (table.Seen().Total() == 0) {
			t.Errorf("round %d: ended %v, revealed %d, seen %d", round, ended, len(table.Cards.Revealed), table.Seen().Total())
		}
	}
}
