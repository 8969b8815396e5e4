package simtable

import (
	"math"
	"sort"
)

// state numbers a position. Its low byte is the mark that it leaves on a card, so only one that ends a round has
// endMark there. Such a state also starts the next round.
type state uint16

const (
	firstState state = 0
	// stuck is the state of a round that is beyond the automaton.
	stuck state = math.MaxUint16 - endMark
	// rowLength fits any state, which spares a bounds check. It is padded so that rows use different cache sets.
	rowLength = 1<<16 + 2080
	// block is how many cards a machine is given at a time.
	block = 8
)

// numbering finds the positions that a round can reach.
type numbering struct {
	results *results
	states  map[position]state
	queue   []position
}

// eachStep visits each card that can follow each position, including those that the visits themselves number.
func eachStep(results *results, visit func(n *numbering, from position, value int)) {
	n := &numbering{results: results, states: map[position]state{}}
	n.of(position{stage: starting})
	for ; len(n.queue) > 0; n.queue = n.queue[1:] {
		for value := 1; value <= 10; value++ {
			visit(n, n.queue[0], value)
		}
	}
}

func (n *numbering) of(at position) state {
	number, known := n.states[at]
	if known {
		return number
	}
	switch at.stage {
	case ended:
		number = state(n.results.mark(at.tenths))
	case beyond:
		number = stuck
	default:
		number = state(len(n.states)/endMark<<8 + len(n.states)%endMark)
	}
	n.states[at] = number
	n.queue = append(n.queue, at)
	return number
}

// flatMachine plays by one chart. It is indexed by a card's value, and then by state.
type flatMachine [16][rowLength]state

func newFlatMachine(e *Engine) *flatMachine {
	m, s := &flatMachine{}, stepper{e, e.Playbook[0]}
	eachStep(&e.results, func(n *numbering, from position, value int) {
		m[value][n.of(from)] = n.of(s.step(from, value))
	})
	return m
}

// fork is a step that may depend on the count. Its four parts share a word, so that one load fetches them. From the
// low end they are the state above, the bits in which the state below differs, the hidden reading, and the count.
type fork uint64

// newFork takes the states below a count in tenths and from that count up, and the reading of the hole card.
func newFork(below, above state, from, hidden int16) fork {
	return fork(above) | fork(above^below)<<16 | fork(uint16(hidden))<<32 | fork(uint16(from))<<48
}

// take uses a mask, since the compiler would make a jump of an if, and that would often be mispredicted.
func (f fork) take(reading, divisor int32) state {
	isBelow := (reading - int32(int16(f>>32)) - int32(int64(f)>>48)*divisor) >> 31
	return state(f) ^ state(f>>16)&state(isBelow)
}

// countedMachine plays by a playbook. It is indexed like a flatMachine.
type countedMachine struct {
	forks [16][rowLength]fork
	// divisors is indexed by the cards dealt. A hole card is among those, but is unseen.
	divisors [shoeRoom + block]int32
}

func newCountedMachine(e *Engine) *countedMachine {
	m := &countedMachine{}
	for dealt := uint(1); dealt <= e.size; dealt++ {
		unseen := e.size - dealt + 1
		if e.Rules.NoHole {
			unseen--
		}
		m.divisors[dealt] = e.meter.divisors[unseen]
	}
	usualPage := e.Playbook.find(int(10 * e.System.CountAt(0, e.Rules.Decks)))
	eachStep(&e.results, func(n *numbering, from position, value int) {
		onPage := func(page int) position { return stepper{e, e.Playbook[page]}.step(from, value) }
		below, above, page := branches(onPage, usualPage, len(e.Playbook))
		threshold := e.Playbook[page].From
		if below != above && (threshold < math.MinInt16 || threshold > math.MaxInt16) {
			below, above = position{stage: beyond}, position{stage: beyond}
		}
		hidden := e.meter.tags[from.hidden(value)]
		m.forks[value][n.of(from)] = newFork(n.of(below), n.of(above), int16(threshold), int16(hidden))
	})
	return m
}

// branches returns where a step leads before some page, and from that page on. Where it can go more than two ways,
// those that are not the usual page's are beyond the automaton.
func branches(onPage func(int) position, usualPage, pages int) (below, above position, page int) {
	usual := onPage(usualPage)
	over := func(first, last int) position {
		if to := onPage(first); to == onPage(last) {
			return to
		}
		return position{stage: beyond}
	}
	switch low, high := onPage(0) != usual, onPage(pages-1) != usual; {
	case low && high:
		return position{stage: beyond}, position{stage: beyond}, 0
	case low:
		page = sort.Search(usualPage, func(page int) bool { return onPage(page) == usual })
		return over(0, page-1), usual, page
	case high:
		page = sort.Search(pages, func(page int) bool { return page > usualPage && onPage(page) != usual })
		return usual, over(page, pages-1), page
	default:
		return usual, usual, 0
	}
}
