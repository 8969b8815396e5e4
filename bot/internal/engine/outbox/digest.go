package outbox

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/internal/markup"
)

// longestDigested is the longest answer that goes into a digest. A longer one was asked for to be read.
const longestDigested = 300

// OpenDigest has a place's later short answers share one new message.
func OpenDigest(tx *state.Tx, place chat.Place) {
	CloseDigest(tx, place)
	box := Of(tx, place.Chat)
	box.Serial++
	box.Digests = append(box.Digests, Digest{Topic: place.Topic, Serial: box.Serial})
}

// CloseDigest has a place's answers posted as usual again.
func CloseDigest(tx *state.Tx, place chat.Place) {
	box := Of(tx, place.Chat)
	box.Digests = slices.DeleteFunc(box.Digests, func(d Digest) bool { return d.Topic == place.Topic })
}

func isDigestible(note Note) bool {
	return note.Answer && note.Replaces == "" && isBrief(note)
}

// isBrief reports whether a note is only a few lines of text.
func isBrief(note Note) bool {
	plain := !note.HasPicture && note.Illustration == nil && len(note.Buttons) == 0
	return plain && markup.Length(note.Text) <= longestDigested
}

// joinDigest makes a batch of answers an addition to its topic's digest, if there is one.
func (p *Batch) joinDigest(box *Outbox) {
	digest := box.Digest(p.notes[0].Topic)
	if digest == nil || !isDigestible(p.notes[0]) {
		return
	}
	p.notes = slices.DeleteFunc(p.notes, func(note Note) bool { return !isDigestible(note) })
	p.digest = &Digest{Topic: digest.Topic, Serial: digest.Serial}
	if digest.Message != "" && digest.Address == p.Place.Chat {
		p.replaces = digest.Message
		p.digest.Text = digest.Text
	}
}

// drawDigest adds as many answers as fit. A digest that is full goes on in a new message.
func (p *Batch) drawDigest(limits chat.Limits) chat.Message {
	if markup.Length(p.digest.Text+"\n"+p.notes[0].Text) > limits.Text {
		p.replaces = ""
		p.digest.Text = ""
	}
	for at, note := range p.notes {
		joined := strings.TrimPrefix(p.digest.Text+"\n"+note.Text, "\n")
		if at > 0 && markup.Length(joined) > limits.Text {
			p.notes = p.notes[:at]
			break
		}
		p.digest.Text = joined
	}
	return chat.Message{Text: p.digest.Text}
}

// digestDone remembers the message, unless its round has ended meanwhile.
func (p *Batch) digestDone(box *Outbox, posted chat.Posted) {
	if digest := box.Digest(p.digest.Topic); digest != nil && digest.Serial == p.digest.Serial {
		digest.Message = posted.ID
		digest.Address = p.Place.Chat
		digest.Text = p.digest.Text
	}
}
