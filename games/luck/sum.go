package luck

import (
	"math"
	"math/bits"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"

	"croupier/games"
)

// ladder is a spread whose results are counted in equal steps up from the worst. A sum of rounds is on such steps too.
type ladder struct {
	Spread
	step games.Chips
}

func (s Spread) ladder() ladder {
	var step games.Chips
	for _, result := range s {
		for rest := result.Net - s.worst(); rest != 0; {
			step, rest = rest, step%rest
		}
	}
	return ladder{Spread: s, step: step}
}

// rung returns how many steps a round's result is above the worst.
func (l ladder) rung(net games.Chips) int { return int((net - l.worst()) / l.step) }

// top is the rung of the best result.
func (l ladder) top() int { return l.rung(l.best()) }

// sum convolves so many rounds. It returns the chances of the rungs from first up, each to within about 1e-13.
//
// By Bernstein's inequality, the rungs that it leaves out have a chance of under 1e-17 together.
func (l ladder) sum(rounds int) (first int, chances []float64) {
	moments, count, step := l.Moments(), float64(rounds), l.step.Float()
	centre := count * (moments.Mean - l.worst().Float()) / step
	reach := 9*math.Sqrt(count*moments.Variance)/step + 27*float64(l.top())
	first = max(0, int(centre-reach))
	last := min(rounds*l.top(), int(centre+reach))

	// The transform wraps around, so a rung is found at its remainder.
	size := 1 << bits.Len(uint(last-first))
	wrapped := make([]float64, size)
	for _, result := range l.Spread {
		wrapped[l.rung(result.Net)] = result.Chance
	}
	transform := fourier.NewFFT(size)
	waves := transform.Coefficients(nil, wrapped)
	for at, wave := range waves {
		waves[at] = cmplx.Rect(math.Pow(cmplx.Abs(wave), count), count*cmplx.Phase(wave))
	}
	transform.Sequence(wrapped, waves)

	chances = make([]float64, last-first+1)
	for at := range chances {
		chances[at] = max(0, wrapped[(first+at)%size]/float64(size))
	}
	return first, chances
}

// logUpTo returns the logarithm of the chance that so many rounds add up to a rung or less. The rung is below their mean.
//
// Rounding would drown a far tail. So the rounds are tilted until the rung is their mean, and the tilt is undone on their sum.
func (l ladder) logUpTo(rounds, rung int) float64 {
	count, step := float64(rounds), l.step.Float()
	// No finite tilt has its mean at the very worst.
	slope := l.slopeFor(l.worst().Float() + step*max(float64(rung), 0.5)/count)
	tilted, logTotal := l.tilt(slope)
	first, chances := ladder{Spread: tilted, step: l.step}.sum(rounds)
	var tail float64
	for at, chance := range chances[:rung-first+1] {
		tail += chance * math.Exp(slope*step*float64(rung-first-at))
	}
	net := count*l.worst().Float() + step*float64(rung)
	return min(0, math.Log(tail)+count*logTotal-slope*net)
}

// reaches reports whether so many rounds can add up to exactly a rung.
func (l ladder) reaches(rounds, rung int) bool {
	// The shortest way up has fewer than top results that are not the best, since some of any more would add up
	// to a multiple of it. So above top² it may as well start with the best.
	top := l.top()
	skipped := max(0, rung/top-top)
	rung -= skipped * top
	fewest := make([]int, rung+1)
	for at := 1; at <= rung; at++ {
		fewest[at] = rounds + 1
		for _, result := range l.Spread[1:] {
			if from := at - l.rung(result.Net); from >= 0 {
				fewest[at] = min(fewest[at], fewest[from]+1)
			}
		}
	}
	return skipped+fewest[rung] <= rounds
}
