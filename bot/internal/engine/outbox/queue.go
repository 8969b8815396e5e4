// Package outbox queues a chat's messages inside a transaction, and chooses which goes next.
//
// Two kinds of thing wait in a chat's outbox. A note is a finished message: an answer, an announcement or a result.
// A screen stands for a table's message, which is drawn as the table stands when its turn comes.
//
// A post takes three steps. Lease takes a Batch from the outbox in one transaction, Batch.Draw makes the post
// outside any, and Batch.RecordPost notes what came of it in another. What a sitting leaves behind is deleted in
// the same three: TakeSweep, the deletions, and Sweep.Record.
package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

const (
	// maxAnswersEach bounds the answers that wait for one person, and maxAnswers those in a whole chat.
	maxAnswersEach = 12
	maxAnswers     = 300
	// maxAnnouncements is reached only in a chat that has long been unreachable.
	maxAnnouncements = 100
	// A hosted table pauses for interludeDwell seconds at each step of its reveal, and for resultDwell after it.
	interludeDwell = 2
	resultDwell    = 3
)

// Artwork is what a message's picture is drawn from, once its transaction has ended. At most one field is set.
type Artwork struct {
	Illustration *scene.Illustration
	// Scene is drawn in place of the whole message.
	Scene *scene.Table
}

// Draft is a message that is to wait its turn.
type Draft struct {
	chat.Message
	Artwork
	// Replaces is the id of a message to edit, if any.
	Replaces string
	Tenure   Tenure
}

// Answer queues the reply to a person's command, unless the same one is waiting for them already.
func Answer(tx *state.Tx, place chat.Place, asker games.Player, draft Draft) {
	note := noteOf(draft)
	note.Answer = true
	note.Asker = bank.In(tx).Pseudonym(asker)
	isOwn := func(n Note) bool { return n.Asker == note.Asker }
	isRepeat := func(n Note) bool { return isOwn(n) && n.Text == note.Text && n.Topic == place.Topic }
	// Only a menu's latest page is worth showing.
	remove(tx, place.Chat, func(n Note) bool { return n.Replaces != "" && n.Replaces == note.Replaces })
	if box := Of(tx, place.Chat); slices.ContainsFunc(box.Notes, isRepeat) {
		box.Parked = false
		return
	}
	add(tx, place, note, draft.Picture)
	keepNewest(tx, place.Chat, maxAnswersEach, isOwn)
	keepNewest(tx, place.Chat, maxAnswers, isAnswer)
}

func noteOf(draft Draft) Note {
	return Note{
		Text:         draft.Text,
		Buttons:      draft.Buttons,
		Alt:          draft.Alt,
		Illustration: draft.Illustration,
		Scene:        draft.Scene,
		Replaces:     draft.Replaces,
		Tenure:       draft.Tenure,
	}
}

func isAnswer(n Note) bool       { return n.Answer }
func isResult(n Note) bool       { return n.Table != "" }
func isAnnouncement(n Note) bool { return !isAnswer(n) && !isResult(n) }

// Announce queues a message that must be delivered, and returns its serial.
func Announce(tx *state.Tx, place chat.Place, draft Draft) int64 {
	add(tx, place, noteOf(draft), draft.Picture)
	keepNewest(tx, place.Chat, maxAnnouncements, isAnnouncement)
	return Of(tx, place.Chat).Serial
}

// AnnounceAfter is Announce for a message that waits a while, and lets the chat's other posts go first meanwhile.
func AnnounceAfter(tx *state.Tx, place chat.Place, draft Draft, delay time.Duration) {
	Announce(tx, place, draft)
	if notes := Of(tx, place.Chat).Notes; delay > 0 {
		notes[len(notes)-1].Retry.At = tx.Now.Add(delay)
	}
}

// Holds reports whether an announcement has yet to be posted.
func Holds(tx *state.Tx, place chat.Place, serial int64) bool {
	return slices.ContainsFunc(Of(tx, place.Chat).Notes, func(n Note) bool { return n.Serial == serial })
}

// Result queues a scene that must be delivered, and that takes the place of a round's table message.
// None is ever dropped for lack of room: play stops first, when the chat is Backlogged.
func Result(tx *state.Tx, table *tables.Table, round int, result *scene.Table) {
	keepLatest(tx, table, result)
	if table.InView() {
		table.Result = result
		return
	}
	if result.Everyone != nil && OnPage(tx, table, round) {
		addToSummary(tx, table, result)
		return
	}
	note := Note{Scene: result, Round: round, Tenure: tenureAt(table)}
	if table.Host != nil {
		note.Dwell = resultDwell
	}
	// Only a round's own result has Everyone, so this is a contest's last word.
	if table.Contest != nil && !table.Contest.Open() && result.Everyone == nil {
		note.Tenure = Closing
	}
	addToTable(tx, table, note)
}

// Interlude queues a scene that a round's table message shows for a moment. It is skipped if the chat is behind.
func Interlude(tx *state.Tx, table *tables.Table, round int, moment *scene.Table) {
	if !OnPage(tx, table, round) {
		addToTable(tx, table, Note{Scene: moment, Round: round, Interlude: true, Dwell: interludeDwell})
	}
}

// Flourish is Interlude for a scene that is only for effect. It is also skipped if the chat has no post to spare,
// or someone is waiting for an answer.
func Flourish(tx *state.Tx, table *tables.Table, round int, moment *scene.Table) {
	if isRevisable(tx) && !OnPage(tx, table, round) {
		addToTable(tx, table, Note{Scene: moment, Round: round, Interlude: true, Flourish: true, Dwell: interludeDwell})
	}
}

// addToTable queues a note for a table's message, in place of any redraw that is waiting.
func addToTable(tx *state.Tx, table *tables.Table, note Note) {
	cancelRedraw(tx, table)
	note.Table = table.Key()
	add(tx, table.Place, note, nil)
}

func add(tx *state.Tx, place chat.Place, note Note, picture []byte) {
	// A private view has no chat to tell.
	if tables.IsView(place) {
		return
	}
	box := Of(tx, place.Chat)
	box.Parked = false
	box.Serial++
	note.Serial = box.Serial
	note.Topic = place.Topic
	note.Queued = tx.Now
	if picture != nil {
		note.HasPicture = true
		pictureOf(tx, place.Chat, note.Serial).PNG = picture
	}
	box.Notes = append(box.Notes, note)
}

// keepNewest drops the oldest of the notes that match, if there are too many.
func keepNewest(tx *state.Tx, chatID string, limit int, matches func(Note) bool) {
	alike := notesWhere(Of(tx, chatID), matches)
	if excess := len(alike) - limit; excess > 0 {
		oldestKept := alike[excess].Serial
		remove(tx, chatID, func(n Note) bool { return matches(n) && n.Serial < oldestKept })
	}
}

// notesWhere returns a copy of the notes that match, oldest first.
func notesWhere(box *Outbox, matches func(Note) bool) []Note {
	return slices.DeleteFunc(slices.Clone(box.Notes), func(n Note) bool { return !matches(n) })
}

func remove(tx *state.Tx, chatID string, unwanted func(Note) bool) {
	box := Of(tx, chatID)
	box.Notes = slices.DeleteFunc(box.Notes, func(note Note) bool {
		drop := unwanted(note)
		if drop && note.HasPicture {
			pictureOf(tx, chatID, note.Serial).PNG = nil
		}
		return drop
	})
}
