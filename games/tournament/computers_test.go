package tournament_test

import (
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/internal/gametest"
	"croupier/games/tournament"
)

const robot, otherRobot games.Player = "#flat#1", "#flat#2"

func TestComputersTakeNoPrizeAndAddNone(t *testing.T) {
	room, contest := started(t, tournament.Config{Hands: 1}, "a", "b", "c", robot, otherRobot)
	room.Do(bet(robot, baccarat.Player, 900))
	room.Do(bet(otherRobot, baccarat.Player, 800))
	playHand(room, 100, 100, -100)
	// Three people are too few for more than one prize, which the best two share.
	room.Won("a", 50)
	room.Won("b", 50)
	room.Won("c", -100)
	room.Won(robot, 0)
	if first := contest.Standings()[0]; first.Player != robot || first.Prize != 0 || room.House != 0 {
		t.Errorf("first is %+v, and the house has %s", first, room.House)
	}
}

func TestATournamentEndsWithItsLastPerson(t *testing.T) {
	for name, c := range map[string]struct {
		moves     []games.Move
		abandoned bool
	}{
		"leaves":    {moves: []games.Move{games.Leave}},
		"goes away": {moves: []games.Move{games.Timeout, games.Timeout}, abandoned: true},
	} {
		room, contest := started(t, tournament.Config{Hands: 10, AwayAfter: 2}, "a", robot, otherRobot)
		for _, move := range c.moves {
			room.Move(robot, games.Timeout)
			room.Move(otherRobot, games.Timeout)
			room.Move("a", move)
		}
		if contest.Stage != tournament.Finished || contest.Abandoned() != c.abandoned || contest.Away(contest.Entrant(robot)) {
			t.Errorf("when the person %s it is %+v", name, contest)
		}
		room.Won("a", 0)
	}
}

func TestALobbyIsForPeople(t *testing.T) {
	open := func() (*gametest.Room, *tournament.Tournament) {
		contest := tournament.New(tournament.Config{Hands: 1, BuyIn: 100 * games.Chip, Seats: 2}, baccarat.NewTable(8))
		room := gametest.NewRoom(t, contest, "", "a", "b", "c")
		room.Move(robot, tournament.Join)
		room.Move(otherRobot, tournament.Join)
		return room, contest
	}
	room, contest := open()
	if room.Move("", games.Deal); contest.Stage != tournament.Cancelled || len(room.Last.Transfers) > 0 {
		t.Errorf("with only computers it is %s, after %+v", contest.Stage, room.Last)
	}
	room, contest = open()
	room.Refuses(games.Action{Player: "#flat#3", Move: tournament.Join}, games.TableFull)
	room.Move("a", tournament.Join)
	if contest.Entrant(robot) == nil || contest.Entrant(otherRobot) != nil || contest.Pool() != 100*games.Chip {
		t.Errorf("the entrants are %+v", contest.Entrants)
	}
	room.Move("b", tournament.Join)
	room.Refuses(games.Action{Player: "c", Move: tournament.Join}, games.TableFull)
}

func TestATitleTakesFourPeopleAndFirstPlace(t *testing.T) {
	if _, contest := started(t, tournament.Config{Hands: 5}, "a", "b", "c", robot); contest.TitleAtStake() {
		t.Error("a computer made up the numbers")
	}
	for spot, won := range map[games.Spot]bool{baccarat.Banker: true, baccarat.Player: false} {
		room, contest := started(t, tournament.Config{Hands: 5}, "a", "b", "c", "d", robot)
		for hand := range games.Chips(5) {
			least := contest.MinimumBet() / games.Chip
			room.Do(bet(robot, spot, least+3*hand))
			playHand(room, least+2, least+1, least, least)
		}
		if contest.TitleWon() != won || contest.Stage != tournament.Finished {
			t.Errorf("with the computer on %s: %+v", spot, contest.Standings())
		}
	}
}
