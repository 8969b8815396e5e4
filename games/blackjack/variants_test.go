package blackjack_test

import (
	"slices"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/internal/gametest"
)

// story is one round with bets of 100. A step is a move by a, or "b:move". With "!" in front it must be illegal.
type story struct {
	name, rules, ranks, steps string
	// won has each player's result.
	won []float64
}

func (s story) play(t *testing.T, table games.Table) *gametest.Room {
	players := copyists[:len(s.won)]
	room := gametest.NewRoom(t, table, strings.ReplaceAll(s.ranks, " ", "S ")+"S", players...)
	for _, player := range players {
		room.Bet(player, 100)
	}
	room.Move("", games.Deal)
	for step := range strings.FieldsSeq(s.steps) {
		step, illegal := strings.CutPrefix(step, "!")
		player, move, named := strings.Cut(step, ":")
		if !named {
			player, move = "a", step
		}
		if action := (games.Action{Player: games.Player(player), Move: games.Move(move)}); illegal {
			room.Refuses(action, games.IllegalMove)
		} else {
			room.Do(action)
		}
	}
	if room.Last.Settled == nil {
		t.Fatal("the round is not over")
	}
	for at, player := range players {
		room.Won(player, s.won[at])
	}
	return room
}

func won(chips ...float64) []float64 { return chips }

func TestVariants(t *testing.T) {
	for _, s := range []story{
		{"no hole: the dealer's second card comes last", "hole=none", "T 9 6 4 9", "hit stand", won(100)},
		{"no hole: a blackjack takes a double", "hole=none", "5 T 6 K A", "double", won(-200)},
		{"no hole: a blackjack takes a split", "hole=none", "8 T 8 K Q A", "split stand stand", won(-200)},
		{"no hole: insurance waits for the second card", "hole=none", "T A 9 K", "insure stand", won(0)},
		{"no hole: insurance is paid after a bust", "hole=none", "T A 6 9 K", "insure hit", won(0)},
		{"no hole: two blackjacks push", "hole=none", "A T K A", "", won(0)},
		{"no hole: a blackjack beats a Charlie", "hole=none charlie=5", "2 T 2 2 3 3 A", "hit hit hit", won(-100)},
		{"no hole: a late surrender saves half", "hole=none surrender=late", "T T 6 9", "surrender", won(-50)},
		{"no hole: a late surrender loses all to a blackjack", "hole=none surrender=late", "T T 6 A", "surrender", won(-100)},
		{"no hole: an early surrender does not", "hole=none surrender=early", "T T 6 A", "surrender", won(-50)},

		{"early: half is saved from a blackjack", "surrender=early", "T A 6 K", "decline surrender", won(-50)},
		{"early: a double into a blackjack takes no card", "surrender=early", "5 T 6 A", "double", won(-100)},
		{"early: only as a first move", "surrender=early", "T T 2 9 4", "hit !surrender stand", won(-100)},
		{"early: a natural needs no move", "surrender=early", "A T K A", "", won(0)},
		{"early: a double before the peek loses one bet", "surrender=early", "5 T T 6 6 A K", "double b:surrender", won(-100, -50)},
		{"early: a split before the peek loses one bet", "surrender=early", "8 T T 8 6 A 2", "split b:hit", won(-100, -100)},
		{"early: the peek does not wait for a natural", "surrender=early", "A T T K 6 A", "b:surrender", won(0, -50)},
		{"early: a timeout is a first move", "surrender=early", "T T T 6 6 A", "surrender b:timeout", won(-50, -100)},
		{"early10: against a ten", "surrender=early10", "T T 6 A", "surrender", won(-50)},
		{"early10: not against an ace", "surrender=early10", "T A 6 8", "decline !surrender stand", won(-100)},
		{"early10: the peek under an ace does not wait", "surrender=early10", "T A 6 K", "decline", won(-100)},

		{"Charlie: the dealer does not draw", "charlie=5", "2 T 2 6 2 3 3", "hit hit hit", won(100)},
		{"Charlie: a bust is none", "charlie=5", "2 T 3 9 4 5 K", "hit hit hit", won(-100)},
		{"Charlie: five cards are not six", "charlie=6", "2 T 2 9 2 3 3", "hit hit hit stand", won(-100)},
		{"Charlie: a soft 21 may be hit", "charlie=5", "A T 2 K 3 5 9", "hit hit hit", won(100)},
		{"Charlie: on a split hand", "charlie=5", "2 T 2 K 2 3 3 4 9", "split hit hit hit stand", won(0)},

		{"aces: resplit", "rsa=on", "A 9 A 9 A K Q J", "split !hit !double split", won(300)},
		{"aces: resplit up to the limit", "rsa=on splits=2", "A 9 A 9 A K", "split", won(0)},
		{"aces: hit", "aces=hit", "A 9 A 9 2 7 K", "split !double hit stand", won(200)},
		{"aces: hit is not resplit", "aces=hit", "A 9 A 9 A K", "split !split stand", won(0)},
		{"aces: double", "aces=double", "A 9 A 9 2 7 K", "split double", won(300)},
		{"aces: a double needs das", "aces=double das=off", "A 9 A 9 2 K", "split !double stand", won(0)},

		{"double: 9 is within 9-11", "double=9-11", "4 9 5 9 K", "double", won(200)},
		{"double: 9 is outside 10-11", "double=10-11", "4 9 5 9", "!double stand", won(-100)},
		{"double: 12 is outside", "double=9-11", "T 9 2 9", "!double stand", won(-100)},
		{"double: a soft hand is outside", "double=9-11", "A 9 8 9", "!double stand", won(100)},
		{"double: the limit holds after a split", "double=10-11", "4 9 4 9 5 7 K", "split !double stand double", won(100)},

		{"a blackjack pays 1:1", "payout=1:1", "A 6 K T", "", won(100)},
		{"a blackjack pays 2:1", "payout=2:1", "A 6 K T", "", won(200)},
	} {
		t.Run(s.name, func(t *testing.T) {
			table := blackjack.NewTable(gametest.Blackjack(t, s.rules))
			s.play(t, table)
			if seen := table.Seen().Total(); seen != len(strings.Fields(s.ranks)) {
				t.Errorf("%d cards were shown", seen)
			}
		})
	}
}

