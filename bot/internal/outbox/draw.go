package outbox

import (
	"fmt"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/render"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
	"croupier/store"
)

// crowd is how many answers must wait before their buttons are given up to get them all out in time.
const crowd = 12

// Draw makes the parcel's post, within a platform's limits. It needs no transaction.
func (p *Parcel) Draw(catalog *text.Catalog, limits chat.Limits) chat.Post {
	post := chat.Post{Place: p.Place, Replaces: p.Replaces, Supersedes: p.supersedes}
	if p.scene != nil {
		post.Message = render.Within(catalog, p.scene, limits.Text)
		post.Nonce = p.nonce(p.redraw, p.redraw, 0)
	} else {
		post.Message = p.drawNotes(catalog, limits)
		first, last := p.notes[0], p.notes[len(p.notes)-1]
		post.Nonce = p.nonce(first.Serial, last.Serial, first.PartsSent)
	}
	post.Buttons = render.Regroup(post.Buttons, limits)
	return post
}

// nonce is the same whenever the same things are posted again.
func (p *Parcel) nonce(first, last int64, part int) string {
	return strconv.FormatUint(uint64(store.HashAction(fmt.Sprint(p.Place.Chat, " ", first, last, part))), 36)
}

func drawNote(catalog *text.Catalog, note state.Note) chat.Message {
	if note.Scene != nil {
		return render.Whole(catalog, note.Scene)
	}
	return chat.Message{Text: note.Text, Buttons: note.Buttons}
}

// drawNotes draws the first note's next part and, if that is its last, as many later notes as fit beside it.
func (p *Parcel) drawNotes(catalog *text.Catalog, limits chat.Limits) chat.Message {
	first, later := p.notes[0], p.notes[1:]
	p.notes = p.notes[:1]
	message := drawNote(catalog, first)
	firstLimit := limits.Text
	if first.HasPicture && limits.Pictures {
		firstLimit = limits.Caption
		message.Picture, message.Alt = p.picture, markup.Clip(first.Alt, limits.Text)
	}
	part, rest := markup.Cut(message.Text, firstLimit)
	for sent := 0; sent < first.PartsSent && rest != ""; sent++ {
		part, rest = markup.Cut(rest, limits.Text)
	}
	message.Text = part
	if rest != "" {
		p.unfinished = true
		message.Buttons = nil
		return message
	}
	crowded := len(later) >= crowd
	for _, note := range later {
		next := drawNote(catalog, note)
		joined := message.Text + "\n\n" + next.Text
		// A later result's buttons outdate an earlier one's, but an answer's would be lost.
		buttonsClash := !crowded && first.Table == "" && len(message.Buttons) > 0 && len(next.Buttons) > 0
		if message.Picture != nil || note.HasPicture || buttonsClash || markup.Length(joined) > limits.Text {
			break
		}
		message.Text = joined
		if len(next.Buttons) > 0 {
			message.Buttons = next.Buttons
		}
		p.notes = append(p.notes, note)
	}
	return message
}
