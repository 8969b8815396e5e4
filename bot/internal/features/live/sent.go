package live

import (
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
)

// sent has the fingerprints of the records that a feed has been given, and what it needs to remember of them.
type sent struct {
	settings, wallet uint64
	// news is the serial of the community's solo.News.
	news int
	// slots go with the channel's, and one more is for the private view.
	slots []sentSlot
	// language is the viewer's own, which all of it was in.
	language *text.Language
	outfit   bank.Outfit
	// means are those that the tables were last priced by.
	means means
}

type sentSlot struct {
	table sentTable
	// latest is the fingerprint of the results.
	latest uint64
}

// sentTable is a table as a feed was last given it.
type sentTable struct {
	fingerprint uint64
	face        face
	clock       ownClock
	// ends is when the page takes its player's clock to run out.
	ends state.Instant
	// part is kept only if the viewer's means can change it.
	part *part
	// pauses is the game that the table's tournament has taken over for the viewer. Hosted says that the table deals by itself.
	pauses game.ID
	hosted bool
	// borrowed is set at an idle contest's table.
	borrowed borrowed
	// unsent is the board of a part that is new, until that has been priced and both are sent.
	unsent *board
}

// ownClock is as much of a viewer's clock as their page shows.
type ownClock struct {
	deadline           state.Instant
	decision           int
	unshown, concealed bool
}

// clockOf returns the clock of a player's decision, which is zero if they have none.
func clockOf(table *tables.Table, player games.Player) ownClock {
	for _, clock := range table.Clocks {
		if clock.Player == player {
			return ownClock{deadline: clock.Deadline, decision: clock.Decision, unshown: clock.Unshown != 0, concealed: clock.Concealed}
		}
	}
	return ownClock{}
}

// clockSlack is how much earlier than the server's a page's clock may run out.
const clockSlack = time.Second

// foresaw reports whether a clock that has just started is the one that the page is showing already. It usually is,
// since the page itself started it.
func (t *sentTable) foresaw(clock ownClock) bool {
	sameDecision := clock.decision == t.clock.decision && clock.concealed == t.clock.concealed
	return sameDecision && !clock.unshown && t.ends <= clock.deadline && clock.deadline <= t.ends.Add(clockSlack)
}

// face changes whenever something that everyone sees of a table does.
type face struct {
	revision int
	// closes is the deadline that the table shows to everyone.
	closes state.Instant
	// hasHost changes by itself when a table is stopped in its sleep, which the chat is not shown.
	hasHost bool
}

func faceOf(table *tables.Table) face {
	shown := face{revision: table.Revision, closes: table.Closes, hasHost: table.Host != nil}
	switch {
	case table.Contest != nil:
		for _, clock := range table.Clocks {
			if !clock.Concealed {
				shown.closes = state.Earlier(shown.closes, clock.Deadline)
			}
		}
	case table.Host != nil:
		shown.closes = table.Host.Window.Deadline
	}
	return shown
}
