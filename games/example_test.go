package games_test

import (
	"crypto/rand"
	"fmt"

	"croupier/games"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

// The caller keeps the wallets and applies each step's transfers. However the cards fall, the chips add up.
func Example() {
	wallet, house := 1000*games.Chip, games.Chips(0)
	env := games.Env{
		Funds: func(games.Player) games.Chips { return wallet },
		Source: cards.Source{NewSeed: func() (seed cards.Seed) {
			rand.Read(seed[:])
			return seed
		}},
	}
	var table games.Table = niuniu.NewTable(niuniu.DefaultRules())
	for _, action := range []games.Action{{Player: "p1", Move: games.Bet, Wagers: []games.Wager{{Amount: 100 * games.Chip}}}, {Move: games.Deal}} {
		outcome, err := table.Step(action, env)
		if err != nil {
			fmt.Println(err)
		}
		for _, transfer := range outcome.Transfers {
			wallet += transfer.Amount
		}
		house += outcome.House
		held := table.View("").Held()
		fmt.Println(held, "held of", wallet+held+house)
	}
	// Output:
	// 500 held of 1,000
	// 0 held of 1,000
}
