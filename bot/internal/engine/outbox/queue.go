// Package outbox queues a chat's messages inside a transaction, and chooses which goes next.
//
// Two kinds of thing wait in a chat's outbox. A note is a finished message: an answer, an announcement or a result.
// A screen stands for a table's message, which is drawn as the table stands when its turn comes.
//
// A post takes three steps. Lease takes a Parcel from the outbox in one transaction, Parcel.Draw makes the post
// outside any, and Parcel.RecordPost notes what came of it in another.
package outbox

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

const (
	// maxAnswersEach bounds the answers that wait for one person, and maxAnswers those in a whole chat.
	maxAnswersEach = 12
	maxAnswers     = 300
	// maxAnnouncements is reached only in a chat that has long been unreachable.
	maxAnnouncements = 100
	// A hosted table pauses for interludeDwell seconds before its reveal, and for resultDwell after it.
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
func Answer(tx *state.Tx, place chat.Place, asker games.Player, letter Letter) {
	note := noteOf(letter)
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
	add(tx, place, note, letter.Picture)
	keepNewest(tx, place.Chat, maxAnswersEach, isOwn)
	keepNewest(tx, place.Chat, maxAnswers, isAnswer)
}

func noteOf(letter Letter) state.Note {
	return state.Note{Text: letter.Text, Buttons: letter.Buttons, Alt: letter.Alt, Sheet: letter.Sheet, Replaces: letter.Replaces}
}

func isAnswer(n state.Note) bool       { return n.Answer }
func isResult(n state.Note) bool       { return n.Table != "" }
func isAnnouncement(n state.Note) bool { return !isAnswer(n) && !isResult(n) }

// Announce queues a message that must be delivered, and returns its serial.
func Announce(tx *state.Tx, place chat.Place, letter Letter) int64 {
	add(tx, place, noteOf(letter), letter.Picture)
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
		addToSummary(tx, table, result)
		return
	}
	note := state.Note{Scene: result, Round: round}
	if table.Host != nil {
		note.Dwell = resultDwell
	}
	addToTable(tx, table, note)
}

// Interlude queues a scene that a round's table message shows for a moment. It is skipped if the chat is behind.
func Interlude(tx *state.Tx, table *state.Table, round int, moment *scene.Table) {
	if !OnPage(tx, table, round) {
		addToTable(tx, table, state.Note{Scene: moment, Round: round, Interlude: true, Dwell: interludeDwell})
	}
}

// addToTable queues a note for a table's message, in place of any redraw that is waiting.
func addToTable(tx *state.Tx, table *state.Table, note state.Note) {
	cancelRedraw(tx, table)
	note.Table = table.Key()
	add(tx, table.Place, note, nil)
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
