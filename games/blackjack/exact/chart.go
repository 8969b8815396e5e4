package exact

import (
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

// A chart takes about 6 KB.
var basics = newCache[blackjack.Rules, *Basic](512)

// BasicStrategy derives the chart for valid rules. The result is shared and must not be changed.
//
// Each square holds the move worth most over the two-card hands that it covers, weighted by their chances.
func BasicStrategy(rules blackjack.Rules) *Basic { return basics.get(playingRules(rules), deriveBasic) }

// playingRules leaves out the rules that no hand's value depends on.
func playingRules(rules blackjack.Rules) blackjack.Rules {
	rules.Penetration = 0
	rules.Sides = false
	return rules
}

// rows returns the rows of a chart that an opening has a say in.
func (o opening) rows() (rows []strategy.Hand) {
	if o.low == o.high {
		rows = append(rows, strategy.Hand{Kind: strategy.Pair, Value: o.low})
	}
	// Hard 4, hard 20 and soft 12 have no two-card hand but a pair.
	onlyPairs := o.low <= 2 || o.low == 10
	if o.total.Points() < 21 && (o.low != o.high || onlyPairs) {
		rows = append(rows, strategy.HandOf(o.total))
	}
	return rows
}

func deriveBasic(rules blackjack.Rules) *Basic {
	basic := &Basic{}
	chart := &basic.Chart
	full := compositionOf(cards.FullShoe(rules.Decks))
	chart.Charlie = rules.Charlie
	for up := 1; up <= 10; up++ {
		s := newSolver(rules, up, full.without(up))
		squares := map[strategy.Hand]moveWorth{}
		s.openings(func(o opening) {
			basic.EV += full[up-1] / float64(full.size()) * o.chance * s.openingValue(o)
			for _, row := range o.rows() {
				squares[row] = squares[row].plus(s.worthOf(o).in(row), o.chance)
			}
		})
		for row, worth := range squares {
			chart.Of(row)[up] = worth.cell()
		}
		chart.Hard[21][up].Stand = true
		chart.Soft[21][up].Stand = true
		if rules.Charlie > 0 {
			s.fillNearCharlie(chart)
		}
		s.release()
	}
	return basic
}

// fillNearCharlie chooses between hitting and standing for each total of one and of two cards short of a Charlie.
func (s *solver) fillNearCharlie(chart *strategy.Chart) {
	for short := range chart.NearCharlie {
		totals := &chart.NearCharlie[short]
		for points := range totals.Hard {
			totals.Hard[points][s.up].Stand = chart.Hard[points][s.up].Stand
			totals.Soft[points][s.up].Stand = chart.Soft[points][s.up].Stand
		}
		leads := map[*strategy.Row]float64{}
		s.hands(hand{}, 1, s.rules.Charlie-short-1, 1, func(h hand, chance float64) {
			leads[totals.Row(h.total)] += chance * (s.stand(h) - s.hit(h))
		})
		for row, lead := range leads {
			row[s.up].Stand = lead >= 0
		}
	}
}

// hands visits every way to bring a hand to so many cards, none below a value, that leaves it under a hard 21.
func (s *solver) hands(h hand, lowest, size int, chance float64, visit func(hand, float64)) {
	if h.cards == size {
		visit(h, chance)
		return
	}
	for value := lowest; value <= min(10, 20-h.total.Hard); value++ {
		if s.shoe[value-1] > 0 {
			next, drawChance := s.take(h, value)
			orders := float64(next.cards) / float64(next.set.count(value))
			s.hands(next, value, size, chance*drawChance*orders, visit)
			s.putBack(value)
		}
	}
}
