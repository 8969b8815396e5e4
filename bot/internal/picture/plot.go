package picture

import (
	"image"
	imagedraw "image/draw"
	"math"
	"strconv"
	"sync"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Point is a point of a series.
type Point = plotter.XY

// Line is a series, and what the legend calls it.
type Line struct {
	Name   string
	Points []Point
}

var palette = []Colour{Blue, Red, Green, Hex(0xf28c1b), Hex(0x8e4ec6), Hex(0x8a5a3b), Ink}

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
	// Bars are evenly spaced. Those left of zero are red, and the legend calls them Below and the others Above.
	Bars         []Point
	Below, Above string
	// Mark, if set, is a point to pick out.
	Mark *Line
	// Percent shows the vertical axis, given in fractions, as percentages.
	Percent bool
	// Powers says that the horizontal axis is given in powers of ten.
	Powers bool
}

// PNG draws the plot.
func (p Plot) PNG() []byte { return Encode(p.Draw(1080, 800)) }

// Draw draws the plot at a size in pixels, under its title and its legend.
func (p Plot) Draw(width, height int) image.Image {
	head := p.heading(width)
	return Stack(head, p.axes(width, height-head.Bounds().Dy()))
}

// Stack returns pictures one above the other, on white.
func Stack(parts ...image.Image) image.Image {
	var size image.Point
	for _, part := range parts {
		size = image.Pt(max(size.X, part.Bounds().Dx()), size.Y+part.Bounds().Dy())
	}
	whole, top := image.NewRGBA(image.Rectangle{Max: size}), 0
	imagedraw.Draw(whole, whole.Rect, image.White, image.Point{}, imagedraw.Src)
	for _, part := range parts {
		imagedraw.Draw(whole, part.Bounds().Add(image.Pt(0, top)), part, image.Point{}, imagedraw.Src)
		top += part.Bounds().Dy()
	}
	return whole
}

// axisType is the plotting library's way to the one font that has every language.
var axisType = sync.OnceValue(func() text.Style {
	face := font.Font{Typeface: "Chart", Size: vg.Points(16)}
	handler := text.Plain{Fonts: font.NewCache(font.Collection{{Font: font.Font{Typeface: face.Typeface}, Face: hanFont()}})}
	return text.Style{Color: Ink, Font: face, Handler: handler}
})

func label(axis *plot.Axis, name string, marker ticks) {
	axis.Label.Text, axis.Label.Padding = Plain(name), vg.Points(4)
	axis.Tick.Marker = marker
	for _, style := range []*text.Style{&axis.Label.TextStyle, &axis.Tick.Label} {
		style.Font, style.Handler = axisType().Font, axisType().Handler
	}
}

func (p Plot) axes(width, height int) image.Image {
	figure := plot.New()
	label(&figure.X, p.Across, ticks{whole: true, powers: p.Powers})
	label(&figure.Y, p.Up, ticks{percent: p.Percent})
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = Rule, Rule
	figure.Add(grid)
	for _, bar := range p.Bars {
		half := 0.5
		if len(p.Bars) > 1 {
			half = 0.45 * (p.Bars[1].X - p.Bars[0].X)
		}
		box := must(plotter.NewPolygon(plotter.XYs{{X: bar.X - half}, {X: bar.X - half, Y: bar.Y}, {X: bar.X + half, Y: bar.Y}, {X: bar.X + half}}))
		box.Color = Blue
		box.Width = 0
		if bar.X < 0 {
			box.Color = Red
		}
		figure.Add(box)
	}
	for i, series := range p.Lines {
		line := must(plotter.NewLine(plotter.XYs(series.Points)))
		line.LineStyle = draw.LineStyle{Color: palette[i], Width: vg.Points(2), Dashes: dashes[i]}
		figure.Add(line)
	}
	if p.Mark != nil {
		mark := must(plotter.NewScatter(plotter.XYs(p.Mark.Points)))
		mark.GlyphStyle = draw.GlyphStyle{Color: Red, Radius: vg.Points(6), Shape: draw.CircleGlyph{}}
		figure.Add(mark)
	}
	if p.Percent && figure.Y.Min == figure.Y.Max {
		figure.Y.Min, figure.Y.Max = 0, 1
	}
	// At 144 dots an inch a point is two pixels.
	surface := vgimg.NewWith(vgimg.UseWH(vg.Length(width/2), vg.Length(height/2)), vgimg.UseDPI(144))
	figure.Draw(draw.Crop(draw.New(surface), 8, -20, 8, -12))
	return surface.Image()
}

// ticks fall on round numbers and are labelled briefly, as 20k or 1.5M.
type ticks struct{ percent, whole, powers bool }

func (t ticks) Ticks(least, most float64) []plot.Tick {
	step := math.Pow(10, math.Floor(math.Log10((most-least)/6)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (most-least)/step > 7 {
			step *= factor
		}
	}
	if t.whole {
		step = math.Max(step, 1)
	}
	var marks []plot.Tick
	for n := math.Ceil(least / step); n*step <= most+step/1e6 && len(marks) < 10; n++ {
		marks = append(marks, plot.Tick{Value: n * step, Label: t.label(n * step)})
	}
	return marks
}

func (t ticks) label(value float64) string {
	if t.powers {
		value = math.Pow(10, value)
	}
	suffix := ""
	switch size := math.Abs(value); {
	case size == 0:
		return "0"
	case t.percent:
		value, suffix = 100*value, "%"
	case size >= 1e9:
		value, suffix = value/1e9, "G"
	case size >= 1e6:
		value, suffix = value/1e6, "M"
	case size >= 1e4:
		value, suffix = value/1e3, "k"
	}
	return strconv.FormatFloat(value, 'g', 6, 64) + suffix
}
