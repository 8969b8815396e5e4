package live

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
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
}

// Organised is a Contest that a channel's members start and run by themselves.
type Organised interface {
	// Starters returns the ways to start one.
	Starters(*state.Tx, *text.Language) []chat.Button
	// Offered returns the buttons that one player has at its table, for what the chat types.
	Offered(*state.Tx, *tables.Table, game.Moment, games.Player) []chat.Button
	// OwnTime returns the one that a channel is playing in its entrants' own time, or nil. The keys are those of the
	// records that change when it opens, closes or has news.
	OwnTime(*state.Tx, chat.Place) (open OwnTime, keys []string)
}

// OwnTime is a contest that has no shared table. It borrows the tab of its kind while that is idle.
type OwnTime interface {
	// Opened is when it did.
	Opened() state.Instant
	// Standings has its terms and its leaders.
	Standings(*text.Language) *scene.Sheet
	// Link returns the button that opens it in a sheet.
	Link(*text.Language) chat.Button
	// WaysIn returns a player's button to join or to play, unless they have finished.
	WaysIn(*text.Language, games.Player) []chat.Button
}
