// Package luck places a result among all those that the same bets could have had.
package luck

import (
	"maps"
	"math"
	"slices"

	"croupier/games"
)

// Result is one way for a round to end.
type Result struct {
	Net    games.Chips
	Chance float64
}

// Spread is every result that a bet of one chip can have, worst first. It has at least two.
type Spread []Result

// SpreadOf makes a spread from how often each result comes. A result that never comes is left out.
func SpreadOf[Count int64 | float64](counts map[games.Chips]Count) Spread {
	var spread Spread
	var total float64
	for _, net := range slices.Sorted(maps.Keys(counts)) {
		if count := float64(counts[net]); count > 0 {
			spread = append(spread, Result{Net: net, Chance: count})
			total += count
		}
	}
	for at := range spread {
		spread[at].Chance /= total
	}
	return spread
}

// Moments sum up a spread, in chips.
type Moments struct {
	Mean float64
	// Variance, Third and Fourth are the means of those powers of a result's distance from the Mean.
	Variance, Third, Fourth float64
}

// Moments returns those of the spread.
func (s Spread) Moments() (m Moments) {
	for _, result := range s {
		m.Mean += result.Chance * result.Net.Float()
	}
	for _, result := range s {
		off := result.Net.Float() - m.Mean
		m.Variance += result.Chance * off * off
		m.Third += result.Chance * off * off * off
		m.Fourth += result.Chance * off * off * off * off
	}
	return m
}

// Times returns the moments of a bet of so many chips, from those of a bet of one.
func (m Moments) Times(stake games.Chips) Moments {
	chips := stake.Float()
	squared := chips * chips
	return Moments{Mean: m.Mean * chips, Variance: m.Variance * squared, Third: m.Third * squared * chips, Fourth: m.Fourth * squared * squared}
}

// Plus returns the moments of two independent bets together.
func (m Moments) Plus(other Moments) Moments {
	return Moments{
		Mean:     m.Mean + other.Mean,
		Variance: m.Variance + other.Variance,
		Third:    m.Third + other.Third,
		Fourth:   m.Fourth + other.Fourth + 6*m.Variance*other.Variance,
	}
}

// WithMean returns the nearest spread that has a mean, which must lie between the worst result and the best.
func (s Spread) WithMean(mean float64) Spread {
	tilted, _ := s.tilt(s.slopeFor(mean))
	return tilted
}

// tilt multiplies each chance by exp(slope × result), and then divides them by their total, whose logarithm it returns.
func (s Spread) tilt(slope float64) (tilted Spread, logTotal float64) {
	// Taking out the largest exponent keeps a steep slope from overflowing.
	largest := max(slope*s.worst().Float(), slope*s.best().Float())
	tilted = slices.Clone(s)
	var total float64
	for at, result := range s {
		tilted[at].Chance *= math.Exp(slope*result.Net.Float() - largest)
		total += tilted[at].Chance
	}
	for at := range tilted {
		tilted[at].Chance /= total
	}
	return tilted, largest + math.Log(total)
}

// slopeFor finds the tilt that gives a mean, by bisection.
func (s Spread) slopeFor(mean float64) float64 {
	// The steepest slope sets results that are a hundredth of a chip apart e^100 apart in their chances.
	const steepest, halvings = 1e4, 64
	low, high := -steepest, steepest
	for range halvings {
		middle := (low + high) / 2
		if tilted, _ := s.tilt(middle); tilted.Moments().Mean < mean {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}

func (s Spread) worst() games.Chips { return s[0].Net }
func (s Spread) best() games.Chips  { return s[len(s)-1].Net }

// mirrored returns the spread as the house sees it.
func (s Spread) mirrored() Spread {
	mirror := slices.Clone(s)
	slices.Reverse(mirror)
	for at := range mirror {
		mirror[at].Net = -mirror[at].Net
	}
	return mirror
}
