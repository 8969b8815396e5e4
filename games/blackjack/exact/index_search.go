package exact

import (
	"math"
	"slices"

	"croupier/games/blackjack/count"
)

const (
	// farthestStep bounds the indices. Counts beyond it are too rare to matter.
	farthestStep = 10
	// fineStep is how far apart the counts are that are tried in the search for an index.
	fineStep = 0.25
)

// indexSearch finds the best count at which to switch a decision.
type indexSearch struct {
	countedShoe
	// occurrences are kept because every decision tries the same counts, and many hands have one tally.
	occurrences map[countWith]occurrence
}

type countWith struct {
	at    float64
	dealt tally
}

func newIndexSearch(shoe countedShoe) *indexSearch {
	return &indexSearch{countedShoe: shoe, occurrences: map[countWith]occurrence{}}
}

func (s *indexSearch) occurrence(at float64, dealt tally) occurrence {
	met, known := s.occurrences[countWith{at, dealt}]
	if !known {
		met = s.countedShoe.occurrence(at, dealt)
		s.occurrences[countWith{at, dealt}] = met
	}
	return met
}

// decision is whether to make a move.
type decision struct {
	// charted is the chart's answer, and kept has the counts at which an index must give the same.
	charted bool
	kept    []float64
	// reach is how many steps either way the index may be.
	reach float64
	// lead returns by how much the move is better at a count, and how often the decision comes up there.
	lead func(at float64) (lead, weight float64)
}

// point is a decision at one count.
type point struct {
	at, lead float64
	// staked is how many base bets a round ride on it, at this count and half way to its neighbours.
	staked float64
}

// threshold is a way to decide by the count.
type threshold struct {
	// The move is made from the index up if rising is set, and otherwise below it.
	index  float64
	rising bool
	// near is the count that was tried just below where the move breaks even.
	near float64
	gain float64
}

// best returns the threshold that gains most over the chart, if any gains at all.
func (s *indexSearch) best(d decision) (best threshold, found bool) {
	points := s.points(d)
	for i := 1; i < len(points); i++ {
		low, high := points[i-1], points[i]
		if (low.lead > 0) == (high.lead > 0) {
			continue
		}
		even := low.at + (high.at-low.at)*low.lead/(low.lead-high.lead)
		candidate := threshold{rising: high.lead > 0, near: low.at}
		candidate.index = d.keeping(even, candidate.rising)
		if candidate.gain = d.gain(candidate, points); candidate.gain > best.gain {
			best = candidate
		}
	}
	return best, best.gain > 0
}

func (s *indexSearch) points(d decision) (points []point) {
	width, ramp := s.system.CountAt(fineStep, s.decks)-s.system.CountAt(0, s.decks), count.DefaultRamp()
	for step := -d.reach; step <= d.reach; step += fineStep {
		at := s.system.CountAt(step, s.decks)
		if lead, weight := d.lead(at); weight > 0 {
			points = append(points, point{at: at, lead: lead, staked: weight * width * float64(ramp.Units(step))})
		}
	}
	return points
}

// keeping returns the tenth nearest to a count that leaves every kept count on the chart's side.
func (d decision) keeping(even float64, rising bool) float64 {
	tenths := int(math.Round(10 * even))
	switch {
	case len(d.kept) == 0:
	case d.charted == rising:
		tenths = min(tenths, int(math.Floor(10*slices.Min(d.kept))))
	default:
		tenths = max(tenths, int(math.Floor(10*slices.Max(d.kept)))+1)
	}
	return float64(tenths) / 10
}

// gain is what a threshold adds to a round, for someone who bets by the default ramp.
func (d decision) gain(t threshold, points []point) (gain float64) {
	for _, p := range points {
		switch makes := (p.at >= t.index) == t.rising; {
		case makes && !d.charted:
			gain += p.staked * p.lead
		case !makes && d.charted:
			gain -= p.staked * p.lead
		}
	}
	return gain
}