func TestDuplicateVariants(t *testing.T) {
	for _, s := range []story{
		{"no hole: a blackjack takes all", "hole=none", "8 T 8 3 2 A", "b:double split stand stand c:stand", won(-200, -200, -100)},
		{"no hole: insurance", "hole=none", "T A 9 K", "insure b:decline stand b:stand", won(0, -100)},
		{"no hole: surrender", "hole=none surrender=late", "T T 6 A", "surrender b:stand", won(-100, -100)},
		{"early: a blackjack takes first bets", "surrender=early", "8 T 8 A 3 2", "surrender b:double c:split c:stand c:stand", won(-50, -100, -100)},
		{"early10: the peek under an ace does not wait", "surrender=early10", "T A 6 K", "insure b:decline", won(0, -100)},
	} {
		t.Run(s.name, func(t *testing.T) {
			room := s.play(t, blackjack.NewDuplicate(gametest.Blackjack(t, s.rules)))
			if dealer := room.Last.Settled.House[0]; dealer.Label != blackjack.LabelNatural {
				t.Errorf("the dealer has %v", dealer.Cards)
			}
		})
	}
}

func TestADealerWithNoHoleCardShowsNone(t *testing.T) {
	rules := gametest.Blackjack(t, "hole=none")
	for _, table := range []games.Table{blackjack.NewTable(rules), blackjack.NewDuplicate(rules)} {
		room := gametest.NewRoom(t, table, "TS 9H 6D", "a")
		room.Bet("a", 100)
		room.Move("", games.Deal)
		if dealer := table.View("").House[0]; dealer.Hidden != 0 || !slices.Equal(dealer.Cards, gametest.Cards(t, "9H")) {
			t.Errorf("%T shows %+v", table, dealer)
		}
	}
}
