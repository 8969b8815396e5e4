package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
)

// Redraw asks for a table's message to be brought up to date. Requests merge until it is.
func Redraw(tx *state.Tx, table *tables.Table) {
	if table.InView() {
		return
	}
	box := Of(tx, table.Place.Chat)
	screen := screenOf(box, table.Key())
	box.Serial++
	if screen.Redraw == 0 {
		screen.Since = box.Serial
	}
	screen.Redraw = box.Serial
	if screen.Standby {
		screen.Standby = false
		screen.Retry = Retry{}
	}
	box.Parked = false
}

// Repost asks for a table to be drawn in a new message.
func Repost(tx *state.Tx, table *tables.Table) {
	Redraw(tx, table)
	if screen := Of(tx, table.Place.Chat).Screen(table.Key()); screen != nil {
		bury(screen)
	}
}

// Resume has a chat tried again, and its tables posted afresh, after the bot was added back or the chat moved.
func Resume(tx *state.Tx, place chat.Place) {
	box := Of(tx, place.Chat)
	box.Barred = false
	box.Parked = false
	for _, screen := range box.Screens {
		Repost(tx, tables.At(tx, screen.Table))
	}
}

func cancelRedraw(tx *state.Tx, table *tables.Table) {
	box := Of(tx, table.Place.Chat)
	if screen := box.Screen(table.Key()); screen != nil {
		screen.Redraw, screen.Since = 0, 0
		screen.Retry = Retry{}
		screen.Standby = false
	}
	dropBlankScreens(box)
}

// screenOf returns a table's screen, which it adds if there is none.
func screenOf(box *Outbox, table string) *Screen {
	if box.Screen(table) == nil {
		box.Screens = append(box.Screens, Screen{Table: table})
	}
	return box.Screen(table)
}

func dropBlankScreens(box *Outbox) {
	box.Screens = slices.DeleteFunc(box.Screens, func(s Screen) bool {
		return s.Message == "" && s.Buried == "" && s.Redraw == 0
	})
}

// RedrawStatus says why the chat has not been shown a table's latest change.
type RedrawStatus int

// The statuses.
const (
	// RedrawNotComing means that no redraw is waiting, or that its chat or topic takes no posts.
	RedrawNotComing RedrawStatus = iota
	// RedrawQueued means that it is only waiting its turn.
	RedrawQueued
	// RedrawFailing means that it has failed, and will be tried again.
	RedrawFailing
)

// StatusOfRedraw returns how a table's redraw stands.
func StatusOfRedraw(tx *state.Tx, table *tables.Table) RedrawStatus {
	box := Of(tx, table.Place.Chat)
	switch screen := box.Screen(table.Key()); {
	case screen == nil, screen.Redraw == 0, screen.Retry.Closed, box.Barred:
		return RedrawNotComing
	case screen.Retry.Failures > 0:
		return RedrawFailing
	default:
		return RedrawQueued
	}
}
