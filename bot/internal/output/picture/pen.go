package picture

import (
	"math"

	"golang.org/x/image/vector"
)

// pen draws outlines in a square whose side is 100.
type pen struct {
	*vector.Rasterizer
	scale float32
}

func (p pen) trace(shape Shape) {
	switch shape {
	case Spade:
		p.curves(50, 0, 66, 24, 96, 38, 96, 61, 96, 84, 62, 90, 50, 66, 38, 90, 4, 84, 4, 61, 4, 38, 34, 24, 50, 0)
		p.stem()
	case Heart:
		p.curves(50, 26, 60, -6, 98, 0, 98, 33, 98, 58, 64, 74, 50, 98, 36, 74, 2, 58, 2, 33, 2, 0, 40, -6, 50, 26)
	case Club:
		p.circle(50, 24, 23, 1)
		p.circle(24, 60, 23, 1)
		p.circle(76, 60, 23, 1)
		p.circle(50, 52, 12, 1)
		p.stem()
	case Diamond:
		p.curves(50, 0, 62, 19, 75, 35, 90, 50, 75, 65, 62, 81, 50, 100, 38, 81, 25, 65, 10, 50, 25, 35, 38, 19, 50, 0)
	case Disc:
		p.circle(50, 50, 50, 1)
	case Ring:
		p.circle(50, 50, 50, 1)
		p.circle(50, 50, 38, -1)
	case Slash:
		p.polygon(87, 0, 100, 13, 13, 100, 0, 87)
	case Notches:
		p.notches()
	case Pointer:
		p.polygon(10, 5, 90, 50, 10, 95)
	case Robot:
		p.robot()
	case Moon:
		p.curves(56, 2, 24, 0, 4, 24, 4, 50, 4, 78, 26, 98, 52, 98, 72, 98, 88, 87, 96, 70, 48, 88, 18, 34, 56, 2)
	case Star:
		p.polygon(50, 2, 62, 36, 99, 37, 70, 60, 80, 95, 50, 74, 20, 95, 30, 60, 1, 37, 38, 36)
	case Crown:
		p.polygon(0, 22, 28, 46, 50, 8, 72, 46, 100, 22, 88, 72, 12, 72)
		p.polygon(12, 79, 88, 79, 88, 91, 12, 91)
	}
}

func (p pen) polygon(xy ...float32) {
	p.MoveTo(xy[0]*p.scale, xy[1]*p.scale)
	for at := 2; at < len(xy); at += 2 {
		p.LineTo(xy[at]*p.scale, xy[at+1]*p.scale)
	}
	p.ClosePath()
}

// curves takes a start, and then two control points and an end for each curve.
func (p pen) curves(xy ...float32) {
	s := p.scale
	p.MoveTo(xy[0]*s, xy[1]*s)
	for c := xy[2:]; len(c) > 0; c = c[6:] {
		p.CubeTo(c[0]*s, c[1]*s, c[2]*s, c[3]*s, c[4]*s, c[5]*s)
	}
	p.ClosePath()
}

// circle goes clockwise for a turn of 1. One that goes the other way, at -1, cuts a hole.
func (p pen) circle(x, y, radius, turn float32) {
	const bulge = 0.5523
	w, h := radius*turn, radius
	kw, kh := w*bulge, h*bulge
	p.curves(x, y-h,
		x+kw, y-h, x+w, y-kh, x+w, y,
		x+w, y+kh, x+kw, y+h, x, y+h,
		x-kw, y+h, x-w, y+kh, x-w, y,
		x-w, y-kh, x-kw, y-h, x, y-h)
}

func (p pen) stem() {
	p.curves(50, 50, 54, 78, 58, 90, 68, 99, 56, 99, 44, 99, 32, 99, 42, 90, 46, 78, 50, 50)
}

func (p pen) robot() {
	// The aerial, the ears and the head go clockwise. The eyes and the mouth go the other way, and so are holes.
	p.circle(50, 9, 9, 1)
	p.polygon(46, 16, 54, 16, 54, 28, 46, 28)
	p.polygon(0, 50, 9, 50, 9, 76, 0, 76)
	p.polygon(91, 50, 100, 50, 100, 76, 91, 76)
	p.polygon(20, 28, 80, 28, 88, 36, 88, 90, 80, 98, 20, 98, 12, 90, 12, 36)
	p.circle(34, 53, 10, -1)
	p.circle(66, 53, 10, -1)
	p.polygon(30, 75, 30, 85, 70, 85, 70, 75)
}

func (p pen) notches() {
	const count, halfWidth = 6, 0.24
	for notch := range count {
		var corners []float32
		for _, corner := range [][2]float64{{49, -halfWidth}, {49, halfWidth}, {34, halfWidth}, {34, -halfWidth}} {
			sin, cos := math.Sincos(2*math.Pi*float64(notch)/count + corner[1])
			corners = append(corners, float32(50+corner[0]*cos), float32(50+corner[0]*sin))
		}
		p.polygon(corners...)
	}
}
