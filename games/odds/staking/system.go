// Package staking has the betting systems, which choose each stake by the wins and losses so far, and works out
// where a session of one ends.
package staking

import "slices"

// System is a state machine. It counts every win at even money, so a commission comes out of the chips alone.
type System interface {
	Start() State
	// After returns the state that follows a win or a loss. It may write over the line of the state that it is given.
	After(state State, won bool) State
}

// State is where a system stands between rounds.
type State struct {
	// Stake is the next one, in base bets.
	Stake int64
	// memory means what each system says that it does.
	memory int64
	// line is Labouchere's. Behind a pointer it leaves a State small enough for registers, which the simulator needs.
	line *[]int64
}

// clone returns a state that After can be given without changing this one.
func (s State) clone() State {
	if s.line != nil {
		s.line = new(slices.Clone(*s.line))
	}
	return s
}

// The systems that take no numbers of the player's own.
var (
	Flat            System = Ladder{1}
	Martingale      System = doubling{}
	GrandMartingale System = doubling{extra: 1}
	Paroli          System = parlay{1, 2, 4}
	OneThreeTwoSix  System = parlay{1, 3, 2, 6}
	DAlembert       System = dAlembert{}
	Fibonacci       System = fibonacci{}
	OscarsGrind     System = oscarsGrind{}
)

// numbersOf returns the numbers that each of a system's stakes is a sum of.
func numbersOf(system System) []int64 {
	switch own := system.(type) {
	case Ladder:
		return own
	case Labouchere:
		return own
	default:
		return []int64{1}
	}
}

// startsAtOne is embedded by the systems whose first stake is the base bet.
type startsAtOne struct{}

func (startsAtOne) Start() State { return State{Stake: 1} }

// doubling doubles after a loss and adds something extra, and starts again after a win.
type doubling struct {
	startsAtOne
	extra int64
}

func (d doubling) After(state State, won bool) State {
	if won {
		return d.Start()
	}
	return State{Stake: 2*state.Stake + d.extra}
}

// Ladder takes its next step after a loss, and starts again after a win or the last step. It remembers the step.
type Ladder []int64

// Start implements System.
func (l Ladder) Start() State { return State{Stake: l[0]} }

// After implements System.
func (l Ladder) After(state State, won bool) State {
	step := state.memory + 1
	if won || step == int64(len(l)) {
		return l.Start()
	}
	return State{Stake: l[step], memory: step}
}

// parlay is a ladder that is climbed by winning.
type parlay Ladder

func (p parlay) Start() State { return Ladder(p).Start() }

func (p parlay) After(state State, won bool) State { return Ladder(p).After(state, !won) }

// dAlembert stakes one more after a loss, and one less after a win.
type dAlembert struct{ startsAtOne }

func (dAlembert) After(state State, won bool) State {
	if won {
		return State{Stake: max(state.Stake-1, 1)}
	}
	return State{Stake: state.Stake + 1}
}

// fibonacci goes one place along the sequence after a loss, and two back after a win. It remembers the number before the stake.
type fibonacci struct{ startsAtOne }

func (fibonacci) After(state State, won bool) State {
	before, stake := state.memory, state.Stake
	if !won {
		return State{Stake: before + stake, memory: stake}
	}
	for back := 0; back < 2 && before > 0; back++ {
		before, stake = stake-before, before
	}
	return State{Stake: stake, memory: before}
}

// oscarsGrind plays each series for a profit of one. It adds one after a win, but never stakes more than would end
// the series. It remembers the profit of the series.
type oscarsGrind struct{ startsAtOne }

func (o oscarsGrind) After(state State, won bool) State {
	if !won {
		return State{Stake: state.Stake, memory: state.memory - state.Stake}
	}
	profit := state.memory + state.Stake
	if profit > 0 {
		return o.Start()
	}
	return State{Stake: min(state.Stake+1, 1-profit), memory: profit}
}

// Labouchere stakes the two ends of a line of numbers. A win strikes them out, a loss is added to the end, and an
// empty line starts again.
type Labouchere []int64

// Start implements System.
func (l Labouchere) Start() State { return stakingEnds(new([]int64(slices.Clone(l)))) }

// After implements System.
func (l Labouchere) After(state State, won bool) State {
	line := *state.line
	switch {
	case !won:
		line = append(line, state.Stake)
	case len(line) > 2:
		line = line[1 : len(line)-1]
	default:
		line = append(line[:0], l...)
	}
	*state.line = line
	return stakingEnds(state.line)
}

func stakingEnds(line *[]int64) State {
	stake := (*line)[0]
	if last := len(*line) - 1; last > 0 {
		stake += (*line)[last]
	}
	return State{Stake: stake, line: line}
}
