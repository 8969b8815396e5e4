package niuniu_test

import (
	"testing"

	"croupier/games"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

var computers = games.Computers(niuniu.MaxComputers+1, []games.Strategy{"any"})

func inviting(mode niuniu.Mode, invited ...games.Player) games.Action {
	return games.Action{Player: "a", Move: games.Bet, Mode: string(mode), Wagers: []games.Wager{{Amount: 100 * games.Chip}}, Computers: invited}
}

func emptyRoom(t *testing.T, stacked string) *gametest.Room {
	return gametest.NewRoom(t, niuniu.NewTable(niuniu.DefaultRules()), stacked, "a", "b")
}

func TestAPotTellsTheHousesChipsFromPeoples(t *testing.T) {
	for _, c := range []struct {
		stacked             string
		a, fromComputers, b games.Chips
		house               games.Chips
	}{
		{stacked: bullBull + bull3 + bull8, a: 600, fromComputers: 300, b: -300, house: -300},
		{stacked: bull8 + bull3 + bullBull, a: -300, fromComputers: -300, b: -300, house: 600},
		{stacked: bull8 + bullBull + bull3, a: -300, fromComputers: 0, b: 600, house: -300},
	} {
		room := emptyRoom(t, c.stacked)
		room.Do(inviting(niuniu.Pot, computers[0]))
		room.Bet("b", 100)
		room.Move("", games.Deal)
		room.Won("a", float64(c.a))
		room.Won("b", float64(c.b))
		if got := room.Last.Settled.Seats[0].FromComputers; got != c.fromComputers*games.Chip || room.House != c.house*games.Chip {
			t.Errorf("%s: a has %s from computers, and the house has won %s", c.stacked, got, room.House)
		}
	}
}

func TestWhichComputersAreSeated(t *testing.T) {
	room := emptyRoom(t, "")
	expect := func(want int, when string) {
		t.Helper()
		if got := len(room.Table.View("").Computers); got != want {
			t.Errorf("%d computers %s, want %d", got, when, want)
		}
	}
	room.Refuses(inviting(niuniu.House, computers[0]), games.IllegalMove)
	room.Refuses(inviting(niuniu.Pot, computers...), games.IllegalMove)
	room.Refuses(inviting(niuniu.Pot, "b"), games.IllegalMove)
	room.Do(inviting(niuniu.Pot, computers[:5]...))
	room.Bet("a", 200)
	expect(5, "after a change of stake")
	room.Bet("b", 200)
	expect(4, "beside two people in a pot")
	room.Move("b", games.Leave)
	room.Do(inviting(niuniu.Grab, computers[:2]...))
	room.Bet("b", 100)
	expect(0, "beside two people who could collude")
	room.Move("b", games.Leave)
	expect(2, "once one of those has left")
	room.Move("a", games.Leave)
	room.Do(inviting(niuniu.Grab))
	expect(0, "in a round that has asked for none")
	if room.Move("", games.Deal); room.Last.Settled.Unopposed != string(niuniu.Grab) {
		t.Errorf("a lone player's round is %+v", room.Last.Settled)
	}
}

func TestComputersChooseAfterThePerson(t *testing.T) {
	room := emptyRoom(t, bull3+bullBull+bull8)
	room.Do(inviting(niuniu.Grab, computers[:2]...))
	room.Move("", games.Deal)
	room.Refuses(level(computers[0], niuniu.Bid, 4), games.NothingToDo)
	room.Do(level("a", niuniu.Bid, 0))
	room.Do(level(computers[0], niuniu.Bid, 4))
	room.Do(level(computers[1], niuniu.Bid, 0))
	room.Refuses(level(computers[1], niuniu.Raise, 3), games.NothingToDo)
	room.Do(level("a", niuniu.Raise, 2))
	room.Do(level(computers[1], niuniu.Raise, 3))
	room.Won("a", -2400)
	if room.House != 2400*games.Chip {
		t.Errorf("the house has won %s", room.House)
	}
}

func TestAShortBankerHasNoFreeRollAgainstComputers(t *testing.T) {
	for stacked, want := range map[string]games.Chips{bomb + bull3 + bull8: 1000, bull3 + bomb + bull8: 0} {
		room := emptyRoom(t, stacked)
		room.Wallets["a"] = 500 * games.Chip
		room.Do(inviting(niuniu.Grab, computers[:2]...))
		room.Move("", games.Deal)
		room.Do(level("a", niuniu.Bid, 1))
		for _, move := range []games.Action{level("", niuniu.Bid, 0), level("", niuniu.Raise, 3)} {
			for _, move.Player = range computers[:2] {
				room.Do(move)
			}
		}
		if got := room.Wallets["a"]; got != want*games.Chip {
			t.Errorf("%s: a banker with 500 ends with %s", stacked, got)
		}
	}
}
