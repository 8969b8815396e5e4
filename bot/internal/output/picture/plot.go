package picture

import (
	"image"
	"strings"

	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"croupier/bot/internal/text/format"
)

// Point is a point of a series.
type Point = plotter.XY

// Line is a series, and what the legend calls it.
type Line struct {
	Name   string
	Points []Point
}

var lineColours = []Colour{Blue, Red, Green, Hex(0xf28c1b), Hex(0x8e4ec6), Hex(0x8a5a3b), Ink}

// dashes tell lines apart without their colours.
var dashes = [][]vg.Length{nil, {8, 3}, {2, 3}, {8, 3, 2, 3}, {14, 4}, {4, 4}, {1, 2}}

// Swatch returns the emoji of the colour of a Plot's line.
func Swatch(series int) string {
	return []string{"🔵", "🔴", "🟢", "🟠", "🟣", "🟤", "⚫"}[series]
}

// Plot is lines, or bars, on numbered axes. Its words may be messages, with their styles.
type Plot struct {
	// Terms go under the Title, and say what the figures are of.
	Title, Terms string
	// Across and Up name the axes.
	Across, Up string
	// Lines take the colours that Swatch names.
	Lines []Line
	// Bars are evenly spaced. Those left of zero or under it are red, and the legend calls them Below and the others Above.
	Bars         []Point
	Below, Above string
	// Mark, if set, is a point to pick out.
	Mark *Line
	// Percent shows the vertical axis, given in fractions, as percentages.
	Percent bool
	// Powers says that the horizontal axis is given in powers of ten.
	Powers bool
	// Write puts the figures of the axes into the reader's language.
	Write func(format.Figure) string
}

// PNG draws the plot.
func (p Plot) PNG() []byte { return p.Draw(1080, 800).PNG() }

// Draw draws the plot at a size in pixels, under its title and its legend.
func (p Plot) Draw(width, height int) *Canvas {
	head := p.heading(width)
	return Stack(head, p.axes(width, height-head.Bounds().Dy()))
}

// axisFont returns a font that has all of some words, since the plotting library cannot mix two.
func axisFont(words string) *opentype.Font {
	if strings.ContainsFunc(words, func(r rune) bool { return !has(hanFont(), r) }) {
		return latinFont()
	}
	return hanFont()
}

func labelAxis(axis *plot.Axis, name string, marker ticks) {
	axis.Label.Text = Plain(name)
	axis.Label.Padding = vg.Points(4)
	axis.Tick.Marker = marker
	face := font.Face{Font: font.Font{Typeface: "Chart"}, Face: axisFont(axis.Label.Text)}
	handler := text.Plain{Fonts: font.NewCache(font.Collection{face})}
	for _, style := range []*text.Style{&axis.Label.TextStyle, &axis.Tick.Label} {
		style.Font, style.Handler = font.From(face.Font, vg.Points(16)), handler
	}
}

func (p Plot) axes(width, height int) *Canvas {
	figure := plot.New()
	labelAxis(&figure.X, p.Across, ticks{whole: true, powers: p.Powers, write: p.Write})
	labelAxis(&figure.Y, p.Up, ticks{percent: p.Percent, write: p.Write})
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = Rule, Rule
	figure.Add(grid)
	for _, bar := range p.Bars {
		figure.Add(p.bar(bar))
	}
	for i, series := range p.Lines {
		line := must(plotter.NewLine(plotter.XYs(series.Points)))
		line.LineStyle = draw.LineStyle{Color: lineColours[i], Width: vg.Points(2), Dashes: dashes[i]}
		figure.Add(line)
	}
	if p.Mark != nil {
		mark := must(plotter.NewScatter(plotter.XYs(p.Mark.Points)))
		mark.GlyphStyle = draw.GlyphStyle{Color: p.markColour(), Radius: vg.Points(6), Shape: draw.CircleGlyph{}}
		figure.Add(mark)
	}
	if p.Percent && figure.Y.Min == figure.Y.Max {
		figure.Y.Min, figure.Y.Max = 0, 1
	}
	// At 144 dots an inch a point is two pixels.
	surface := vgimg.NewWith(vgimg.UseWH(vg.Length(width/2), vg.Length(height/2)), vgimg.UseDPI(144))
	figure.Draw(draw.Crop(draw.New(surface), 8, -20, 8, -12))
	return flatten(surface.Image().(*image.RGBA), append([]Colour{Rule}, lineColours...))
}

// markColour is one that no bar has.
func (p Plot) markColour() Colour {
	if p.Bars != nil {
		return Ink
	}
	return Red
}

func (p Plot) bar(top Point) *plotter.Polygon {
	halfWidth := 0.5
	if len(p.Bars) > 1 {
		halfWidth = 0.45 * (p.Bars[1].X - p.Bars[0].X)
	}
	left, right := top.X-halfWidth, top.X+halfWidth
	bar := must(plotter.NewPolygon(plotter.XYs{{X: left}, {X: left, Y: top.Y}, {X: right, Y: top.Y}, {X: right}}))
	bar.Width = 0
	bar.Color = Blue
	if top.X < 0 || top.Y < 0 {
		bar.Color = Red
	}
	return bar
}

func (p Plot) heading(width int) *Canvas {
	var keys []Key
	for i, line := range p.Lines {
		keys = append(keys, Key{Name: line.Name, Draw: func(c *Canvas, box image.Rectangle) { c.lineSample(box, i) }})
	}
	if p.Mark != nil {
		keys = append(keys, Key{Name: p.Mark.Name, Draw: func(c *Canvas, box image.Rectangle) { c.Shape(Disc, Middle(box), 24, p.markColour()) }})
	}
	if p.Bars != nil {
		keys = append(keys, Patch(p.Below, "", Red), Patch(p.Above, "", Blue))
	}
	return Heading(width, p.Title, p.Terms, keys)
}

// lineSample draws a stretch of a series' line, for the legend.
func (c *Canvas) lineSample(box image.Rectangle, series int) {
	pattern := dashes[series]
	for x, at := box.Min.X, 0; x < box.Max.X; at++ {
		length := box.Dx()
		if pattern != nil {
			length = 2 * int(pattern[at%len(pattern)])
		}
		if at%2 == 0 {
			c.Fill(Box(x, Middle(box).Y-3, min(length, box.Max.X-x), 6), lineColours[series])
		}
		x += length
	}
}
