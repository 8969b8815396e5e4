package picture

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/vector"
)

// Shape is an outline that fills a square.
type Shape int

// The shapes. The suits are in the order of cards.Suit.
const (
	Spade Shape = iota
	Heart
	Club
	Diamond
	Disc
	// Ring is a hollow Disc, and Slash a stroke from the lower left to the upper right.
	Ring
	Slash
	// Notches are the marks around the edge of a chip.
	Notches
	// Pointer is a triangle that points right.
	Pointer
	// Robot is the head that marks a computer player.
	Robot
	// Moon, Star and Crown are for the backs of cards.
	Moon
	Star
	Crown
)

type sizedShape struct {
	shape Shape
	size  int
}

// masks caches the shapes. It cannot grow without bound, since the layouts use few sizes.
var masks sync.Map

func maskOf(shape Shape, size int) *image.Alpha {
	key := sizedShape{shape: shape, size: size}
	if known, ok := masks.Load(key); ok {
		return known.(*image.Alpha)
	}
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	p := pen{Rasterizer: vector.NewRasterizer(size, size), scale: float32(size) / 100}
	p.trace(shape)
	p.DrawOp = draw.Src
	p.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	masks.Store(key, mask)
	return mask
}

// Shape paints a shape of a size around its centre.
func (c *Canvas) Shape(shape Shape, centre image.Point, size int, ink Colour) {
	mask := maskOf(shape, size)
	c.stamp(mask, mask.Rect, centre.Sub(image.Pt(size/2, size/2)), ink)
}

// Round paints a rectangle with round corners.
func (c *Canvas) Round(box image.Rectangle, radius int, ink Colour) {
	radius = min(radius, box.Dx()/2, box.Dy()/2)
	c.Fill(image.Rect(box.Min.X+radius, box.Min.Y, box.Max.X-radius, box.Max.Y), ink)
	c.Fill(image.Rect(box.Min.X, box.Min.Y+radius, box.Max.X, box.Max.Y-radius), ink)
	disc := maskOf(Disc, 2*radius)
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		quarter := image.Rect(0, 0, radius, radius).Add(corner.Mul(radius))
		offset := image.Pt(corner.X*(box.Dx()-2*radius), corner.Y*(box.Dy()-2*radius))
		c.stamp(disc, quarter, box.Min.Add(offset), ink)
	}
}

// Framed paints a round rectangle inside a border of some width.
func (c *Canvas) Framed(box image.Rectangle, radius, width int, border, inside Colour) {
	c.Round(box, radius, border)
	c.Round(box.Inset(width), max(radius-width, 1), inside)
}

// Box returns the rectangle that has a corner and a size.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Middle returns a rectangle's centre.
func Middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
