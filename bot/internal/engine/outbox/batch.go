package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
)

const (
	// answerPatience is how long tables may keep an answer waiting, and answerLife when it is no use any more.
	answerPatience = 6 * time.Second
	answerLife     = 10 * time.Minute
	// interludeLife is how late a moment of a round may be shown. After that it would only hold up the rest.
	interludeLife = 8 * time.Second
)

// Batch is the makings of one post: a table's scene, or some notes.
type Batch struct {
	// Place is where the post goes, as the platform knows it.
	Place chat.Place
	// Table is the key of the table that the post draws, or "" for a post of notes.
	Table string
	// Revision is the table's, if the post shows a decision for the first time.
	Revision int

	// chatID names the outbox. It differs from Place.Chat in a group that has moved.
	chatID string
	// holder has the chat's lease. pacedUntil is the chat's NextSend from before the lease.
	holder     uint64
	pacedUntil state.Instant
	// replaces is the id of the message to edit, if any, and supersedes that of one to take down.
	replaces, supersedes string

	// scene is set for a post of a table. It shows round, with every change up to the serial redraw, and has tenure.
	scene  *scene.Table
	round  int
	redraw int64
	tenure Tenure

	// notes are those that could share the post. Draw keeps the ones that do.
	notes   []Note
	picture []byte
	// digest, if set, is what the notes are added to.
	digest *Digest
	// unfinished says that the one note has more parts to come.
	unfinished bool
}

// nextPost returns what to post now, or nil. Tables and results go before answers, oldest first. An answer that has
// waited too long takes every other post.
func nextPost(tx *state.Tx, chatID string) *Batch {
	box := Of(tx, chatID)
	busy := tx.Now < box.NoneToSpare || slices.ContainsFunc(box.Notes, isAnswer)
	remove(tx, chatID, func(n Note) bool { return isOutdated(n, tx.Now) || n.Flourish && busy })
	screen := oldestRedraw(box, tx.Now)
	news := notesWhere(box, func(n Note) bool { return !n.Answer && n.Retry.At <= tx.Now })
	answers := notesWhere(box, func(n Note) bool { return n.Answer && n.Retry.At <= tx.Now })
	answerIsOverdue := len(answers) > 0 && !box.AnswerWentLast && answers[0].Queued.Add(answerPatience) <= tx.Now
	switch {
	case answerIsOverdue:
		return packNotes(tx, chatID, answers)
	case len(news) > 0 && (screen == nil || news[0].Serial < screen.Since):
		return packNotes(tx, chatID, news)
	case screen != nil:
		return packTable(tx, chatID, screen)
	case len(answers) > 0:
		return packNotes(tx, chatID, answers)
	default:
		return nil
	}
}

func isOutdated(note Note, now state.Instant) bool {
	return note.Answer && note.Queued.Add(answerLife) < now || note.Interlude && note.Queued.Add(interludeLife) < now
}

func oldestRedraw(box *Outbox, now state.Instant) *Screen {
	var oldest *Screen
	for i := range box.Screens {
		screen := &box.Screens[i]
		if screen.Redraw > 0 && screen.Retry.At <= now && (oldest == nil || screen.Since < oldest.Since) {
			oldest = screen
		}
	}
	return oldest
}

func packTable(tx *state.Tx, chatID string, screen *Screen) *Batch {
	table := tables.At(tx, screen.Table)
	batch := &Batch{
		Place:  tx.Address(table.Place),
		Table:  screen.Table,
		chatID: chatID,
		scene:  scenebuilder.Table(tx, tx.Lang(), table),
		redraw: screen.Redraw,
		round:  table.View().Round,
		tenure: tenureAt(table),
	}
	batch.takeOver(screen, batch.round)
	if table.HasUnshown() {
		batch.Revision = table.Revision
	}
	return batch
}

// packNotes takes the first note, and the later ones for the same topic and table.
func packNotes(tx *state.Tx, chatID string, notes []Note) *Batch {
	first := notes[0]
	batch := &Batch{
		Place:  tx.Address(chat.Place{Chat: chatID, Topic: first.Topic}),
		chatID: chatID,
		notes:  slices.DeleteFunc(notes, func(n Note) bool { return n.Topic != first.Topic || n.Table != first.Table }),
	}
	// Any of the notes that share a post may be why it keeps failing, so the first is tried alone.
	if first.Retry.Failures > 1 && !first.Retry.Closed {
		batch.notes = batch.notes[:1]
	}
	// An interlude will be drawn over, so it shares no post.
	if at := slices.IndexFunc(batch.notes, func(n Note) bool { return n.Interlude }); at >= 0 {
		batch.notes = batch.notes[:max(at, 1)]
	}
	for at, note := range batch.notes {
		batch.notes[at].Scene = note.Scene.In(tx.Lang())
	}
	if first.HasPicture && first.PartsSent == 0 {
		batch.picture = pictureOf(tx, chatID, first.Serial).PNG
	}
	batch.replaces = first.Replaces
	batch.takeOver(Of(tx, chatID).Screen(first.Table), first.Round)
	if first.Notice != nil {
		batch.takeOverNotice(Of(tx, chatID), *first.Notice)
	}
	batch.joinDigest(Of(tx, chatID))
	return batch
}

// nextEditOf returns the post that would next edit a message, or nil if none would, or an older one has to go first.
func nextEditOf(tx *state.Tx, chatID, message string) *Batch {
	box := Of(tx, chatID)
	at := slices.IndexFunc(box.Screens, func(s Screen) bool { return s.Message == message })
	if at < 0 || message == "" {
		return nil
	}
	screen := &box.Screens[at]
	var batch *Batch
	if results := notesWhere(box, func(n Note) bool { return n.Table == screen.Table }); len(results) > 0 {
		// A hosted table's reveal is paced, which a press must not hurry.
		if results[0].Dwell > 0 {
			return nil
		}
		batch = packNotes(tx, chatID, results[:1])
	} else if screen.Redraw > 0 {
		batch = packTable(tx, chatID, screen)
	}
	if batch == nil || batch.replaces != message {
		return nil
	}
	return batch
}

// nextNewTable returns the chat's next post if it is a table or a result that needs a new message, or else nil.
func nextNewTable(tx *state.Tx, chatID string) *Batch {
	batch := nextPost(tx, chatID)
	if batch == nil || batch.IsEdit() || batch.scene == nil && !isResult(batch.notes[0]) {
		return nil
	}
	return batch
}

// IsEdit reports whether the post takes the place of a message.
func (p *Batch) IsEdit() bool { return p.replaces != "" }

// takeOver has the post take the place of the message that shows a round, if there is one.
func (p *Batch) takeOver(screen *Screen, round int) {
	if screen != nil && screen.Round == round && screen.Address == p.Place.Chat {
		p.replaces = screen.Message
		p.supersedes = screen.Buried
	}
}
