package selfplay

import (
	"math"

	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/handgraph"
)

// square is a square of a chart, as an agent sees it.
type square struct {
	agent Agent
	// first is where the choice to surrender is made. It differs from spot only if the dealer checks after that.
	spot, first Spot
	moves       handgraph.MoveSet
}

func (g *Game) square(agent Agent, at stage, row strategy.Hand, up int) square {
	spot := spotOf(at, totalOf(row), up)
	q := square{agent: agent, spot: spot, first: spot, moves: g.legal[spot]}
	if g.peeksLate {
		q.first = spot.beforeCheck()
	}
	if row.Kind != strategy.Pair {
		q.moves = q.moves.Without(handgraph.Split)
	}
	return q
}

func totalOf(row strategy.Hand) blackjack.Total {
	switch row.Kind {
	case strategy.Hard:
		return blackjack.Total{Hard: row.Value}
	case strategy.Soft:
		return blackjack.Total{Hard: row.Value - 10, Ace: true}
	default:
		return blackjack.Sum(row.Value, row.Value)
	}
}

// lead compares a move with the best of those that a chart considers after it.
func (q square) lead(move handgraph.Move, count float64) (lead float64, rival handgraph.Move) {
	if !q.moves.Has(move) {
		return math.Inf(-1), move
	}
	spot := q.spot
	if move == handgraph.Surrender {
		spot = q.first
	}
	rivals := q.moves.After(move)
	rival, value := best(q.agent, spot, count, rivals)
	return q.agent.Value(spot, count, move) - value, rival
}

func (q square) prefers(move handgraph.Move, count float64) bool {
	lead, _ := q.lead(move, count)
	return lead > 0
}

func (q square) cell() strategy.Cell {
	return strategy.Cell{
		Surrender: q.prefers(handgraph.Surrender, 0),
		Split:     q.prefers(handgraph.Split, 0),
		Double:    q.prefers(handgraph.Double, 0),
		Stand:     q.prefers(handgraph.Stand, 0) || !q.moves.Has(handgraph.Hit),
	}
}

// rowsOf returns the rows of one kind, from one value to another.
func rowsOf(kind strategy.Kind, from, to int) (rows []strategy.Hand) {
	for value := from; value <= to; value++ {
		rows = append(rows, strategy.Hand{Kind: kind, Value: value})
	}
	return rows
}

// Chart reads off the moves that an agent values most at a count of zero.
func (g *Game) Chart(agent Agent) *strategy.Chart {
	chart := &strategy.Chart{Charlie: g.rules.Charlie}
	for up := 1; up <= 10; up++ {
		for _, row := range append(rowsOf(strategy.Hard, 4, 21), rowsOf(strategy.Soft, 12, 21)...) {
			chart.Of(row)[up] = g.square(agent, usual, row, up).cell()
			if chart.Charlie > 0 {
				chart.NearCharlie[0].Row(totalOf(row))[up] = g.square(agent, oneShortOfCharlie, row, up).cell()
				chart.NearCharlie[1].Row(totalOf(row))[up] = g.square(agent, twoShortOfCharlie, row, up).cell()
			}
		}
		for _, row := range rowsOf(strategy.Pair, 1, 10) {
			chart.Of(row)[up] = g.square(agent, usual, row, up).cell()
		}
	}
	return chart
}
