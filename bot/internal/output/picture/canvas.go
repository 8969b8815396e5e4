// Package picture draws the bot's PNGs: shapes, words, playing cards and plots. It knows no game and no language.
package picture

import (
	"bytes"
	"image"
	"image/color"
)

// Colour is an opaque colour.
type Colour = color.RGBA

// RGB is the inverse of Hex.
func RGB(c Colour) uint32 { return uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B) }

// Hex returns the colour that is written as 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// The colours that pictures share.
var (
	White = Hex(0xffffff)
	Ink   = Hex(0x16181d)
	Grey  = Hex(0x5c6470)
	Rule  = Hex(0xd0d0d0)
	Blue  = Hex(0x1f63c8)
	Red   = Hex(0xd21f2b)
	Green = Hex(0x1a8a43)
	Gold  = Hex(0xffd45a)
)

// shades is how many steps an edge takes from one colour to another.
const shades = 6

// Canvas is a surface of at most 256 colours. Flat pictures need no more, and a PNG with a palette is made several
// times faster than one without, at a third of the size.
type Canvas struct {
	*image.Paletted
	mixes map[Colour]*mixes
	// exact marks the colours of the palette that were painted as they are, and are not only the shades of an edge.
	exact [256]bool
}

// mixes remembers, for one ink, the index that each colour of the palette becomes under each shade of that ink.
// An entry is the index plus one, so that zero means not yet known.
type mixes [256][shades + 1]uint16

// NewCanvas returns a canvas of one colour.
func NewCanvas(width, height int, ground Colour) *Canvas {
	pixels := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{ground})
	return &Canvas{Paletted: pixels, mixes: map[Colour]*mixes{}, exact: [256]bool{0: true}}
}

// index returns a colour's place in the palette. Once that is nearly full, only a colour that must be exact is added.
func (c *Canvas) index(wanted Colour, exact bool) uint8 {
	const most, reserved = 256, 24
	nearest := c.Palette.Index(wanted)
	if hasRoom := len(c.Palette) < most-reserved || exact && len(c.Palette) < most; hasRoom && c.Palette[nearest] != wanted {
		nearest = len(c.Palette)
		c.Palette = append(c.Palette, wanted)
	}
	c.exact[nearest] = c.exact[nearest] || exact
	return uint8(nearest)
}

// Fill paints a rectangle.
func (c *Canvas) Fill(box image.Rectangle, ink Colour) {
	box = box.Intersect(c.Rect)
	if box.Empty() {
		return
	}
	row := bytes.Repeat([]byte{c.index(ink, true)}, box.Dx())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(c.Pix[c.PixOffset(box.Min.X, y):], row)
	}
}

// stamp paints through part of a mask, which is moved by an offset.
func (c *Canvas) stamp(mask *image.Alpha, part image.Rectangle, offset image.Point, ink Colour) {
	if c.mixes[ink] == nil {
		c.mixes[ink] = new(mixes)
	}
	known := c.mixes[ink]
	box := part.Add(offset).Intersect(c.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := c.Pix[c.PixOffset(box.Min.X, y):][:box.Dx()]
		cover := mask.Pix[mask.PixOffset(box.Min.X-offset.X, y-offset.Y):]
		for x, under := range row {
			shade := (int(cover[x])*shades + 127) / 255
			if shade == 0 {
				continue
			}
			if known[under][shade] == 0 {
				mixed := mix(c.Palette[under].(Colour), ink, shade)
				known[under][shade] = 1 + uint16(c.index(mixed, shade == shades))
			}
			row[x] = uint8(known[under][shade] - 1)
		}
	}
}

func mix(under, ink Colour, shade int) Colour {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(shades-shade) + int(b)*shade) / shades) }
	return Colour{R: channel(under.R, ink.R), G: channel(under.G, ink.G), B: channel(under.B, ink.B), A: 0xff}
}

// must is for drawing in memory with embedded fonts, where only a bug can cause an error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
