package picture

import (
	"image"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Point is a point of a series.
type Point = plotter.XY

// Plot is lines, or bars, on numbered axes.
type Plot struct {
	// Lines take the colours that Swatch names.
	Lines [][]Point
	// Bars are evenly spaced. Those left of zero are red.
	Bars []Point
	// Mark, if set, is a point to pick out.
	Mark *Point
	// Percent shows the vertical axis, given in fractions, as percentages.
	Percent bool
	// Powers says that the horizontal axis is given in powers of ten.
	Powers bool
}

// PNG draws the plot.
func (p Plot) PNG() []byte { return encode(p.Draw(1080, 720)) }

// Draw draws the plot at a size in pixels.
func (p Plot) Draw(width, height int) image.Image {
	figure := plot.New()
	figure.X.Tick.Marker, figure.Y.Tick.Marker = ticks{whole: true, powers: p.Powers}, ticks{percent: p.Percent}
	for _, axis := range []*plot.Axis{&figure.X, &figure.Y} {
		axis.Tick.Label.Font.Variant, axis.Tick.Label.Font.Size = "Sans", vg.Points(float64(width)/72)
	}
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
	for i, points := range p.Lines {
		line := must(plotter.NewLine(plotter.XYs(points)))
		line.Color = palette[i]
		line.Width = vg.Points(2)
		figure.Add(line)
	}
	if p.Mark != nil {
		mark := must(plotter.NewScatter(plotter.XYs{*p.Mark}))
		mark.GlyphStyle = draw.GlyphStyle{Color: Red, Radius: vg.Points(6), Shape: draw.CircleGlyph{}}
		figure.Add(mark)
	}
	if p.Percent && figure.Y.Min == figure.Y.Max {
		figure.Y.Min, figure.Y.Max = 0, 1
	}
	// At 144 dots an inch a point is two pixels.
	surface := vgimg.NewWith(vgimg.UseWH(vg.Length(width/2), vg.Length(height/2)), vgimg.UseDPI(144))
	figure.Draw(draw.Crop(draw.New(surface), 8, -16, 8, -12))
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
