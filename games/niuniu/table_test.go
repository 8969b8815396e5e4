package niuniu_test

import (
	"testing"

	"croupier/games"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

const (
	bullBull = " KS QS JS 3S 7S"
	bull8    = " KH QH JH 3H 5H"
	bull3    = " KC QC JC AC 2C"
	bomb     = " 9S 9H 9C 9D 4D"
)

func dealt(t *testing.T, mode niuniu.Mode, stacked string, wallets map[games.Player]games.Chips, players ...games.Player) *gametest.Room {
	room := gametest.NewRoom(t, niuniu.NewTable(niuniu.Rules{Banker: mode}), stacked, players...)
	for _, player := range players {
		if chips, short := wallets[player]; short {
			room.Wallets[player] = chips * games.Chip
		}
		room.Bet(player, 100)
	}
	room.Move("", games.Deal)
	return room
}

func level(player games.Player, move games.Move, level int) games.Action {
	return games.Action{Player: player, Move: move, Level: level}
}

func TestHouseAndPot(t *testing.T) {
	room := dealt(t, niuniu.House, bullBull+bull3+bull8, nil, "a", "b")
	room.Won("a", 300)
	room.Won("b", -200)
	room = dealt(t, niuniu.Pot, bull3+bullBull+bull8, nil, "a", "b", "c")
	room.Won("a", -300)
	room.Won("b", 600)
	room = dealt(t, niuniu.Grab, bull3+bomb, nil, "alone")
	room.Won("alone", -500)
}

func TestLaterBettorsMatchTheOpeningStake(t *testing.T) {
	room := gametest.NewRoom(t, niuniu.NewTable(niuniu.Rules{Banker: niuniu.Pot}), "", "a", "b")
	room.Bet("a", 100)
	room.Refuses(games.Action{Player: "b", Move: games.Bet, Wagers: []games.Wager{{Amount: 50 * games.Chip}}}, games.BelowMinimum)
	room.Refuses(games.Action{Player: "b", Move: games.Bet, Mode: "grab", Wagers: []games.Wager{{Amount: 100 * games.Chip}}}, games.ModeFixed)
	room.Bet("b", 900)
	room.Won("b", -500)
}

func TestGrab(t *testing.T) {
	room := dealt(t, niuniu.Grab, bull8+bullBull+bull3, nil, "a", "b", "c")
	room.Do(level("a", niuniu.Bid, 2))
	room.Won("a", -1000)
	room.Do(level("b", niuniu.Bid, 1))
	room.Move("c", games.Timeout)
	room.Won("a", -6000) // two rivals, each at 2 x 3 x 5 stakes
	room.Do(level("b", niuniu.Raise, 3))
	room.Move("c", games.Timeout)
	room.Won("a", -1400)
	room.Won("b", 1800)
	room.Won("c", -400)
}

func TestShortBankerCollectsFirstAndPaysProRata(t *testing.T) {
	room := dealt(t, niuniu.Grab, bull8+bullBull+bomb+bull3, map[games.Player]games.Chips{"a": 1000}, "a", "b", "c", "d")
	room.Refuses(level("a", niuniu.Bid, 3), games.ShortOfChips)
	room.Do(level("a", niuniu.Bid, 2))
	for range 2 {
		for _, player := range []games.Player{"b", "c", "d"} {
			room.Move(player, games.Timeout)
		}
	}
	// The bank is 1,000 plus 400 from d, and owes 600 and 1,000.
	room.Won("a", -10_000)
	room.Won("b", 525)
	room.Won("c", 875)
	room.Won("d", -400)
}

func TestAnEmptiedWalletIsNoFreeRoll(t *testing.T) {
	room := dealt(t, niuniu.Grab, bull3+bullBull, map[games.Player]games.Chips{"b": 500}, "a", "b")
	room.Wallets["b"] = 9500 * games.Chip // brought back after a look at the cards
	room.Do(level("a", niuniu.Bid, 4))
	room.Move("b", games.Timeout)
	room.Refuses(level("b", niuniu.Raise, 2), games.ShortOfChips)
	room.Do(level("b", niuniu.Raise, 1))
	room.Won("a", -500)
}
