package outbox

import (
	"slices"
	"strconv"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/internal/markup"
	"croupier/store"
)

const (
	// answerPatience is how long tables may keep an answer waiting, and answerLife when it is no use any more.
	answerPatience = 6 * time.Second
	answerLife     = 10 * time.Minute
)

// Parcel is one post, and what it settles in the outbox once delivered.
type Parcel struct {
	chat.Post
	// Table is the key of the table that the post draws, or "" for a post of notes.
	Table string
	// Revision is the table's, if the post shows a decision for the first time.
	Revision int

	chatID string
	notes  []state.Note
	redraw int64
	round  int
	idle   bool
}

// Next returns the post to make now, or nil. Tables and results go first, oldest first.
func Next(tx *state.Tx, chatID string) *Parcel {
	remove(tx, chatID, func(n state.Note) bool { return n.Answer && n.Queued.Add(answerLife) < tx.Now })
	box := tx.Outbox(chatID)
	var screen *state.Screen
	for i := range box.Screens {
		if s := &box.Screens[i]; s.Redraw > 0 && (screen == nil || s.Since < screen.Since) {
			screen = s
		}
	}
	kept := slices.IndexFunc(box.Notes, func(n state.Note) bool { return !n.Answer })
	answer := slices.IndexFunc(box.Notes, func(n state.Note) bool { return n.Answer })
	overdue := answer >= 0 && !box.AnswerWentLast && box.Notes[answer].Queued.Add(answerPatience) <= tx.Now
	switch {
	case overdue, answer >= 0 && kept < 0 && screen == nil:
		return merge(tx, chatID, box.Notes[answer:])
	case kept >= 0 && (screen == nil || box.Notes[kept].Serial < screen.Since):
		return merge(tx, chatID, box.Notes[kept:])
	case screen != nil:
		return draw(tx, chatID, screen)
	default:
		return nil
	}
}

func draw(tx *state.Tx, chatID string, screen *state.Screen) *Parcel {
	table := tx.TableAt(screen.Table)
	shown := table.Play.View("")
	parcel := &Parcel{Table: screen.Table, chatID: chatID, redraw: screen.Redraw, round: shown.Round, idle: shown.Phase == games.Idle}
	if slices.ContainsFunc(table.Clocks, func(clock state.Clock) bool { return clock.Unshown != 0 }) {
		parcel.Revision = table.Revision
	}
	parcel.Message, parcel.Place = view.Table(tx, table, shown), tx.Address(table.Place)
	parcel.Replaces, parcel.Nonce = editable(screen, parcel.Place, shown.Round), nonce(parcel.Place, screen.Redraw, screen.Redraw)
	return parcel
}

// merge joins the first note to as many later ones of its kind as fit.
func merge(tx *state.Tx, chatID string, notes []state.Note) *Parcel {
	first := notes[0]
	parcel := &Parcel{chatID: chatID, notes: []state.Note{first}}
	parcel.Message, parcel.Place = first.Message, tx.Address(chat.Place{Chat: chatID, Topic: first.Topic})
	if first.HasPicture {
		parcel.Picture = tx.Picture(chatID, first.Serial).PNG
	}
	for _, note := range notes[1:] {
		if note.Answer != first.Answer || note.Topic != first.Topic || note.Table != first.Table {
			continue
		}
		joined := parcel.Text + "\n\n" + note.Text
		// A later result's buttons outdate an earlier one's, but an answer's would be lost.
		clash := first.Table == "" && len(parcel.Buttons) > 0 && len(note.Buttons) > 0
		if first.HasPicture || note.HasPicture || clash || markup.Length(joined) > chat.MaxText {
			break
		}
		parcel.Text, parcel.notes = joined, append(parcel.notes, note)
		if len(note.Buttons) > 0 {
			parcel.Buttons = note.Buttons
		}
	}
	parcel.Replaces = editable(tx.Outbox(chatID).Screen(first.Table), parcel.Place, first.Round)
	parcel.Nonce = nonce(parcel.Place, first.Serial, parcel.notes[len(parcel.notes)-1].Serial)
	return parcel
}

func editable(screen *state.Screen, place chat.Place, round int) string {
	if screen == nil || screen.Round != round || screen.Address != place.Chat {
		return ""
	}
	return screen.Message
}

func nonce(place chat.Place, first, last int64) string {
	return strconv.FormatUint(uint64(store.HashAction(place.Chat+" "+strconv.FormatInt(first, 10)+" "+strconv.FormatInt(last, 10))), 36)
}

// Done takes a parcel out of the outbox. Posted is zero if it could not be delivered and never will be.
func (p *Parcel) Done(tx *state.Tx, posted chat.Posted) {
	box := tx.Outbox(p.chatID)
	box.AnswerWentLast = len(p.notes) > 0 && p.notes[0].Answer
	if p.Table == "" {
		remove(tx, p.chatID, func(n state.Note) bool {
			return slices.ContainsFunc(p.notes, func(sent state.Note) bool { return sent.Serial == n.Serial })
		})
		for _, note := range p.notes {
			if screen := box.Screen(note.Table); screen != nil && screen.Round <= note.Round {
				screen.Message = ""
			}
		}
	} else {
		p.drawn(screenOf(box, p.Table), posted)
	}
	box.Screens = slices.DeleteFunc(box.Screens, func(s state.Screen) bool { return s.Message == "" && s.Redraw == 0 })
}

func (p *Parcel) drawn(screen *state.Screen, posted chat.Posted) {
	if screen.Redraw == p.redraw {
		screen.Redraw = 0
	}
	screen.Since = screen.Redraw
	if p.Replaces == "" {
		screen.Message, screen.Position, screen.Address, screen.Round = posted.ID, posted.Position, p.Place.Chat, p.round
	}
	if p.idle || posted.ID == "" {
		screen.Message = ""
	}
}

// Lost notes that the message which the parcel was to replace is gone, so that it is posted afresh.
func (p *Parcel) Lost(tx *state.Tx) {
	box := tx.Outbox(p.chatID)
	for i := range box.Screens {
		if box.Screens[i].Message == p.Replaces {
			box.Screens[i].Message = ""
		}
	}
}
