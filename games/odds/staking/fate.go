package staking

import (
	"maps"
	"slices"
)

// Fate is how the sessions of a system end.
type Fate struct {
	// Bust and Goal exclude each other. A session that is stopped by the limit is bust, and may also be Ahead.
	Bust, Goal, Ahead float64
	// EV is the mean result and Staked the mean of all stakes together, in chips.
	EV, Staked float64
	Endings    Endings
	// BustBy holds the chance of being bust after each round. Only Solve gives it.
	BustBy []float64
}

// Endings holds the chance of each net result, in the Unit. Results are rounded up to three figures, which keeps
// them few and leaves each on its own side of zero.
type Endings map[int64]float64

// Add counts a result.
func (e Endings) Add(net int64, chance float64) { e[roundedUp(net)] += chance }

func roundedUp(net int64) int64 {
	step := int64(1)
	for max(net, -net) > 1000*step {
		step *= 10
	}
	return divideUp(net, step) * step
}

// Span returns the lowest and the highest result, less a tail of some chance at each end. It always includes zero.
func (e Endings) Span(tail float64) (lowest, highest int64) {
	below := 0.0
	for _, net := range slices.Sorted(maps.Keys(e)) {
		if below+e[net] > tail && below < 1-tail {
			lowest, highest = min(lowest, net), max(highest, net)
		}
		below += e[net]
	}
	return lowest, highest
}

// Histogram cuts a span of results into bins. Bin n holds those above (n-1)*Width, up to n*Width, so the bins from 1
// up are the sessions that end ahead. The first bin also holds its lower edge.
type Histogram struct {
	Width, First, Last int64
}

// NewHistogram returns the narrowest bins of a round width that cover a span in about so many, which is at most 100.
func NewHistogram(lowest, highest, bins int64) Histogram {
	for power := int64(Unit); ; power *= 10 {
		// Widths are even, since without ties a flat bettor can reach only every second result.
		for _, width := range []int64{power, 2 * power, 4 * power} {
			if highest-lowest <= bins*width {
				return histogramOfWidth(width, lowest, highest)
			}
		}
	}
}

func histogramOfWidth(width, lowest, highest int64) Histogram {
	// A wide bin for the lowest result alone would seem to show losses of more than the bankroll.
	if width > Unit && lowest < 0 {
		lowest++
	}
	return Histogram{Width: width, First: divideUp(lowest, width), Last: divideUp(highest, width)}
}

// Chances returns the chance of each bin, from the first.
func (h Histogram) Chances(endings Endings) []float64 {
	chances := make([]float64, h.Last-h.First+1)
	for _, net := range slices.Sorted(maps.Keys(endings)) {
		if (h.First-1)*h.Width <= net && net <= h.Last*h.Width {
			chances[max(0, divideUp(net, h.Width)-h.First)] += endings[net]
		}
	}
	return chances
}
