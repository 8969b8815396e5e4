package exact

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// Basic is basic strategy for one set of rules.
type Basic struct {
	Chart strategy.Chart
	// EV is RoundEV for a new shoe.
	EV float64
}

// There are 384 distinct sets of rules, at about 2.5 KB a chart. lru.New fails only on a size below 1.
var basics, _ = lru.New[blackjack.Rules, func() *Basic](384)

// BasicStrategy derives the chart for valid rules. The result is shared and must not be changed.
//
// Each square holds the move worth most over the two-card hands that it covers, weighted by their chances.
func BasicStrategy(rules blackjack.Rules) *Basic {
	rules.Penetration = 0
	// Those who ask at the same time share one derivation.
	derive := sync.OnceValue(func() *Basic { return deriveBasic(rules) })
	if earlier, known, _ := basics.PeekOrAdd(rules, derive); known {
		basics.Get(rules)
		derive = earlier
	}
	return derive()
}

// square sums the weighted values of each move over the hands in one square of the chart.
type square struct{ stand, hit, double, surrender float64 }

func (q *square) add(s *solver, o opening) {
	q.stand += o.chance * s.stand(o.hand)
	q.hit += o.chance * s.hit(o.hand)
	q.double += o.chance * s.double(o.hand)
	q.surrender += o.chance * s.surrender()
}

func (q *square) cell(rules blackjack.Rules) strategy.Cell {
	played := max(q.stand, q.hit)
	return strategy.Cell{
		Stand:     q.stand >= q.hit,
		Double:    q.double > played,
		Surrender: rules.LateSurrender && q.surrender > max(played, q.double),
	}
}

func deriveBasic(rules blackjack.Rules) *Basic {
	basic := &Basic{}
	chart, full := &basic.Chart, cards.FullShoe(rules.Decks)
	for up := 1; up <= 10; up++ {
		shoe := full
		shoe[up-1]--
		s := newSolver(rules, up, shoe)
		squares := map[*strategy.Row]*square{}
		s.openings(func(o opening) {
			basic.EV += float64(full[up-1]) / float64(full.Total()) * o.chance * s.openingValue(o)
			if o.low == o.high {
				chart.Pairs[o.low][up] = s.pairCell(o)
			}
			// Hard 4, hard 20 and soft 12 have no two-card hand but a pair.
			onlyPairs := o.low <= 2 || o.low == 10
			if row := chart.Row(o.total); !o.natural() && (o.low != o.high || onlyPairs) {
				if squares[row] == nil {
					squares[row] = &square{}
				}
				squares[row].add(s, o)
			}
		})
		for row, q := range squares {
			row[up] = q.cell(rules)
		}
		chart.Hard[21][up].Stand, chart.Soft[21][up].Stand = true, true
	}
	return basic
}

func (s *solver) pairCell(o opening) strategy.Cell {
	var q square
	q.add(s, o)
	cell, split := q.cell(s.rules), o.chance*o.split
	cell.Split = split > max(q.stand, q.hit, q.double)
	cell.Surrender = cell.Surrender && q.surrender > split
	return cell
}
