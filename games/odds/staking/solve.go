package staking

import (
	"errors"

	"gonum.org/v1/gonum/floats"
)

// ErrTooManyStates means that following every state would take more work than was allowed, or too much memory.
var ErrTooManyStates = errors.New("staking: too many states")

// MostWork is under a second's work. One unit of it moves the chance of one state through one outcome of a round.
const MostWork = 1_100_000_000

// These are what the solver's other steps cost, in that unit.
const (
	workOfRow    = 200
	workOfResult = 6
	workOfEnding = 50
	workOfByte   = 12
)

// workForByte allows memory in proportion to work. With MostWork, the nodes and one round's rows may take 24 MB.
const workForByte = 45

// sweepEvery is how many rounds pass between sweeps of the rows.
const sweepEvery = 16

// Solve follows the chance of every state of the system and every net result, round by round. It gives up as soon as
// it can tell that this would take more than some work.
func (s Session) Solve(work int64) (Fate, error) {
	if err := s.Validate(); err != nil {
		return Fate{}, err
	}
	w := walk{graph: graph{session: &s, nodes: map[stateKey]*node{}}, bounds: s.bounds(), grain: s.grain(), allowed: work}
	w.fate.Endings = Endings{}
	start := w.find(s.System.Start())
	start.now = row{high: 1, chances: []float64{1}}
	w.live = []*node{start}
	for round := range s.Rounds {
		if err := w.play(s.Rounds - round); err != nil {
			return Fate{}, err
		}
		w.fate.BustBy = append(w.fate.BustBy, w.fate.Bust)
	}
	for _, n := range w.live {
		w.end(n.now, 1)
	}
	w.fate.EV, w.fate.Staked = s.Chips(w.fate.EV), s.Chips(w.fate.Staked)
	return w.fate, nil
}

// grain returns an amount that every net result is a multiple of, so that rows have no room for those between.
func (s Session) grain() int64 {
	grain := int64(0)
	for _, stake := range numbersOf(s.System) {
		for _, outcome := range s.Bet {
			for other := max(outcome.Pays, -outcome.Pays) * stake; other != 0; {
				grain, other = other, grain%other
			}
		}
	}
	return max(grain, 1)
}

// walk is a session being solved. Its fate has amounts in the Unit until the end.
type walk struct {
	graph
	bounds bounds
	grain  int64
	// live are the nodes that have chances now, and reached those that will have after the round in play.
	live, reached []*node
	// rooms hold the rows of one round and the next, by turns.
	rooms         [2][]float64
	work, allowed int64
	fate          Fate
}

// play moves every chance on by one of the rounds that are left.
func (w *walk) play(left int) error {
	before := w.work
	if !w.reach() || !w.makeRoom(&w.rooms[left%2]) {
		return ErrTooManyStates
	}
	// A round seldom has fewer states than the one before.
	if before+(w.work-before)*int64(left)+workOfByte*int64(w.bytes) > w.allowed {
		return ErrTooManyStates
	}
	for _, from := range w.live {
		w.move(from)
	}
	w.live = w.live[:0]
	for _, n := range w.reached {
		if left%sweepEvery == 0 {
			n.next.sweep()
		}
		if n.now, n.next = n.next.trimmed(), (row{}); !n.now.isEmpty() {
			w.live = append(w.live, n)
		}
	}
	return nil
}

// divide returns the results that one outcome leads to from a node, by whether they stop there and why.
func (w *walk) divide(from, to *node, outcome Outcome) (bust, playing, goal row) {
	short, goal := from.now.shifted(from.Stake * outcome.Pays / w.grain).cut(divideUp(w.bounds.goal, w.grain))
	bust, playing = short.cut(divideUp(w.bounds.leastNet(to.Stake), w.grain))
	return bust, playing, goal
}

// reach finds the nodes and the results that the round can lead to, and counts its work. It reports whether the nodes fit.
func (w *walk) reach() bool {
	w.reached = w.reached[:0]
	for _, from := range w.live {
		for at, to := range w.successors(from) {
			bust, playing, goal := w.divide(from, to, w.session.Bet[at])
			w.work += workOfRow + workOfResult*int64(len(bust.chances)+len(goal.chances))
			if playing.isEmpty() {
				continue
			}
			if to.next.isEmpty() {
				w.reached = append(w.reached, to)
			}
			to.next.cover(playing)
			w.work += int64(len(playing.chances))
		}
		if w.spareBytes() < 0 {
			return false
		}
	}
	return true
}

// spareBytes returns the memory that the nodes leave for a round's rows.
func (w *walk) spareBytes() int64 { return w.allowed/workForByte - int64(w.bytes) }

// makeRoom gives each reached node a blank row. It reports whether they fit.
func (w *walk) makeRoom(room *[]float64) bool {
	needed, mostResults := int64(0), w.spareBytes()/8
	for _, n := range w.reached {
		if needed += n.next.high - n.next.low; needed > mostResults {
			return false
		}
	}
	if needed > int64(len(*room)) {
		*room = make([]float64, min(2*needed, mostResults))
	}
	free := (*room)[:needed]
	clear(free)
	for _, n := range w.reached {
		size := n.next.high - n.next.low
		n.next.chances, free = free[:size], free[size:]
	}
	return true
}

// move plays a round from one node.
func (w *walk) move(from *node) {
	w.fate.Staked += float64(from.Stake*Unit) * floats.Sum(from.now.chances)
	for at, to := range from.after {
		outcome := w.session.Bet[at]
		bust, playing, goal := w.divide(from, to, outcome)
		w.fate.Bust += w.end(bust, outcome.Chance)
		w.fate.Goal += w.end(goal, outcome.Chance)
		if !playing.isEmpty() {
			floats.AddScaled(to.next.chances[playing.low-to.next.low:playing.high-to.next.low], outcome.Chance, playing.chances)
		}
	}
	// The row would otherwise keep a room alive that has been outgrown.
	from.now = row{}
}

// end counts some results as final, with their chances multiplied by a factor. It returns their chance in all.
func (w *walk) end(results row, factor float64) (total float64) {
	for !results.isEmpty() {
		// Results that Endings rounds alike are added to it together.
		top := roundedUp(results.low * w.grain)
		var alike row
		alike, results = results.cut(divideUp(top+1, w.grain))
		var chance, net float64
		for at, one := range alike.chances {
			chance += one
			net += one * float64(alike.low+int64(at))
		}
		if chance *= factor; chance == 0 {
			continue
		}
		total += chance
		w.fate.EV += factor * net * float64(w.grain)
		w.fate.Endings[top] += chance
		if top > 0 {
			w.fate.Ahead += chance
		}
		w.work += workOfEnding
	}
	return total
}
