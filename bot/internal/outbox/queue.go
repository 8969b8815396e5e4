// Package outbox queues a chat's messages inside a transaction, and chooses which goes next.
package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/games"
)

const (
	// One person may have so many answers waiting, and a whole chat so many.
	maxAnswersEach = 12
	maxAnswers     = 300
	// maxAnnouncements is reached only in a chat that has long been unreachable.
	maxAnnouncements = 100
	// A hosted table pauses for so many seconds before its reveal, and after it.
	interludeDwell = 2
	resultDwell    = 3
)

// Letter is a message that is to wait its turn.
type Letter struct {
	chat.Message
	// Sheet, if set, becomes the message's picture.
	Sheet *scene.Sheet
	// Replaces is the id of a message to edit, if any.
	Replaces string
}

// Answer queues the reply to a person's command, unless the same one is waiting for them already.
func Answer(tx *state.Tx, place chat.Place, asker games.Player, message Letter) {
	note := noteOf(message)
	note.Answer = true
	note.Asker = tx.Wallets().Pseudonym(asker)
	isOwn := func(n state.Note) bool { return n.Asker == note.Asker }
	isRepeat := func(n state.Note) bool { return isOwn(n) && n.Text == note.Text && n.Topic == place.Topic }
	// Only a menu's latest page is worth showing.
	remove(tx, place.Chat, func(n state.Note) bool { return n.Replaces != "" && n.Replaces == note.Replaces })
	if box := tx.Outbox(place.Chat); slices.ContainsFunc(box.Notes, isRepeat) {
		box.Parked = false
		return
	}
	add(tx, place, note, message.Picture)
	keepNewest(tx, place.Chat, maxAnswersEach, isOwn)
	keepNewest(tx, place.Chat, maxAnswers, isAnswer)
}

func noteOf(message Letter) state.Note {
	return state.Note{Text: message.Text, Buttons: message.Buttons, Alt: message.Alt, Sheet: message.Sheet, Replaces: message.Replaces}
}

func isAnswer(n state.Note) bool       { return n.Answer }
func isResult(n state.Note) bool       { return n.Table != "" }
func isAnnouncement(n state.Note) bool { return !isAnswer(n) && !isResult(n) }

// Announce queues a message that must be delivered, and returns its serial.
func Announce(tx *state.Tx, place chat.Place, message Letter) int64 {
	add(tx, place, noteOf(message), message.Picture)
	keepNewest(tx, place.Chat, maxAnnouncements, isAnnouncement)
	return tx.Outbox(place.Chat).Serial
}

// Holds reports whether an announcement has yet to be posted.
func Holds(tx *state.Tx, place chat.Place, serial int64) bool {
	return slices.ContainsFunc(tx.Outbox(place.Chat).Notes, func(n state.Note) bool { return n.Serial == serial })
}

// Result queues a scene that must be delivered, and that takes the place of a round's table message.
// None is ever dropped for lack of room: play stops first, when the chat is Backlogged.
func Result(tx *state.Tx, table *state.Table, round int, result *scene.Table) {
	tx.KeepLatest(table, result)
	if result.Everyone != nil && OnPage(tx, table, round) {
		sumUp(tx, table, result)
		return
	}
	note := state.Note{Scene: result, Round: round}
	if table.Host != nil {
		note.Dwell = resultDwell
	}
	takeOver(tx, table, note)
}

// Interlude queues a scene that a round's table message shows for a moment. It is skipped if the chat is behind.
func Interlude(tx *state.Tx, table *state.Table, round int, moment *scene.Table) {
	if !OnPage(tx, table, round) {
		takeOver(tx, table, state.Note{Scene: moment, Round: round, Interlude: true, Dwell: interludeDwell})
	}
}

// takeOver queues a note in place of any redraw that its table is waiting for.
func takeOver(tx *state.Tx, table *state.Table, note state.Note) {
	cancelRedraw(tx, table)
	note.Table = table.Key()
	add(tx, table.Place, note, nil)
}

func cancelRedraw(tx *state.Tx, table *state.Table) {
	box := tx.Outbox(table.Place.Chat)
	if screen := box.Screen(table.Key()); screen != nil {
		screen.Redraw, screen.Since = 0, 0
		screen.Retry = state.Retry{}
		screen.Standby = false
	}
	dropBlankScreens(box)
}

func dropBlankScreens(box *state.Outbox) {
	box.Screens = slices.DeleteFunc(box.Screens, func(s state.Screen) bool {
		return s.Message == "" && s.Buried == "" && s.Redraw == 0
	})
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
}

// keepNewest drops the oldest of the notes that match, if there are too many.
func keepNewest(tx *state.Tx, chatID string, limit int, matches func(state.Note) bool) {
	alike := notesWhere(tx.Outbox(chatID), matches)
	if excess := len(alike) - limit; excess > 0 {
		oldestKept := alike[excess].Serial
		remove(tx, chatID, func(n state.Note) bool { return matches(n) && n.Serial < oldestKept })
	}
}

// notesWhere returns a copy of the notes that match, oldest first.
func notesWhere(box *state.Outbox, matches func(state.Note) bool) []state.Note {
	return slices.DeleteFunc(slices.Clone(box.Notes), func(n state.Note) bool { return !matches(n) })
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

// Resume has a chat tried again, and its tables posted afresh, after the bot was added back or the chat moved.
func Resume(tx *state.Tx, place chat.Place) {
	box := tx.Outbox(place.Chat)
	box.Barred, box.Parked = false, false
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
	if screen.Standby {
		screen.Standby = false
		screen.Retry = state.Retry{}
	}
	box.Parked = false
}

// Repost asks for a table to be drawn in a new message.
func Repost(tx *state.Tx, table *state.Table) {
	Redraw(tx, table)
	bury(tx.Outbox(table.Place.Chat).Screen(table.Key()))
}

func screenOf(box *state.Outbox, table string) *state.Screen {
	if box.Screen(table) == nil {
		box.Screens = append(box.Screens, state.Screen{Table: table})
	}
	return box.Screen(table)
}
