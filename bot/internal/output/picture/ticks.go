package picture

import (
	"math"

	"gonum.org/v1/plot"

	"croupier/bot/internal/text/format"
)

// ticks fall on round numbers and are labelled briefly, as 20k or 1.5M.
type ticks struct {
	percent, whole, powers bool
	write                  func(format.Figure) string
}

func (t ticks) Ticks(least, most float64) []plot.Tick {
	// The step is 1, 2 or 5 times a power of ten, the least that leaves at most seven intervals.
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
		marks = append(marks, plot.Tick{Value: n * step, Label: t.write(t.label(n * step))})
	}
	return marks
}

func (t ticks) label(value float64) format.Figure {
	if t.powers {
		value = math.Pow(10, value)
	}
	var suffix format.Figure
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
	return format.Short(value) + suffix
}
