package game

import (
	"croupier/bot/internal/text"
	"croupier/games"
)

// Contest plays any game's table for stakes of its own, as a tournament does. To its caller the only stakes are the
// entry fees. It is also a dealer.Director, a scenebuilder.Presenter, a play.Bookmaker and a live.Contest.
type Contest interface {
	games.Table
	// Open reports whether it is taking entries or being played, and Running whether it is being played.
	Open() bool
	Running() bool
	// TakesOver reports whether it is open, and takes the place of its game's ordinary table.
	TakesOver() bool
	// Competes reports whether a player has entered and is not yet out.
	Competes(games.Player) bool
	// Check refuses a stored contest that this release could not play.
	Check() error
}

// ContestSlot is a table that every channel, or every private view, has for contests, whatever their game.
type ContestSlot struct {
	// Name is in records and buttons, and never changes.
	Name string
	// Title names its tab on the live page.
	Title text.Key
	// Planned slots only take entries for a contest that is to be played later, at a set time of day.
	Planned bool
	// Personal slots are in private views, and not in channels.
	Personal bool
	// New returns a contest that is not open, over an empty table.
	New func(games.Table) Contest
}
