package picture

import (
	"image"
	"strconv"
)

// Grid is a road's squared paper.
type Grid struct {
	Corner              image.Point
	Cell, Columns, Rows int
}

// Box returns the whole grid.
func (g Grid) Box() image.Rectangle {
	return Box(g.Corner.X, g.Corner.Y, g.Columns*g.Cell, g.Rows*g.Cell)
}

// Centre returns the middle of a cell.
func (g Grid) Centre(column, row int) image.Point {
	return g.Corner.Add(image.Pt(column*g.Cell+g.Cell/2+1, row*g.Cell+g.Cell/2+1))
}

// Grid rules the lines of a grid.
func (c *Canvas) Grid(g Grid) {
	box := g.Box()
	for column := range g.Columns + 1 {
		c.Fill(Box(box.Min.X+column*g.Cell, box.Min.Y, 1, box.Dy()), Rule)
	}
	for row := range g.Rows + 1 {
		c.Fill(Box(box.Min.X, box.Min.Y+row*g.Cell, box.Dx(), 1), Rule)
	}
}

// RoadRing draws a win in a cell of some size. Its initial tells the sides apart without their colours.
// Ties that followed are a stroke, with their number if there were several.
func (c *Canvas) RoadRing(centre image.Point, cell int, ink Colour, initial string, ties int) {
	c.Shape(Ring, centre, cell-2, ink)
	if ties > 0 {
		c.Shape(Slash, centre, cell-4, Green)
		c.Shape(Disc, centre, cell*6/10, White)
	}
	c.Centred(initial, centre, Type{Size: cell * 54 / 100, Ink: ink})
	if ties > 1 {
		corner := centre.Add(image.Pt(cell*3/10, -cell*3/10))
		c.Shape(Disc, corner, cell/2, Green)
		c.Centred(strconv.Itoa(ties), corner, Type{Size: cell * 42 / 100, Ink: White})
	}
}

// RoadDots marks a cell with a red dot at the upper left, a blue one at the lower right, or both.
func (c *Canvas) RoadDots(centre image.Point, cell int, red, blue bool) {
	corner := func(offset int, ink Colour) {
		c.Shape(Disc, centre.Add(image.Pt(offset, offset)), cell*2/5, White)
		c.Shape(Disc, centre.Add(image.Pt(offset, offset)), cell/3, ink)
	}
	if red {
		corner(-cell/3, Red)
	}
	if blue {
		corner(cell/3, Blue)
	}
}
