package picture

import (
	"image"
	"strings"
)

const (
	headingMargin = 24
	keyWidth      = 64
)

// Key is one entry of a legend. Draw paints its sample in a box.
type Key struct {
	Name string
	Draw func(c *Canvas, box image.Rectangle)
}

// Heading returns a title, any terms under it and a legend, as a strip of some width.
func Heading(width int, title, terms string, keys []Key) *Canvas {
	big := Type{Size: max(36, width*4/100), Ink: Ink}
	small := Type{Size: max(24, width*3/100), Ink: Grey}
	room := width - 2*headingMargin
	line := small.Size * 3 / 2
	// It is drawn on more paper than it can need, and then cut off.
	c := NewCanvas(width, width, White)
	y := headingMargin
	for _, words := range big.Wrap(Plain(title), room) {
		c.Left(words, image.Pt(headingMargin, y+big.Size/2), big)
		y += big.Size * 3 / 2
	}
	for paragraph := range strings.SplitSeq(terms, "\n") {
		for _, words := range small.Wrap(Plain(paragraph), room) {
			c.Left(words, image.Pt(headingMargin, y+small.Size/2), small)
			y += line
		}
	}
	small.Ink = Ink
	// Starting at the right edge puts the first key on a new line.
	x := width
	for _, key := range keys {
		name := Plain(key.Name)
		if x+keyWidth+small.Width(name) > width-headingMargin {
			x = headingMargin
			y += line
		}
		key.Draw(c, Box(x, y-line+4, keyWidth-12, line-8))
		x = c.Left(name, image.Pt(x+keyWidth, y-line/2), small) + small.Size
	}
	c.Rect = c.Rect.Intersect(image.Rect(0, 0, width, y+8))
	return c
}

// Patch returns the key of a colour, which may have a letter on it.
func Patch(name, letter string, ground Colour) Key {
	return Key{Name: name, Draw: func(c *Canvas, box image.Rectangle) {
		c.Fill(box, ground)
		c.Centred(letter, Middle(box), Type{Size: box.Dy() * 8 / 10, Ink: Ink})
	}}
}
