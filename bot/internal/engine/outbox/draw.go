package outbox

import (
	"fmt"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/output/tableimage"
	"croupier/internal/markup"
	"croupier/store"
)

const (
	// dropPictureAt is how many notes must wait behind one before its picture is given up, so that they can share a post.
	dropPictureAt = 3
	// dropButtonsAt is how many answers must wait before their buttons are given up to get them all out in time.
	dropButtonsAt = 12
)

// Draw makes the batch's post, within a platform's limits. It needs no transaction.
func (p *Batch) Draw(writer caption.Writer, limits chat.Limits) chat.Post {
	post := chat.Post{Place: p.Place, Supersedes: p.supersedes}
	if p.scene != nil {
		post.Message = drawScene(writer, p.scene, limits)
		post.Nonce = p.nonce(p.redraw, p.redraw, 0)
	} else {
		post.Message = p.drawNotes(writer, limits)
		first, last := p.notes[0], p.notes[len(p.notes)-1]
		post.Nonce = p.nonce(first.Serial, last.Serial, first.PartsSent)
	}
	// Drawing a digest that is full changes what is replaced.
	post.Replaces = p.replaces
	post.Buttons = caption.Regroup(post.Buttons, limits)
	return post
}

func drawScene(writer caption.Writer, table *scene.Table, limits chat.Limits) chat.Message {
	inWords := writer.Within(table, caption.Everything, limits.Text)
	if !table.Pictured || !limits.Tables || !picture.CanDraw(writer.Catalog.Language(table.Language)) {
		return inWords
	}
	message := writer.Within(table, caption.Essentials, limits.Caption)
	message.Picture = tableimage.Draw(writer.Catalog, writer.Draw(table, caption.Essentials).Illustration())
	message.Alt = inWords.Text
	message.Table = true
	return message
}

// Illustrate gives a message its picture, if there is one and the platform can show both.
func (a Artwork) Illustrate(writer caption.Writer, message chat.Message, limits chat.Limits) chat.Message {
	switch {
	case a.Scene != nil:
		return drawScene(writer, a.Scene, limits)
	case a.Illustration == nil || !limits.Tables:
	case picture.CanDraw(writer.Catalog.Language(a.Illustration.Language)) && markup.Length(message.Text) <= limits.Caption:
		message.Picture = tableimage.Draw(writer.Catalog, a.Illustration)
		message.Table = true
	}
	return message
}

// DraftOf returns a sheet with its picture, unless the community has turned those off.
func DraftOf(tx *state.Tx, sheet *scene.Sheet) Draft {
	draft := Draft{Message: sheet.Message()}
	if !tx.Settings().TextTables {
		draft.Illustration = sheet.Illustration()
	}
	return draft
}

// AnnounceSheet is Announce for a sheet.
func AnnounceSheet(tx *state.Tx, place chat.Place, sheet *scene.Sheet) (serial int64) {
	return Announce(tx, place, DraftOf(tx, sheet))
}

// isPictured reports whether a note would have a picture drawn for it, in a post of its own.
func isPictured(note Note, limits chat.Limits) bool {
	return limits.Tables && note.PartsSent == 0 && (note.Illustration != nil || note.Scene != nil && note.Scene.Pictured)
}

// needsOwnPost is true of what will be edited, and of pings, since a platform notifies only so many people from one message.
func needsOwnPost(note Note) bool {
	return isPage(note) || note.Notice != nil || note.Answer && note.Scene != nil || len(markup.Pinged(note.Text)) > 0
}

// isPage reports whether a note is a page of a menu. The next page would erase whatever shared its post.
func isPage(note Note) bool {
	return note.Replaces != "" || slices.ContainsFunc(slices.Concat(note.Buttons...), func(shown chat.Button) bool {
		button, _ := parse.ReadButton(shown.Data)
		return button.TurnsPage()
	})
}

// dropMenus lets the answers that would have opened a menu share a post.
func (p *Batch) dropMenus() {
	for at, note := range p.notes {
		if note.Answer && note.Replaces == "" && isPage(note) {
			p.notes[at].Buttons = nil
		}
	}
}

// nonce is the same whenever the same things are posted again.
func (p *Batch) nonce(first, last int64, part int) string {
	hash := store.HashAction(fmt.Sprintf("%s %d %d %d", p.Place.Chat, first, last, part))
	return strconv.FormatUint(uint64(hash), 36)
}

func drawNote(writer caption.Writer, note Note) chat.Message {
	if note.Scene != nil {
		return writer.Whole(note.Scene)
	}
	return chat.Message{Text: note.Text, Buttons: note.Buttons}
}

// drawNotes draws the first note's next part and, if that is its last, as many later notes as fit beside it.
func (p *Batch) drawNotes(writer caption.Writer, limits chat.Limits) chat.Message {
	if p.digest != nil {
		return p.drawDigest(limits)
	}
	if len(p.notes) > dropButtonsAt {
		p.dropMenus()
	}
	first, later := p.notes[0], p.notes[1:]
	p.notes = p.notes[:1]
	if len(later) >= dropPictureAt {
		limits.Tables = false
	}
	message := drawNote(writer, first)
	switch pictured := isPictured(first, limits); {
	case pictured && first.Scene != nil:
		return drawScene(writer, first.Scene, limits)
	case pictured && markup.Length(message.Text) <= limits.Caption:
		return Artwork{Illustration: first.Illustration}.Illustrate(writer, message, limits)
	}
	message = p.nextPart(message, limits)
	if p.unfinished || message.Picture != nil || needsOwnPost(first) {
		return message
	}
	return p.joinLater(writer, message, later, limits)
}

// nextPart cuts the first note's message down to the part that is to be posted next. Its buttons go with the last.
func (p *Batch) nextPart(message chat.Message, limits chat.Limits) chat.Message {
	note := p.notes[0]
	firstLimit := limits.Text
	if note.HasPicture && limits.Pictures {
		firstLimit = limits.Caption
		message.Picture = p.picture
		message.Alt = markup.Clip(note.Alt, limits.Text)
	}
	part, rest := markup.Cut(message.Text, firstLimit)
	for sent := 0; sent < note.PartsSent && rest != ""; sent++ {
		part, rest = markup.Cut(rest, limits.Text)
	}
	message.Text = part
	if rest != "" {
		p.unfinished = true
		message.Buttons = nil
	}
	return message
}

// joinLater adds notes to the message and to the batch, in order, up to the first that cannot share the post.
func (p *Batch) joinLater(writer caption.Writer, message chat.Message, later []Note, limits chat.Limits) chat.Message {
	// A later result's buttons outdate an earlier one's, but an answer's would be lost.
	mayLoseButtons := isResult(p.notes[0]) || len(later) >= dropButtonsAt
	for _, note := range later {
		next := drawNote(writer, note)
		joined := message.Text + "\n\n" + next.Text
		sameButtons := slices.EqualFunc(message.Buttons, next.Buttons, slices.Equal)
		buttonsClash := !mayLoseButtons && !sameButtons && len(message.Buttons) > 0 && len(next.Buttons) > 0
		standsAlone := note.HasPicture || needsOwnPost(note) || isPictured(note, limits)
		if standsAlone || buttonsClash || markup.Length(joined) > limits.Text {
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
