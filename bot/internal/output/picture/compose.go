package picture

import "image"

// Stack returns pictures one above the other, on white.
func Stack(parts ...*Canvas) *Canvas {
	var size image.Point
	for _, part := range parts {
		size = image.Pt(max(size.X, part.Rect.Dx()), size.Y+part.Rect.Dy())
	}
	whole := NewCanvas(size.X, size.Y, White)
	top := 0
	for _, part := range parts {
		whole.Paste(part, image.Pt(0, top))
		top += part.Rect.Dy()
	}
	return whole
}

// Paste copies another canvas, with its top left corner at a point.
func (c *Canvas) Paste(part *Canvas, corner image.Point) {
	var indices [256]uint8
	for at, colour := range part.Palette {
		indices[at] = c.index(colour.(Colour), part.exact[at])
	}
	box := part.Rect.Add(corner).Intersect(c.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		from := part.Pix[part.PixOffset(box.Min.X-corner.X, y-corner.Y):][:box.Dx()]
		to := c.Pix[c.PixOffset(box.Min.X, y):][:box.Dx()]
		for x, index := range from {
			to[x] = indices[index]
		}
	}
}

// flatten returns a canvas of what was drawn on white with some inks. Those stay as they are, and the many shades of
// their edges are rounded to a few.
func flatten(drawn *image.RGBA, inks []Colour) *Canvas {
	c := NewCanvas(drawn.Rect.Dx(), drawn.Rect.Dy(), White)
	indices := map[Colour]uint8{White: 0}
	for _, ink := range inks {
		indices[ink] = c.index(ink, true)
	}
	// A grey must not be rounded to a tint, which would show along a line of the grid.
	for grey := uint32(0); grey < 0xff; grey += 8 {
		c.index(Hex(grey*0x010101), false)
	}
	// Most pixels are the same as the one before.
	last, index := White, uint8(0)
	for at := range c.Pix {
		pixel := drawn.Pix[4*at:][:4]
		if colour := (Colour{R: pixel[0], G: pixel[1], B: pixel[2], A: 0xff}); colour != last {
			var known bool
			if index, known = indices[colour]; !known {
				index = c.shade(colour)
				indices[colour] = index
			}
			last = colour
		}
		c.Pix[at] = index
	}
	return c
}

// shade returns the index of a colour, or of one that an eye could not tell from it along an edge.
func (c *Canvas) shade(wanted Colour) uint8 {
	const tolerance = 16
	isNear := func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
	nearest := c.Palette.Index(wanted)
	if found := c.Palette[nearest].(Colour); isNear(found.R, wanted.R) && isNear(found.G, wanted.G) && isNear(found.B, wanted.B) {
		return uint8(nearest)
	}
	return c.index(wanted, false)
}
