// Package outbox queues a chat's messages inside a transaction, and chooses which goes next.
package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
)

const (
	maxAnswers = 12
	// maxQueued is reached only in a chat that has long been unreachable, since Backlogged stops play first.
	maxQueued = 100
	backlog   = 20
	// buriedAfter is how many later messages push a table off a phone's screen.
	buriedAfter = 5
)

// Answer queues the reply to a command.
func Answer(tx *state.Tx, place chat.Place, message chat.Message) {
	add(tx, place, state.Note{Text: message.Text, Buttons: message.Buttons, Answer: true}, message.Picture)
}

// Announce queues a message that must be delivered.
func Announce(tx *state.Tx, place chat.Place, message chat.Message) {
	add(tx, place, state.Note{Text: message.Text, Buttons: message.Buttons}, message.Picture)
}

// Result queues a scene that must be delivered, and that takes the place of a round's table message.
func Result(tx *state.Tx, table *state.Table, round int, result *scene.Table) {
	if screen := tx.Outbox(table.Place.Chat).Screen(table.Key()); screen != nil {
		screen.Redraw, screen.Since = 0, 0
	}
	add(tx, table.Place, state.Note{Scene: result, Table: table.Key(), Round: round}, nil)
}

func add(tx *state.Tx, place chat.Place, note state.Note, picture []byte) {
	box := tx.Outbox(place.Chat)
	box.Parked = false
	box.Serial++
	note.Serial = box.Serial
	note.Topic = place.Topic
	note.Queued = tx.Now
	if picture != nil {
		note.HasPicture = true
		tx.Picture(place.Chat, note.Serial).PNG = picture
	}
	box.Notes = append(box.Notes, note)

	limit := maxQueued
	if note.Answer {
		limit = maxAnswers
	}
	alike := notesOfKind(box, note.Answer)
	if excess := len(alike) - limit; excess > 0 {
		oldestKept := alike[excess].Serial
		remove(tx, place.Chat, func(n state.Note) bool { return n.Answer == note.Answer && n.Serial < oldestKept })
	}
}

// notesOfKind returns the answers, or all the other notes, oldest first.
func notesOfKind(box *state.Outbox, answers bool) []state.Note {
	return slices.DeleteFunc(slices.Clone(box.Notes), func(n state.Note) bool { return n.Answer != answers })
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
	return !box.Parked && len(notesOfKind(box, false)) >= backlog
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
	screen.Redraw = box.Serial
	box.Parked = false
}

// Repost asks for a table to be drawn in a new message.
func Repost(tx *state.Tx, table *state.Table) {
	Redraw(tx, table)
	tx.Outbox(table.Place.Chat).Screen(table.Key()).Message = ""
}

// Scrolled notes a user's message. A table that it has buried will be drawn in a new message.
func Scrolled(tx *state.Tx, request *chat.Request) {
	depth := int64(buriedAfter)
	if request.Private {
		depth = 1
	}
	box := tx.Outbox(request.Place.Chat)
	for i := range box.Screens {
		screen := &box.Screens[i]
		place, _ := state.ParseTableKey(screen.Table)
		if place.Topic == request.Place.Topic && request.Position-screen.Position >= depth {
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
