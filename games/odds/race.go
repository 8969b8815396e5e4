package odds

import "math"

// race follows, trial by trial, the chance that either of two outcomes has made a run.
type race struct {
	a, b, runA, runB float64
	// past is a ring of the last length trials.
	past []trial
	at   int
	// earlier is the chance of no run as of the trial before the oldest in past.
	earlier float64
	won     float64
}

// trial holds the chance of no run so far, and of the first run being finished just now by each outcome.
type trial struct{ none, byA, byB float64 }

func newRace(length int, a, b float64) *race {
	run := func(p float64) float64 {
		if chance := math.Pow(p, float64(length)); chance > 1e-280 {
			return chance
		}
		// Subnormal numbers would slow the loop many times over.
		return 0
	}
	r := &race{a: a, b: b, runA: run(a), runB: run(b), past: make([]trial, length)}
	r.past[length-1].none = 1
	return r
}

func (r *race) advance(trials int) {
	at, earlier, won := r.at, r.earlier, r.won
	for ; trials > 0 && won < 1-1e-15; trials-- {
		then := &r.past[at]
		byA := r.runA * (then.none - r.a*earlier + then.byA)
		byB := r.runB * (then.none - r.b*earlier + then.byB)
		won += byA + byB
		earlier = then.none
		*then = trial{none: 1 - won, byA: byA, byB: byB}
		if at++; at == len(r.past) {
			at = 0
		}
	}
	r.at, r.earlier, r.won = at, earlier, math.Min(won, 1)
}

// SkippingTies returns the chance of a run of wins in a number of baccarat hands when a tie neither adds
// to a run nor breaks it. It averages over how many of the hands are not ties.
func SkippingTies(hands, length int, win, tie float64) float64 {
	decided := 1 - tie
	if length < 1 {
		return 1
	}
	if length > hands || math.Pow(win/decided, float64(length)) == 0 {
		return 0
	}
	mean, reach := float64(hands)*decided, 30*math.Sqrt(float64(hands)*decided*tie)+1
	first, last := max(0, int(mean-reach)), min(hands, int(mean+reach))
	r := newRace(length, win/decided, 0)
	r.advance(first)
	sum, weights, weight := 0.0, 0.0, 1e-150
	for n := first; n <= last; n++ {
		sum += weight * r.won
		weights += weight
		weight *= float64(hands-n) / float64(n+1) * decided / tie
		r.advance(1)
	}
	return sum / weights
}
