package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
)

var emblems = map[scene.Emblem]picture.Shape{
	scene.Clover: picture.Club, scene.Moon: picture.Moon, scene.Star: picture.Star, scene.Crown: picture.Crown,
}

func backOf(back scene.Back) picture.Back {
	if back.Plain() {
		return picture.Back{}
	}
	return picture.Back{Ground: picture.Hex(uint32(back.Ground)), Ink: picture.Hex(uint32(back.Ink)), Emblem: emblems[back.Emblem]}
}

// groundOf returns the colour of a player's seat.
func groundOf(look scene.Look, usual picture.Colour) picture.Colour {
	if look.Colour == 0 {
		return usual
	}
	return picture.Hex(uint32(look.Colour))
}

// headroom is the space above each tile, into which titles and card backs stand out.
func headroom(tiles []tile) int {
	if slices.ContainsFunc(tiles, func(t tile) bool { return t.look.Title != "" || !t.look.Back.Plain() }) {
		return picture.RibbonHeight - gap
	}
	return 0
}

// drawLook puts a player's card back at the start of a tile's first line, and their title above that line. It returns
// where their name starts.
func drawLook(c *picture.Canvas, line image.Rectangle, t tile) int {
	if !t.first {
		return line.Min.X
	}
	top := line.Min.Y - picture.RibbonHeight + 4
	x := drawOwnBack(c, image.Rect(line.Min.X, top, line.Max.X, line.Max.Y-4), t.look.Back)
	c.Ribbon(picture.Plain(t.look.Title), image.Pt(x, top+picture.RibbonHeight/2))
	return x
}

// drawOwnBack stands a card at the start of a box, unless it is a plain one. It returns where the rest of the box starts.
func drawOwnBack(c *picture.Canvas, box image.Rectangle, back scene.Back) int {
	if back.Plain() {
		return box.Min.X
	}
	card := picture.Box(box.Min.X, box.Min.Y, box.Dy()*8/11, box.Dy())
	c.Back(card, backOf(back))
	return card.Max.X + gap
}

// drawTitle puts a title at the start of a box, if it fits. It returns where the rest of the box starts.
func drawTitle(c *picture.Canvas, box image.Rectangle, title string) int {
	title = picture.Plain(title)
	if title == "" || picture.RibbonWidth(title) > box.Dx() {
		return box.Min.X
	}
	c.Ribbon(title, image.Pt(box.Min.X, picture.Middle(box).Y))
	return box.Min.X + picture.RibbonWidth(title) + gap
}

// looks adds a sample of each row's look, above its value.
func (p *page) looks(title string, rows []scene.Row) {
	const columns, card, line = 4, 76, 32
	sample := picture.RibbonHeight + 2*gap
	if slices.ContainsFunc(rows, func(row scene.Row) bool { return !row.Look.Back.Plain() }) {
		sample = picture.CardHeight(card) + line + gap
	}
	p.note(title, white)
	p.grid(len(rows), columns, sample+line+2*gap, func(c *picture.Canvas, box image.Rectangle, at int) {
		row, middle := rows[at], picture.Middle(box).X
		plate(c, box, row.Marked, groundOf(row.Look, panel))
		value := picture.Box(box.Min.X+gap, box.Max.Y-gap-line, box.Dx()-2*gap, line)
		name := value.Sub(image.Pt(0, line+gap/2))
		if !row.Look.Back.Plain() {
			c.Back(picture.Box(middle-card/2, box.Min.Y+gap+2, card, picture.CardHeight(card)), backOf(row.Look.Back))
		}
		if ribbon := picture.Plain(row.Look.Title); ribbon != "" {
			c.Ribbon(ribbon, image.Pt(middle-picture.RibbonWidth(ribbon)/2, picture.Middle(name).Y))
		} else {
			c.Within(picture.Plain(row.Name), name, picture.Type{Size: 26, Ink: white})
		}
		ink := gold
		if row.Gain > 0 {
			ink = gain
		}
		c.Within(picture.Plain(row.Value), value, picture.Type{Size: 26, Ink: ink})
	})
}
