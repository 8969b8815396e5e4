package tableimage

import (
	"image"
	"strconv"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

const (
	// A longer list takes two columns, which leave no room for details.
	mostInOneColumn = 11
	mostRows        = 30
)

var medals = []picture.Colour{gold, picture.Hex(0xd5dbe1), picture.Hex(0xe0a070)}

// rows adds a list. If it is very long, its end is only counted.
func (p *page) rows(rows []scene.Row) { p.list(rows, len(rows) > mostInOneColumn) }

// list is rows for a list that may be dense, however short it is.
func (p *page) list(rows []scene.Row, dense bool) {
	columns, height, size := 1, 54, 28
	if dense {
		columns, height, size = 2, 40, 24
	}
	shown := rows[:min(len(rows), mostRows)]
	p.grid(len(shown), columns, height, func(c *picture.Canvas, box image.Rectangle, at int) {
		row := shown[at]
		row.Name = p.name(row.Name, at)
		if columns > 1 {
			row.Detail = ""
		}
		drawRow(c, box, row, size)
	})
	if more := len(rows) - len(shown); more > 0 {
		p.note(p.lang.Say("picture.more", text.Count(more)), soft)
	}
}

// cardRows adds a list in which each row has its hands under its words.
func (p *page) cardRows(rows []scene.Row) {
	const card, line, padding, figure = 52, 40, 14, 26
	p.grid(len(rows), 1, line+picture.CardHeight(card)+padding+4, func(c *picture.Canvas, box image.Rectangle, at int) {
		row, name := rows[at], picture.Type{Size: 26, Ink: white}
		if row.Marked {
			name.Ink = gold
		}
		plate(c, box, row.Marked, panel)
		words := picture.Box(box.Min.X+padding, box.Min.Y+4, box.Dx()-2*padding, line)
		bothEnds(c, words, picture.Plain(row.Name), name, picture.Plain(row.Value), picture.Type{Size: 24, Ink: inkOf(row.Gain)})
		each, y := words.Dx()/len(row.Hands), words.Max.Y+picture.CardHeight(card)/2+2
		for nth, hand := range row.Hands {
			x := words.Min.X + nth*each
			cards := spread(hand, card, each-badgeWidth(hand.Figure, figure)-2*gap)
			cards.draw(c, hand, image.Pt(x, y))
			badge(c, hand.Figure, image.Pt(x+cards.width()+gap/2, y), figure)
		}
	})
}

func drawRow(c *picture.Canvas, box image.Rectangle, row scene.Row, size int) {
	plate(c, box, row.Marked, groundOf(row.Look, panel))
	x, y := box.Min.X+14, picture.Middle(box).Y
	if row.Place > 0 {
		drawPlace(c, image.Pt(x+size/2, y), row, size)
		x += size + 14
	} else if row.Marked {
		c.Shape(picture.Pointer, image.Pt(x+size/3, y), size*7/10, gold)
		x += size
	}
	x = drawOwnBack(c, image.Rect(x, box.Min.Y+5, box.Max.X, box.Max.Y-5), row.Look.Back)
	end := c.Right(picture.Plain(row.Value), image.Pt(box.Max.X-14, y), picture.Type{Size: size, Ink: inkOf(row.Gain)}) - gap
	name, detail := picture.Type{Size: size, Ink: white}, picture.Type{Size: size - 4, Ink: soft}
	words := picture.Plain(row.Detail)
	// A long name gives up to half of the room to the details.
	room := end - x - min(detail.Width(words), (end-x)/2)
	x = c.Left(name.ClipName(row.Name, room), image.Pt(x, y), name) + 14
	x = drawTitle(c, image.Rect(x, box.Min.Y, max(x, end-detail.Width(words)-gap), box.Max.Y), row.Look.Title)
	if words != "" {
		c.Left(detail.Clip(words, end-x), image.Pt(x, y), detail)
	}
}

func drawPlace(c *picture.Canvas, centre image.Point, row scene.Row, size int) {
	place := row.Place
	figure := picture.Type{Size: size - 3, Ink: soft}
	if place <= len(medals) && !row.NoMedal {
		c.Shape(picture.Disc, centre, size+8, medals[place-1])
		figure.Ink = picture.Ink
	}
	c.Centred(strconv.Itoa(place), centre, figure.Shrunk(strconv.Itoa(place), size+12))
}
