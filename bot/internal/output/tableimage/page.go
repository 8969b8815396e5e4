// Package tableimage draws blocks as pictures of a card table. It knows no game, and needs no transaction.
//
// A picture is twice as wide as the 360 pixels of a small phone, so no words on it are under 22 pixels tall.
package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

const (
	width  = 720
	margin = 20
	// span is the width inside the margins, and gap the space between any two things.
	span = width - 2*margin
	gap  = 10
	// tallest is the height past which a chat shrinks a picture too far to be read.
	tallest = 1500

	noteSize    = 24
	plateRadius = 14
)

var (
	cloth = picture.Hex(0x0f5c3c)
	rim   = picture.Hex(0x083823)
	panel = picture.Hex(0x0a462d)
	well  = picture.Hex(0x042115)
	soft  = picture.Hex(0xb9dcc9)
	gain  = picture.Hex(0x80f5a8)
	loss  = picture.Hex(0xffaca0)
	white = picture.White
	gold  = picture.Gold
)

// strip is one band of a picture, from margin to margin.
type strip struct {
	height int
	draw   func(c *picture.Canvas, box image.Rectangle)
	// optional strips are left to the caption if the picture would be too tall.
	optional bool
}

// page is a picture being laid out, from the top down.
type page struct {
	lang   *text.Language
	strips []strip
	// guests has the names that cannot be drawn, by the number that stands for each.
	guests map[int]string
	// deck is the back of the house's cards.
	deck scene.Back
}

func (p *page) add(height int, draw func(*picture.Canvas, image.Rectangle)) {
	p.strips = append(p.strips, strip{height: height, draw: draw})
}

// ifRoom makes optional whatever a function adds.
func (p *page) ifRoom(add func()) {
	first := len(p.strips)
	add()
	for at := first; at < len(p.strips); at++ {
		p.strips[at].optional = true
	}
}

func (p *page) height() int {
	height := 2*margin - gap
	for _, s := range p.strips {
		height += s.height + gap
	}
	return height
}

func (p *page) png() []byte {
	for at := len(p.strips) - 1; at >= 0 && p.height() > tallest; at-- {
		if p.strips[at].optional {
			p.strips = slices.Delete(p.strips, at, at+1)
		}
	}
	c := picture.NewCanvas(width, p.height(), rim)
	c.Round(c.Rect.Inset(7), 20, cloth)
	top := margin
	for _, s := range p.strips {
		s.draw(c, picture.Box(margin, top, span, s.height))
		top += s.height + gap
	}
	return c.PNG()
}

// say returns a message as it can be drawn.
func (p *page) say(key text.Key, args ...text.Arg) string {
	return picture.Plain(p.lang.Say(key, args...))
}

// name returns a person's name as it can be drawn. One that cannot be is replaced by their place in the list, and
// the caption has it whole.
func (p *page) name(name string, at int) string {
	if drawn := picture.Name(name); drawn != "" {
		return drawn
	}
	return p.say("picture.player", text.Count(p.guestNumber(name, at+1)))
}

// guestNumber keeps a number for one name throughout a picture, which may have several lists.
func (p *page) guestNumber(name string, wanted int) int {
	for number, guest := range p.guests {
		if guest == name {
			return number
		}
	}
	if p.guests == nil {
		p.guests = map[int]string{}
	}
	for p.guests[wanted] != "" {
		wanted++
	}
	// A missing name is nobody's in particular.
	if name != "" {
		p.guests[wanted] = name
	}
	return wanted
}

// named returns a copy of some rows, with their names as they can be drawn.
func (p *page) named(rows []scene.Row) []scene.Row {
	rows = slices.Clone(rows)
	for at := range rows {
		for _, name := range []*string{&rows[at].Name, &rows[at].Rival} {
			if *name != "" {
				*name = p.name(*name, at)
			}
		}
	}
	return rows
}

// header writes a title, and something more at the other end of its line.
func (p *page) header(title, aside string) {
	p.add(38, func(c *picture.Canvas, box image.Rectangle) {
		y := picture.Middle(box).Y
		end := c.Right(picture.Plain(aside), image.Pt(box.Max.X-6, y), picture.Type{Size: 26, Ink: soft})
		title, room := picture.Plain(title), end-box.Min.X-3*gap
		style := picture.Type{Size: 30, Ink: white}.Shrunk(title, room)
		c.Left(style.Clip(title, room), image.Pt(box.Min.X+6, y), style)
	})
}

// banner writes a few words, large.
func (p *page) banner(words string) {
	words = picture.Plain(words)
	style := picture.Type{Size: 46, Ink: gold}.Shrunk(words, span)
	for _, line := range style.Wrap(words, span) {
		p.add(style.Size+12, func(c *picture.Canvas, box image.Rectangle) { c.Centred(line, picture.Middle(box), style) })
	}
}

// note writes small centred lines, if there are any words.
func (p *page) note(words string, ink picture.Colour) {
	style := picture.Type{Size: noteSize, Ink: ink}
	p.centred(style.Wrap(picture.Plain(words), span), style)
}

// motto is a note of several rules, which breaks between them where it can.
func (p *page) motto(words string) {
	style := picture.Type{Size: noteSize, Ink: gold}
	p.centred(wrapClauses(words, style, span), style)
}

func (p *page) centred(lines []string, style picture.Type) {
	const leading = 32
	if len(lines) == 0 {
		return
	}
	p.add(leading*len(lines), func(c *picture.Canvas, box image.Rectangle) {
		for at, line := range lines {
			c.Centred(line, image.Pt(width/2, box.Min.Y+at*leading+leading/2), style)
		}
	})
}

// grid adds a number of boxes of one height, in columns.
func (p *page) grid(count, columns, height int, draw func(c *picture.Canvas, box image.Rectangle, at int)) {
	if count == 0 {
		return
	}
	rows := (count + columns - 1) / columns
	each := columnWidth(columns)
	p.add(rows*(height+gap)-gap, func(c *picture.Canvas, box image.Rectangle) {
		for at := range count {
			row, column := at/columns, at%columns
			draw(c, picture.Box(box.Min.X+column*(each+gap), box.Min.Y+row*(height+gap), each, height), at)
		}
	})
}

// plate paints the ground of a seat or a row. One that is picked out has a gold border.
func plate(c *picture.Canvas, box image.Rectangle, picked bool, ground picture.Colour) {
	if picked {
		c.Framed(box, plateRadius, 4, gold, ground)
	} else {
		c.Round(box, plateRadius, ground)
	}
}

func inkOf(net games.Chips) picture.Colour {
	switch {
	case net > 0:
		return gain
	case net < 0:
		return loss
	default:
		return white
	}
}

// bothEnds writes something at each end of a line. The right has first claim on the room.
func bothEnds(c *picture.Canvas, line image.Rectangle, left string, leftType picture.Type, right string, rightType picture.Type) {
	y := picture.Middle(line).Y
	room := c.Right(right, image.Pt(line.Max.X, y), rightType) - line.Min.X - gap/2
	c.Left(leftType.Clip(left, room), image.Pt(line.Min.X, y), leftType)
}
