package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
)

// A sitting is the play in one topic until it has paused for sittingGap. In a tidy chat its latest few tables and
// results stay, and the rest of its messages are deleted once they have been read.
const (
	sittingGap = 30 * time.Minute
	// sittingLeaves is how many tables and results stay.
	sittingLeaves = 3
	// These are the least times for which a message is on show after its last change.
	resultStay      = 30 * time.Second
	briefAnswerStay = time.Minute
	longAnswerStay  = 10 * time.Minute
	summonsStay     = 30 * time.Minute
	// quietAnswerStay is for an answer outside a sitting, whose asker may have put their phone down.
	quietAnswerStay = time.Hour
	// maxLeftovers is reached only if deletions cannot keep up. The oldest messages then stay for good.
	maxLeftovers = 200
	// busyLeftovers is how many make a chat as busy as a sitting does, so that a rush of answers stays within maxLeftovers.
	busyLeftovers = 50
)

// Tenure says how long a note's message stays in a tidy chat. Without one a result stays until later ones have
// outdated it, and anything else for good.
type Tenure string

// The tenures.
const (
	// Aside is an answer that only its asker needs. It goes sooner if it was posted during a sitting.
	Aside Tenure = "aside"
	// Summons is a ping that calls people to a table. It goes once they have had time to come.
	Summons Tenure = "summons"
	// Step is a round of something that has no table, such as a quiz. It stays as a result does.
	Step Tenure = "step"
	// Closing sums up an evening or a contest. A sitting's latest is among what it leaves, even if play goes on.
	Closing Tenure = "closing"
	// Own is a table or a result in a private chat, which is in nobody's way and so belongs to no sitting.
	Own Tenure = "own"
)

func tenureAt(table *tables.Table) Tenure {
	if table.Private {
		return Own
	}
	return ""
}

// Leftover is a message that may yet be cleared away.
type Leftover struct {
	// Message is its id in the chat Address.
	Message string `json:"message"`
	Address string `json:"address"`
	Topic   string `json:"topic,omitempty"`
	// Shown is when it last changed.
	Shown state.Instant `json:"shown"`
	// Goes is when it is to be deleted, or 0 while it is among those that the sitting would leave.
	Goes    state.Instant `json:"goes,omitempty"`
	Closing bool          `json:"closing,omitempty"`
	// Attempts counts the deletions that have been begun.
	Attempts int `json:"attempts,omitempty"`
}

func (l Leftover) staysIn(topic string) bool { return l.Goes == 0 && l.Topic == topic }

// Summon gives the tenure Summons to what a function announces in a place.
func Summon(tx *state.Tx, place chat.Place, announce func()) {
	box := Of(tx, place.Chat)
	before := box.Serial
	announce()
	for at, note := range box.Notes {
		if note.Serial > before {
			box.Notes[at].Tenure = Summons
		}
	}
}

func isRevisable(tx *state.Tx) bool { return tx.Limits(chat.Place{Community: tx.ID}).Revisable }

// noteLeftover has the message of a post deleted in its time, unless it is to stay for good.
func (p *Batch) noteLeftover(tx *state.Tx, box *Outbox, message string) {
	if !tx.Settings().Tidy || !isRevisable(tx) {
		box.Leftovers = nil
		return
	}
	box.endSittings(tx.Now)
	topic := p.Place.Topic
	inSitting := slices.ContainsFunc(box.Leftovers, func(l Leftover) bool { return l.staysIn(topic) })
	box.dropLeftovers(message, p.replaces, p.supersedes)

	left := Leftover{Message: message, Address: p.Place.Chat, Topic: topic, Shown: tx.Now}
	switch stay := p.stay(inSitting || len(box.Leftovers) >= busyLeftovers); {
	case p.scene != nil && p.tenure != Own, slices.ContainsFunc(p.notes, tellsOfPlay):
		left.Closing = slices.ContainsFunc(p.notes, func(n Note) bool { return n.Tenure == Closing })
	case stay > 0:
		left.Goes = tx.Now.Add(stay)
	default:
		return
	}
	box.Leftovers = append(box.Leftovers, left)
	box.outdate(topic, tx.Now)
	box.Leftovers = slices.Delete(box.Leftovers, 0, max(len(box.Leftovers)-maxLeftovers, 0))
}

func tellsOfPlay(note Note) bool {
	return note.Tenure == Step || note.Tenure == Closing || note.Tenure != Own && (isResult(note) || note.Summary != nil)
}

// stay returns how long a post of answers or pings is on show, or 0 if any part of it is to stay for good.
func (p *Batch) stay(busy bool) (longest time.Duration) {
	if p.digest != nil {
		return briefAnswerStay
	}
	for _, note := range p.notes {
		switch {
		case note.Tenure == Summons:
			longest = max(longest, summonsStay)
		case note.Tenure != Aside:
			return 0
		case !busy:
			longest = max(longest, quietAnswerStay)
		case isBrief(note):
			longest = max(longest, briefAnswerStay)
		default:
			longest = max(longest, longAnswerStay)
		}
	}
	return longest
}

// endSittings forgets what each sitting that is over has left, which therefore stays.
func (o *Outbox) endSittings(now state.Instant) {
	var goingOn []string
	for _, left := range o.Leftovers {
		if left.Goes == 0 && now < left.Shown.Add(sittingGap) {
			goingOn = append(goingOn, left.Topic)
		}
	}
	o.Leftovers = slices.DeleteFunc(o.Leftovers, func(l Leftover) bool { return l.Goes == 0 && !slices.Contains(goingOn, l.Topic) })
}

// outdate sets a time for all but a topic's latest tables and results. A table that is in use has to wait.
func (o *Outbox) outdate(topic string, now state.Instant) {
	room := sittingLeaves
	keepsClosing := slices.ContainsFunc(o.Leftovers, func(l Leftover) bool { return l.staysIn(topic) && l.Closing })
	if keepsClosing {
		room--
	}
	for at, left := range slices.Backward(o.Leftovers) {
		switch {
		case !left.staysIn(topic):
		case left.Closing && keepsClosing:
			keepsClosing = false
		case room > 0, o.showsTable(left.Message):
			room--
		default:
			o.Leftovers[at].Goes = max(left.Shown.Add(resultStay), now)
		}
	}
}

// showsTable reports whether a table's next change would be drawn in a message.
func (o *Outbox) showsTable(message string) bool {
	return slices.ContainsFunc(o.Screens, func(s Screen) bool { return s.Message == message })
}

func (o *Outbox) dropLeftovers(messages ...string) {
	o.Leftovers = slices.DeleteFunc(o.Leftovers, func(l Leftover) bool { return slices.Contains(messages, l.Message) })
}
