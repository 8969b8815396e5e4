package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/tournament"
)

func Example() {
	contest := tournament.New(tournament.Config{Hands: 1, BuyIn: 100 * games.Chip, Stack: 1000 * games.Chip, Seats: 30}, baccarat.NewTable(8))
	stacked, _ := cards.Parse("9S KS TS QS")
	env := games.Env{
		Funds:  func(games.Player) games.Chips { return 500 * games.Chip },
		Source: cards.Source{NewSeed: func() cards.Seed { return cards.Seed{1} }, Stacked: &stacked},
	}
	for _, action := range []games.Action{
		{Player: "p1", Move: tournament.Join}, {Player: "p2", Move: tournament.Join}, {Move: games.Deal},
		bet("p1", baccarat.Banker, 300), bet("p2", baccarat.Player, 50),
	} {
		if _, err := contest.Step(action, env); err != nil {
			fmt.Println(err)
		}
	}
	for _, standing := range contest.Standings() {
		fmt.Println(standing.Place, standing.Player, standing.Stack, standing.Prize)
	}
	// Output:
	// 1 p2 1,050 200
	// 2 p1 700 0
}

func bet(player games.Player, spot games.Spot, chips games.Chips) games.Action {
	return games.Action{Player: player, Move: games.Bet, Wagers: []games.Wager{{Spot: spot, Amount: chips * games.Chip}}}
}

// started returns a baccarat tournament in which Player wins every hand.
func started(t *testing.T, config tournament.Config, players ...games.Player) (*gametest.Room, *tournament.Tournament) {
	config.BuyIn, config.Stack, config.Seats, config.Spot = 100*games.Chip, 1000*games.Chip, 30, baccarat.Banker
	contest := tournament.New(config, baccarat.NewTable(8))
	room := gametest.NewRoom(t, contest, strings.Repeat("9S KS TS QS ", 12), players...)
	for _, player := range players {
		room.Move(player, tournament.Join)
	}
	room.Move("", games.Deal)
	return room, contest
}

// playHand has each player, named a, b, c and so on, win or lose that many chips. Zero is for one who is out.
func playHand(room *gametest.Room, results ...games.Chips) {
	for at, chips := range results {
		if player := games.Player(rune('a' + at)); chips > 0 {
			room.Do(bet(player, baccarat.Player, chips))
		} else if chips < 0 {
			room.Do(bet(player, baccarat.Banker, -chips))
		}
	}
}

func expectStandings(t *testing.T, contest *tournament.Tournament, want string) {
	t.Helper()
	var got []string
	for _, s := range contest.Standings() {
		got = append(got, fmt.Sprintf("%d%s:%s", s.Place, s.Player, s.Prize))
	}
	if strings.Join(got, " ") != want || contest.Stage != tournament.Finished {
		t.Errorf("%s with %v, want %s", contest.Stage, got, want)
	}
}

func TestPoolIsPaidToTheHundredth(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 1, Prize: 7}, "a", "b", "c", "d", "e")
	playHand(room, 500, 100, 100, 100, -20)
	expectStandings(t, contest, "1a:250.04 2b:83.35 2c:83.34 2d:83.34 5e:0")
	if room.House != -7 {
		t.Errorf("the house paid %d hundredths", -room.House)
	}
}

func TestTieForFirst(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 1}, "a", "b", "c")
	playHand(room, 100, 100, 50)
	room.Refuses(bet("c", baccarat.Player, 200), games.NoSeat)
	playHand(room, 200, 300)
	expectStandings(t, contest, "1b:300 2a:0 3c:0")

	room, contest = started(t, tournament.Config{Hands: 1}, "a", "b")
	for range 1 + tournament.MaxExtraHands {
		playHand(room, 200, 200)
	}
	expectStandings(t, contest, "1a:100 1b:100")
}

func TestThoseWhoGoOutArePlacedByWhen(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 9}, "a", "b", "c", "d", "e")
	playHand(room, 500, 100, 200, -1000, 900)
	room.Move("e", games.Leave)
	playHand(room, 500, -1100, -1200)
	expectStandings(t, contest, "1a:250 2c:150 3b:100 4e:0 5d:0")
}

func TestKnockoutDropsTheShortestStacks(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 3, Knockout: true}, "a", "b", "c", "d")
	if cuts := contest.CutHands(); !slices.Equal(cuts, []int{1, 2}) {
		t.Errorf("cuts after %v", cuts)
	}
	playHand(room, 400, 300, 200, 100)
	playHand(room, -400, 300, 200)
	playHand(room, 0, -200, 200)
	expectStandings(t, contest, "1c:400 2b:0 3a:0 4d:0")
}

func TestMinimumRisesAndTheAbsentBetIt(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 10}, "a", "b")
	for hand := range games.Chips(3) {
		room.Refuses(bet("a", baccarat.Player, 20*hand+19), games.BelowMinimum)
		room.Do(bet("a", baccarat.Player, 777))
		if view := fmt.Sprint(contest.View("b"), contest.Standings()[0].Stack%(777*games.Chip)); strings.Contains(view, "777") || !strings.HasSuffix(view, " 223") {
			t.Errorf("a sealed bet shows in %s", view)
		}
		room.Move("b", games.Timeout)
		if got := room.Last.Settled.Seat("b").Hands[0].Wager; got != (games.Wager{Spot: baccarat.Banker, Amount: (20 + 20*hand) * games.Chip}) {
			t.Errorf("hand %d: the absent player bet %+v", hand+1, got)
		}
	}
	if contest.Played = 9; contest.MinimumBet() != 200*games.Chip {
		t.Errorf("the last minimum is %s", contest.MinimumBet())
	}
}

