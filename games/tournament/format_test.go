package tournament_test

import (
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/internal/gametest"
	"croupier/games/tournament"
)

func TestKnockoutIsTheSameByEitherName(t *testing.T) {
	for _, config := range []tournament.Config{{Hands: 10, Knockout: true}, {Hands: 10, Format: tournament.Knockout}} {
		if cuts := tournament.New(config, newBaccarat()).CutHands(); !slices.Equal(cuts, []int{3, 5, 8}) {
			t.Errorf("%+v cuts after %v", config, cuts)
		}
	}
}

func TestEqualStacksAreRankedByLessGivenAway(t *testing.T) {
	for format, want := range map[tournament.Format]int{tournament.Duplicate: 2, tournament.Points: 1} {
		contest := tournament.New(tournament.Config{Format: format, Hands: 1, Stack: 1000 * games.Chip, Seats: 2}, newStanders())
		room := gametest.NewRoom(t, contest, "TS 6H 3D TC 2S KD", "a", "b")
		room.Move("a", tournament.Join)
		room.Move("b", tournament.Join)
		room.Move("", games.Deal)
		room.Bet("a", 200)
		room.Bet("b", 200)
		room.Move("a", blackjack.Hit, blackjack.Stand)
		room.Move("b", blackjack.Stand)
		final := contest.Standings()
		hitter := final[slices.IndexFunc(final, func(s tournament.Standing) bool { return s.Player == "a" })]
		if hitter.Place != want || hitter.Stack != 1200*games.Chip || contest.Open() != (want == 1) {
			t.Errorf("%s is %s with %+v", format, contest.Stage, final)
		}
	}
}

func TestTheAwayArePlayedForUntilTheyReturn(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 9, AwayAfter: 2}, "a", "b")
	room.Refuses(games.Action{Player: "b", Move: tournament.Return}, games.NothingToDo)
	for range 2 {
		playHand(room, 200)
		room.Move("b", games.Timeout)
	}
	if playHand(room, 200); contest.Played != 3 || contest.View("").Awaits("b") {
		t.Fatalf("the table waited for someone who is away, after %d hands", contest.Played)
	}
	room.Do(bet("b", baccarat.Player, 300))
	if playHand(room, 200); room.Last.Settled.Seat("b").Net != 300*games.Chip || !contest.View("").Awaits("b") {
		t.Errorf("a bet did not bring them back: %+v", contest.Entrant("b"))
	}
}

func TestOnlyTimeoutsInARowMakeAnEntrantAway(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 9, AwayAfter: 2}, "a", "b")
	for range 3 {
		playHand(room, 200)
		room.Move("b", games.Timeout)
		if contest.Away(contest.Entrant("b")) {
			t.Fatal("away after one timeout")
		}
		playHand(room, 200, 200)
	}
}

func TestATournamentEndsWhenEveryoneIsAway(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 50, AwayAfter: 2}, "a", "b")
	playHand(room, 100, 50)
	for range 2 {
		room.Move("a", games.Timeout)
		room.Move("b", games.Timeout)
	}
	expectStandings(t, contest, "1a:200 2b:0")
	if !contest.Abandoned() || contest.Played != 3 {
		t.Errorf("abandoned: %t, after %d hands", contest.Abandoned(), contest.Played)
	}
}
