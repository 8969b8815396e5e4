package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
)

// done records that the post was made.
func (p *Batch) done(tx *state.Tx, posted chat.Posted) {
	p.recovered(tx)
	p.finish(tx, posted)
}

// dwell returns how long the chat should be left to look at the post.
func (p *Batch) dwell() time.Duration {
	if len(p.notes) == 0 {
		return 0
	}
	return time.Duration(p.notes[len(p.notes)-1].Dwell) * time.Second
}

// finish takes what was drawn out of the outbox. Posted is zero if it could not be delivered and never will be.
func (p *Batch) finish(tx *state.Tx, posted chat.Posted) {
	box := Of(tx, p.chatID)
	box.AnswerWentLast = len(p.notes) > 0 && p.notes[0].Answer
	if p.scene == nil {
		p.notesDone(tx, box, posted)
	} else {
		p.tableDone(screenOf(box, p.Table), posted)
	}
	if posted.ID != "" {
		p.noteLeftover(tx, box, posted.ID)
	}
	dropBlankScreens(box)
}

func (p *Batch) notesDone(tx *state.Tx, box *Outbox, posted chat.Posted) {
	wasPosted := func(n Note) bool {
		return slices.ContainsFunc(p.notes, func(sent Note) bool { return sent.Serial == n.Serial })
	}
	if !p.unfinished {
		remove(tx, p.chatID, wasPosted)
	} else if at := slices.IndexFunc(box.Notes, wasPosted); at >= 0 {
		box.Notes[at].PartsSent = p.notes[0].PartsSent + 1
		box.Notes[at].Retry = Retry{}
	}
	if p.digest != nil {
		p.digestDone(box, posted)
	}
	if notice := p.notes[0].Notice; notice != nil {
		p.noticeDone(box, *notice, posted)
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

func (p *Batch) tableDone(screen *Screen, posted chat.Posted) {
	// A change that came while the post was on its way still has to be shown.
	if screen.Redraw == p.redraw {
		screen.Redraw = 0
	}
	screen.Since = screen.Redraw
	screen.Standby = false
	screen.Retry = Retry{}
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
func (p *Batch) adopt(screen *Screen, round int, posted chat.Posted) {
	if posted.ID == p.replaces {
		return
	}
	screen.Message = posted.ID
	screen.Position = posted.Position
	screen.Address = p.Place.Chat
	screen.Round = round
	screen.Buried = ""
	screen.Latest = ""
	screen.Depth = 0
}
