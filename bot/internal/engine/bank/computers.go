package bank

import (
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// Name returns what a player is called. A computer's name says which strategy it plays.
func (w Wallets) Name(id games.Player) string {
	if !id.IsComputer() {
		return w.Of(id).Name
	}
	return ComputerName(w.tx.Lang(), id)
}

// ComputerName returns what a computer player is called in a language.
func ComputerName(lang *text.Language, id games.Player) string {
	strategy, nth := id.Strategy()
	name := string(markup.Computer) + " " + lang.Say(game.StrategyKey(strategy))
	if nth > 1 {
		name += " " + strconv.Itoa(nth)
	}
	return name
}
