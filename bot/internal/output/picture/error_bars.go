package picture

import (
	"image"

	"croupier/bot/internal/text/format"
)

// Estimate is a measured fraction, which is good to within its Margin either way.
type Estimate struct {
	Name          string
	Value, Margin float64
	// Baseline marks one that the others are to be compared with.
	Baseline bool
}

// ErrorBars are estimates one under another, on one axis of percentages that takes in zero.
type ErrorBars struct {
	Title, Terms string
	Estimates    []Estimate
	// Write puts the figures of the axis into the reader's language.
	Write func(format.Figure) string
}

// Span returns the two ends of the axis.
func (e ErrorBars) Span() (least, most float64) {
	for _, estimate := range e.Estimates {
		least = min(least, estimate.Value-estimate.Margin)
		most = max(most, estimate.Value+estimate.Margin)
	}
	if least == most {
		return -1, 1
	}
	return least, most
}

// Along returns where a value is on the axis, from 0 to 1.
func (e ErrorBars) Along(value float64) float64 {
	least, most := e.Span()
	return (value - least) / (most - least)
}

// PNG draws each estimate as a dot on its bar. A baseline has a square, so that it differs without its colour.
func (e ErrorBars) PNG() []byte {
	const width, rowHeight, axisHeight = 1080, 64, 72
	const left, right = 420, width - 56
	names, labels := Type{Size: 32, Ink: Ink}, Type{Size: 24, Ink: Grey}
	bottom := len(e.Estimates) * rowHeight
	c := NewCanvas(width, bottom+axisHeight, White)
	across := func(value float64) int { return left + int(e.Along(value)*(right-left)) }

	for _, tick := range (ticks{percent: true, write: e.Write}).Ticks(e.Span()) {
		c.Fill(Box(across(tick.Value)-1, 0, 2, bottom), Rule)
		c.Centred(tick.Label, image.Pt(across(tick.Value), bottom+labels.Size), labels)
	}
	c.Fill(Box(across(0)-2, 0, 4, bottom), Ink)
	for row, estimate := range e.Estimates {
		centre := image.Pt(across(estimate.Value), row*rowHeight+rowHeight/2)
		name := Plain(estimate.Name)
		c.Left(name, image.Pt(headingMargin, centre.Y), names.Shrunk(name, left-2*headingMargin))
		ink := Blue
		if estimate.Baseline {
			ink = Ink
			c.Fill(Box(centre.X-10, centre.Y-10, 20, 20), ink)
		} else {
			c.Shape(Disc, centre, 22, ink)
		}
		if estimate.Margin > 0 {
			c.whiskers(across(estimate.Value-estimate.Margin), across(estimate.Value+estimate.Margin), centre.Y, ink)
		}
	}
	return Stack(Heading(width, e.Title, e.Terms, nil), c).PNG()
}

// whiskers draws a level line with an upright at each end.
func (c *Canvas) whiskers(from, to, y int, ink Colour) {
	c.Fill(image.Rect(from, y-2, to, y+2), ink)
	for _, x := range []int{from, to} {
		c.Fill(Box(x-2, y-12, 4, 24), ink)
	}
}
