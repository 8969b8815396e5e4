package picture

import "image"

// Back is the design of a card that lies face down. The zero Back is the plain one.
type Back struct {
	Ground, Ink Colour
	Emblem      Shape
}

var plainBack = Back{Ground: Hex(0xa51f35), Ink: Hex(0xc9485b), Emblem: Diamond}

// Back draws a card face down.
func (c *Canvas) Back(box image.Rectangle, design Back) {
	width := box.Dx()
	c.Framed(box, width/8, max(1, width/48), cardEdge, paper)
	inner := box.Inset(max(3, width/14))
	if design == (Back{}) {
		c.pattern(inner, width, plainBack)
		return
	}
	c.Round(inner, width/14, design.Ground)
	// A small card has room only for its emblem.
	const leastFramed = 48
	if width < leastFramed {
		c.Shape(design.Emblem, Middle(box), width*66/100, design.Ink)
		return
	}
	c.Framed(inner.Inset(width/20), width/16, max(1, width/48), design.Ink, design.Ground)
	c.Shape(design.Emblem, Middle(box), width*54/100, design.Ink)
}

// pattern fills the inside of a card of some width with rows of small emblems.
func (c *Canvas) pattern(inner image.Rectangle, width int, design Back) {
	const columns, rows = 3, 4
	c.Round(inner, width/14, design.Ground)
	for at := range columns * rows {
		x := inner.Min.X + inner.Dx()*(2*(at%columns)+1)/(2*columns)
		y := inner.Min.Y + inner.Dy()*(2*(at/columns)+1)/(2*rows)
		c.Shape(design.Emblem, image.Pt(x, y), width/4, design.Ink)
	}
}
