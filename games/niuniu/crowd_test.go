package niuniu_test

import (
	"strconv"
	"testing"

	"croupier/games"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

func crowdBet(player games.Player, spots ...games.Spot) games.Action {
	action := games.Action{Player: player, Move: games.Bet, Mode: string(niuniu.Crowd)}
	for _, spot := range spots {
		action.Wagers = append(action.Wagers, games.Wager{Spot: spot, Amount: 100 * games.Chip})
	}
	return action
}

func TestEachSpotIsSettledAtTheWinnersMultiplier(t *testing.T) {
	const noBull = " 2D 3D 4H 6C 8C"
	table := niuniu.NewTable(niuniu.Rules{Banker: niuniu.House, Pays: niuniu.Crazy})
	room := gametest.NewRoom(t, table, bullBull+bull3+bomb+noBull+bull8, "a", "b")
	room.Do(crowdBet("a", niuniu.North, niuniu.East))
	room.Do(crowdBet("b", niuniu.West))
	room.Won("a", -2000)
	room.Move("", games.Deal)
	room.Won("a", 1000-800)
	room.Won("b", -800)
	for at, want := range []games.Chips{10, -8, 10, -8, 0} {
		if hand := room.Last.Settled.House[at]; hand.Net != want*games.Chip {
			t.Errorf("%q won %s", hand.Spot, hand.Net)
		}
	}
}

func TestOnlyACrowdHasSpotsAndTwoHundredSeats(t *testing.T) {
	room := gametest.NewRoom(t, niuniu.NewTable(niuniu.DefaultRules()), "", "a", "late")
	unnamed := crowdBet("a", niuniu.North)
	unnamed.Mode = ""
	room.Refuses(unnamed, games.IllegalMove)
	room.Refuses(crowdBet("a", ""), games.IllegalMove)
	// A lone bettor who changes the mode gets the first bet back.
	room.Bet("a", 300)
	room.Do(crowdBet("a", niuniu.North))
	room.Won("a", -500)
	for seat := range 199 {
		player := games.Player(strconv.Itoa(seat))
		room.Wallets[player] = 500 * games.Chip
		room.Do(crowdBet(player, niuniu.South))
	}
	room.Refuses(crowdBet("late", niuniu.South), games.TableFull)
}

func TestPotAndGrabFollowThePayTable(t *testing.T) {
	for mode, want := range map[niuniu.Mode]float64{niuniu.Pot: 400, niuniu.Grab: 2 * 3 * 400} {
		room := gametest.NewRoom(t, niuniu.NewTable(niuniu.Rules{Banker: mode, Pays: niuniu.Classic}), bull8+bullBull, "a", "b")
		room.Bet("a", 100)
		room.Bet("b", 100)
		room.Won("a", -900)
		room.Move("", games.Deal)
		if mode == niuniu.Grab {
			room.Do(level("a", niuniu.Bid, 2))
			room.Won("a", -1800)
			room.Move("b", games.Timeout)
			room.Do(level("b", niuniu.Raise, 3))
		}
		room.Won("b", want)
	}
}

func TestWaitingBetsKeepThePayTableThatTheyCover(t *testing.T) {
	table := niuniu.NewTable(niuniu.DefaultRules())
	room := gametest.NewRoom(t, table, bull3+bomb, "a")
	room.Bet("a", 100)
	table.SetRules(niuniu.Rules{Banker: niuniu.House, Pays: niuniu.Crazy})
	room.Move("", games.Deal)
	room.Won("a", -500)
}
