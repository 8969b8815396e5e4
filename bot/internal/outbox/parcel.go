package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/view"
)

const (
	// answerPatience is how long tables may keep an answer waiting, and answerLife when it is no use any more.
	answerPatience = 6 * time.Second
	answerLife     = 10 * time.Minute
	// interludeLife is how late a moment of a round may be shown. After that it would only hold up the rest.
	interludeLife = 8 * time.Second
)

// Parcel is the makings of one post: a table's scene, or some notes. Next takes it from the outbox in one
// transaction, Draw makes the post outside any, and Done or Failed records what came of it in another.
type Parcel struct {
	Place chat.Place
	// Replaces is the id of the message to edit, if any, and supersedes that of one to take down.
	Replaces   string
	supersedes string
	// Table is the key of the table that the post draws, or "" for a post of notes.
	Table string
	// Revision is the table's, if the post shows a decision for the first time.
	Revision int

	chatID string

	scene  *scene.Table
	redraw int64
	round  int

	// notes are those that could share the post. Draw keeps the ones that do.
	notes   []state.Note
	picture []byte
	// digest, if set, is what the notes are added to.
	digest *state.Digest
	// unfinished says that the one note has more parts to come.
	unfinished bool
}

// Next returns what to post now, or nil. Tables and results go first, oldest first.
func Next(tx *state.Tx, chatID string) *Parcel {
	remove(tx, chatID, func(n state.Note) bool {
		return n.Answer && n.Queued.Add(answerLife) < tx.Now || n.Interlude && n.Queued.Add(interludeLife) < tx.Now
	})
	box := tx.Outbox(chatID)
	screen := oldestRedraw(box, tx.Now)
	news := notesWhere(box, func(n state.Note) bool { return !n.Answer && n.Retry.At <= tx.Now })
	answers := notesWhere(box, func(n state.Note) bool { return n.Answer && n.Retry.At <= tx.Now })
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

func oldestRedraw(box *state.Outbox, now state.Instant) *state.Screen {
	var oldest *state.Screen
	for i := range box.Screens {
		screen := &box.Screens[i]
		if screen.Redraw > 0 && screen.Retry.At <= now && (oldest == nil || screen.Since < oldest.Since) {
			oldest = screen
		}
	}
	return oldest
}

func packTable(tx *state.Tx, chatID string, screen *state.Screen) *Parcel {
	table := tx.TableAt(screen.Table)
	parcel := &Parcel{
		Place:  tx.Address(table.Place),
		Table:  screen.Table,
		chatID: chatID,
		scene:  view.Table(tx, table),
		redraw: screen.Redraw,
		round:  table.View().Round,
	}
	parcel.takeOver(screen, parcel.round)
	if table.HasUnshown() {
		parcel.Revision = table.Revision
	}
	return parcel
}

// packNotes takes the first note, and the later ones for the same topic and table.
func packNotes(tx *state.Tx, chatID string, notes []state.Note) *Parcel {
	first := notes[0]
	parcel := &Parcel{
		Place:  tx.Address(chat.Place{Chat: chatID, Topic: first.Topic}),
		chatID: chatID,
		notes:  slices.DeleteFunc(notes, func(n state.Note) bool { return n.Topic != first.Topic || n.Table != first.Table }),
	}
	// The post that keeps failing may be any of those that share it.
	if first.Retry.Failures > 1 && !first.Retry.Closed {
		parcel.notes = parcel.notes[:1]
	}
	// An interlude will be drawn over, so it shares no post.
	if at := slices.IndexFunc(parcel.notes, func(n state.Note) bool { return n.Interlude }); at >= 0 {
		parcel.notes = parcel.notes[:max(at, 1)]
	}
	if first.HasPicture && first.PartsSent == 0 {
		parcel.picture = tx.Picture(chatID, first.Serial).PNG
	}
	parcel.Replaces = first.Replaces
	parcel.takeOver(tx.Outbox(chatID).Screen(first.Table), first.Round)
	parcel.joinDigest(tx.Outbox(chatID))
	return parcel
}

// Under returns the post that would next edit a message, or nil if none would, or an older one has to go first.
func Under(tx *state.Tx, chatID, message string) *Parcel {
	box := tx.Outbox(chatID)
	at := slices.IndexFunc(box.Screens, func(s state.Screen) bool { return s.Message == message })
	if at < 0 || message == "" {
		return nil
	}
	screen := &box.Screens[at]
	var parcel *Parcel
	if results := notesWhere(box, func(n state.Note) bool { return n.Table == screen.Table }); len(results) > 0 {
		// A reveal keeps its own time.
		if results[0].Dwell > 0 {
			return nil
		}
		parcel = packNotes(tx, chatID, results[:1])
	} else if screen.Redraw > 0 {
		parcel = packTable(tx, chatID, screen)
	}
	if parcel == nil || parcel.Replaces != message {
		return nil
	}
	return parcel
}

// takeOver has the post take the place of the message that shows a round, if there is one.
func (p *Parcel) takeOver(screen *state.Screen, round int) {
	if screen != nil && screen.Round == round && screen.Address == p.Place.Chat {
		p.Replaces, p.supersedes = screen.Message, screen.Buried
	}
}

// Done records that the post was made.
func (p *Parcel) Done(tx *state.Tx, posted chat.Posted) {
	p.recovered(tx)
	p.finish(tx, posted)
}

// Dwell returns how long the chat should be left to look at the post.
func (p *Parcel) Dwell() time.Duration {
	if len(p.notes) == 0 {
		return 0
	}
	return time.Duration(p.notes[len(p.notes)-1].Dwell) * time.Second
}

// finish takes what was drawn out of the outbox. Posted is zero if it could not be delivered and never will be.
func (p *Parcel) finish(tx *state.Tx, posted chat.Posted) {
	box := tx.Outbox(p.chatID)
	box.AnswerWentLast = len(p.notes) > 0 && p.notes[0].Answer
	if p.Table == "" {
		p.notesDone(tx, box, posted)
	} else {
		p.tableDone(screenOf(box, p.Table), posted)
	}
	dropBlankScreens(box)
}

func (p *Parcel) notesDone(tx *state.Tx, box *state.Outbox, posted chat.Posted) {
	wasPosted := func(n state.Note) bool {
		return slices.ContainsFunc(p.notes, func(sent state.Note) bool { return sent.Serial == n.Serial })
	}
	if !p.unfinished {
		remove(tx, p.chatID, wasPosted)
	} else if at := slices.IndexFunc(box.Notes, wasPosted); at >= 0 {
		box.Notes[at].PartsSent = p.notes[0].PartsSent + 1
		box.Notes[at].Retry = state.Retry{}
	}
	if p.digest != nil {
		p.digestDone(box, posted)
	}
	if first := p.notes[0]; first.Interlude {
		p.adopt(screenOf(box, first.Table), first.Round, posted)
		return
	}
	// A result has taken over its table's message, so the next round needs a new one.
	for _, note := range p.notes {
		if screen := box.Screen(note.Table); screen != nil && screen.Round <= note.Round {
			screen.Message, screen.Buried = "", ""
		}
	}
}

func (p *Parcel) tableDone(screen *state.Screen, posted chat.Posted) {
	if screen.Redraw == p.redraw {
		screen.Redraw = 0
	}
	screen.Since = screen.Redraw
	screen.Standby = false
	screen.Retry = state.Retry{}
	p.adopt(screen, p.round, posted)
	switch {
	case posted.ID == "" || p.scene.Stage == scene.Over:
		screen.Message, screen.Buried = "", ""
	case p.scene.Stage == scene.Empty:
		// The first bet may come much later, so its table is posted afresh and this one taken down.
		bury(screen)
	}
}

// adopt makes a new message the one that shows a table's round.
func (p *Parcel) adopt(screen *state.Screen, round int, posted chat.Posted) {
	if posted.ID == p.Replaces {
		return
	}
	screen.Message = posted.ID
	screen.Position = posted.Position
	screen.Address = p.Place.Chat
	screen.Round = round
	screen.Buried, screen.Latest, screen.Depth = "", "", 0
}
