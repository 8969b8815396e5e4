package selfplay

import (
	"math"
	"slices"

	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/handgraph"
)

// farthestTenth bounds the indices, in tenths of a count. Counts beyond it are too rare to learn from.
const farthestTenth = 100

// Plays returns the squares in which the count changes an agent's move, in the chart's order and with no Gain.
func (g *Game) Plays(agent Agent) (plays []count.Play) {
	// Hard 4 and soft 12 are left out because they are always pairs.
	rows := slices.Concat(rowsOf(strategy.Hard, 5, 20), rowsOf(strategy.Soft, 13, 20), rowsOf(strategy.Pair, 1, 10))
	for _, row := range rows {
		moves := []handgraph.Move{handgraph.Surrender, handgraph.Double, handgraph.Stand}
		if row.Kind == strategy.Pair {
			moves = []handgraph.Move{handgraph.Surrender, handgraph.Split}
		}
		for up := 1; up <= 10; up++ {
			for _, move := range moves {
				if play, found := g.square(agent, usual, row, up).play(move); found {
					play.Hand, play.Up = row, up
					plays = append(plays, play)
				}
			}
		}
	}
	return plays
}

// play finds where a move starts or stops being worth making.
func (q square) play(move handgraph.Move) (play count.Play, found bool) {
	index, rising, found := turningPoint(func(count float64) bool { return q.prefers(move, count) })
	if !found {
		return count.Play{}, false
	}
	_, rival := q.lead(move, index)
	if rising {
		return count.Play{Move: handgraph.Names[move], Below: handgraph.Names[rival], Index: index}, true
	}
	return count.Play{Move: handgraph.Names[rival], Below: handgraph.Names[move], Index: index}, true
}

// Insurance returns the count from which an agent insures, which is infinite if there is none. It must have learned
// from a game that is played ThroughShoes.
func Insurance(agent Agent) float64 {
	index, rising, found := turningPoint(func(count float64) bool { return agent.Value(insuranceSpot, count, handgraph.Insure) > 0 })
	if !found || !rising {
		return math.Inf(1)
	}
	return index
}

// turningPoint returns the count nearest to zero, to a tenth, at which an answer changes, and whether it is yes above.
func turningPoint(answer func(count float64) bool) (index float64, rising, found bool) {
	for distance := range farthestTenth + 1 {
		for _, tenths := range []int{distance, -distance} {
			index = float64(tenths) / 10
			if above := answer(index + 0.05); above != answer(index-0.05) {
				return index, above, true
			}
		}
	}
	return 0, false, false
}
