package bank

import (
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/games"
	"croupier/internal/markup"
)

// Name returns what a player is called. A computer's name says which strategy it plays.
func (w Wallets) Name(id games.Player) string {
	if !id.IsComputer() {
		return w.Of(id).Name
	}
	strategy, nth := id.Strategy()
	name := string(markup.Computer) + " " + w.tx.Lang().Say(game.StrategyKey(strategy))
	if nth > 1 {
		name += " " + strconv.Itoa(nth)
	}
	return name
}
