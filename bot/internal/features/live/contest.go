package live

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/play"
	"croupier/games"
)

// Contest is what the page needs of a game.Contest.
type Contest interface {
	// Serves reports whether a player has a use for chat.Enters, or for one of the contest's own roles.
	Serves(chat.Role, games.Player) bool
	// FirstStack is what every entrant starts with, and Stack what one of them has now.
	FirstStack() games.Chips
	Stack(games.Player) (beforeHand, unstaked games.Chips)
	// SealedBet returns an entrant's terms for the next hand and their bet so far, if they may bet just now.
	SealedBet(games.Player) (terms play.Terms, sealed []games.Wager, open bool)
	// Starters returns a button for each contest that could be started.
	Starters(*state.Tx) []chat.Button
}
