package selfplay

import "croupier/games/internal/handgraph"

// Table is an agent that keeps a separate estimate for each move in each spot, and ignores the count.
type Table struct {
	estimates [spotCount][handgraph.MoveCount]struct{ value, visits float64 }
}

// Value returns a move's estimate.
func (t *Table) Value(spot Spot, _ float64, move handgraph.Move) float64 {
	return t.estimates[spot][move].value
}

// Learn takes a step of 2/(n+1), which forgets the early, ill-informed lessons faster than a plain mean.
func (t *Table) Learn(lesson Lesson) {
	e := &t.estimates[lesson.Spot][lesson.Move]
	e.visits++
	e.value += (lesson.Worth - e.value) * 2 / (e.visits + 1)
}