func TestRefunds(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 5, Prize: 500}, "a")
	room.Won("a", 0)
	if contest.Stage != tournament.Cancelled {
		t.Errorf("with one entrant: %s", contest.Stage)
	}
	room, _ = started(t, tournament.Config{Hands: 5, Prize: 500}, "a", "b", "c")
	playHand(room, 100, 100, -1000)
	room.Move("", tournament.Cancel)
	room.Won("a", 0)
	room.Won("c", 0)
}

func TestThirtySeatsNeverOutlastTheShoe(t *testing.T) {
	rules := blackjack.DefaultRules()
	rules.Decks, rules.Penetration = 8, 90
	contest := tournament.New(tournament.Config{Hands: 20, Stack: 100_000 * games.Chip, Seats: 30}, blackjack.NewTable(rules))
	room := gametest.NewRoom(t, contest, "")
	for i := range 30 {
		room.Move(games.Player(fmt.Sprint(i)), tournament.Join)
	}
	for room.Move("", games.Deal); contest.Open(); {
		seats := contest.View("").Seats
		seat := seats[slices.IndexFunc(seats, func(s games.Seat) bool { return len(s.Options) > 0 })]
		if room.Try(games.Action{Player: seat.Player, Move: blackjack.Hit}) != nil {
			room.Move(seat.Player, games.Timeout)
		}
		if len(contest.Shoe().Emptied) > 0 {
			t.Fatal("the shoe ran out in mid-hand")
		}
	}
}

func TestNobodyBacksBothSides(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 1, Sides: [2]games.Spot{baccarat.Banker, baccarat.Player}}, "a", "b")
	both := bet("a", baccarat.Banker, 100)
	both.Wagers = append(both.Wagers, games.Wager{Spot: baccarat.Player, Amount: 100 * games.Chip})
	room.Refuses(both, games.BothSides)

	room.Do(bet("a", baccarat.Tie, 200))
	room.Do(bet("a", baccarat.Banker, 800))
	offer, err := contest.Offer("a", []games.Spot{baccarat.Player})
	tie := games.Wager{Spot: baccarat.Tie, Amount: 200 * games.Chip}
	if err != nil || offer.Funds != 800*games.Chip || offer.Least != 20*games.Chip || !slices.Equal(offer.Kept, []games.Wager{tie}) {
		t.Errorf("offered %+v, %v", offer, err)
	}
	room.Do(bet("a", baccarat.Player, 700))
	room.Do(bet("b", baccarat.Banker, 20))
	if stack := contest.Entrant("a").Stack; stack != 1500*games.Chip {
		t.Errorf("700 on Player should have replaced Banker and kept the tie, but the stack is %s", stack)
	}
}

func TestBothSidesMayBeBackedUnlessTheyAreNamed(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 1}, "a", "b")
	room.Do(bet("a", baccarat.Banker, 300))
	room.Do(bet("a", baccarat.Player, 100))
	room.Do(bet("b", baccarat.Banker, 20))
	if stack := contest.Entrant("a").Stack; stack != 800*games.Chip {
		t.Errorf("the stack is %s", stack)
	}
}

func TestThoseWhoNeverPlayRankLast(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 1}, "a", "b", "c")
	playHand(room, -1000, -500)
	room.Refuses(bet("c", baccarat.Player, 1), games.BelowMinimum)
	room.Move("c", games.Timeout)
	// One missed bet is still better than going bust.
	expectStandings(t, contest, "1b:300 2c:0 3a:0")

	room, contest = started(t, tournament.Config{Hands: 2}, "a", "b", "c")
	playHand(room, -1000, -500)
	room.Move("c", games.Timeout)
	room.Move("b", games.Timeout)
	room.Move("c", games.Timeout)
	if last := contest.Standings()[2]; contest.Open() || last.Player != "c" {
		t.Errorf("the whole tournament went by, and it is %s with %+v", contest.Stage, contest.Standings())
	}

	// One move of their own is enough, even the last of the tournament.
	room, contest = started(t, tournament.Config{Hands: 2}, "a", "b")
	playHand(room, -500)
	room.Move("b", games.Timeout)
	playHand(room, -200, -200)
	expectStandings(t, contest, "1b:200 2a:0")

	// Nobody wins by betting and leaving before a rival has had their time.
	room, contest = started(t, tournament.Config{Hands: 2}, "a", "b")
	playHand(room, 100)
	room.Move("a", games.Leave)
	expectStandings(t, contest, "1b:200 2a:0")
}

func TestWhatEarnsATitle(t *testing.T) {
	for name, c := range map[string]struct {
		hand   []games.Chips
		absent bool
		want   bool
	}{
		"five hands":      {hand: []games.Chips{300, 200, 200, 200}, want: true},
		"three go broke":  {hand: []games.Chips{300, -1000, -1000, -1000}},
		"all level":       {hand: []games.Chips{200, 200, 200, 200}},
		"one never plays": {hand: []games.Chips{300, 200, 200}, absent: true},
	} {
		room, contest := started(t, tournament.Config{Hands: 5}, "a", "b", "c", "d")
		for contest.Open() {
			if playHand(room, c.hand...); c.absent {
				room.Move("d", games.Timeout)
			}
		}
		if contest.TitleWon() != c.want {
			t.Errorf("%s: title %t after %d hands", name, contest.TitleWon(), contest.Played)
		}
	}
}
