// Package outbox queues a chat's messages inside a transaction, and chooses which goes next.
package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
	"croupier/internal/markup"
)

const (
	mostAnswers = 12
	// mostKept is reached only in a chat that has long been unreachable, since Backlogged stops play first.
	mostKept = 100
	backlog  = 20
	// buriedAfter is how many later messages push a table off a phone's screen.
	buriedAfter = 5
)

// Answer queues the reply to a command.
func Answer(tx *state.Tx, place chat.Place, message chat.Message) {
	add(tx, place, state.Note{Message: message, Answer: true})
}

// Announce queues a message that must be delivered.
func Announce(tx *state.Tx, place chat.Place, message chat.Message) {
	add(tx, place, state.Note{Message: message})
}

// Result queues a message that must be delivered and that takes the place of a round's table message.
func Result(tx *state.Tx, table *state.Table, round int, message chat.Message) {
	if screen := tx.Outbox(table.Place.Chat).Screen(table.Key()); screen != nil {
		screen.Redraw, screen.Since = 0, 0
	}
	add(tx, table.Place, state.Note{Message: message, Table: table.Key(), Round: round})
}

// add splits a long note, with its picture on the first part and its buttons on the last.
func add(tx *state.Tx, place chat.Place, note state.Note) {
	box := tx.Outbox(place.Chat)
	note.Topic, note.Queued, box.Parked = place.Topic, tx.Now, false
	for rest := note.Text; rest != ""; note.Picture = nil {
		box.Serial++
		part, limit := note, chat.MaxText
		if part.Serial = box.Serial; note.Picture != nil {
			part.HasPicture, limit = true, chat.MaxCaption
			tx.Picture(place.Chat, part.Serial).PNG = note.Picture
		}
		if part.Text, rest = markup.Cut(rest, limit); rest != "" {
			part.Buttons = nil
		}
		box.Notes = append(box.Notes, part)
	}
	excess := count(box, note.Answer) - mostKept
	if note.Answer {
		excess += mostKept - mostAnswers
	}
	remove(tx, place.Chat, func(n state.Note) bool {
		if n.Answer == note.Answer {
			excess--
		}
		return n.Answer == note.Answer && excess >= 0
	})
}

func count(box *state.Outbox, answers bool) int {
	n := 0
	for _, note := range box.Notes {
		if note.Answer == answers {
			n++
		}
	}
	return n
}

func remove(tx *state.Tx, chatID string, unwanted func(state.Note) bool) {
	box := tx.Outbox(chatID)
	box.Notes = slices.DeleteFunc(box.Notes, func(note state.Note) bool {
		drop := unwanted(note)
		if drop && note.HasPicture {
			tx.Picture(chatID, note.Serial).PNG = nil
		}
		return drop
	})
}

// Backlogged reports whether so many results wait that no new round should start.
func Backlogged(tx *state.Tx, place chat.Place) bool {
	box := tx.Outbox(place.Chat)
	return !box.Parked && count(box, false) >= backlog
}

// Resume has a chat tried again, and its tables posted afresh, after the bot was added back or the chat moved.
func Resume(tx *state.Tx, place chat.Place) {
	box := tx.Outbox(place.Chat)
	box.Parked = false
	for _, screen := range box.Screens {
		Repost(tx, tx.TableAt(screen.Table))
	}
}

// Redraw asks for a table's message to be brought up to date. Requests merge until it is.
func Redraw(tx *state.Tx, table *state.Table) {
	box := tx.Outbox(table.Place.Chat)
	screen := screenOf(box, table.Key())
	box.Serial++
	if screen.Redraw == 0 {
		screen.Since = box.Serial
	}
	screen.Redraw, box.Parked = box.Serial, false
}

// Repost asks for a table to be drawn in a new message.
func Repost(tx *state.Tx, table *state.Table) {
	Redraw(tx, table)
	tx.Outbox(table.Place.Chat).Screen(table.Key()).Message = ""
}

// Scrolled notes a user's message. A table that it has buried will be drawn in a new message.
func Scrolled(tx *state.Tx, request *chat.Request) {
	depth, box := int64(buriedAfter), tx.Outbox(request.Place.Chat)
	if request.Private {
		depth = 1
	}
	for i := range box.Screens {
		screen := &box.Screens[i]
		if place, _ := state.ParseTableKey(screen.Table); place.Topic == request.Place.Topic && request.Position-screen.Position >= depth {
			screen.Message = ""
		}
	}
}

func screenOf(box *state.Outbox, table string) *state.Screen {
	if box.Screen(table) == nil {
		box.Screens = append(box.Screens, state.Screen{Table: table})
	}
	return box.Screen(table)
}
