// Package strategy holds blackjack strategy charts and reads plays from them.
// Package exact derives the basic-strategy chart for any rules.
package strategy

import (
	"croupier/games"
	"croupier/games/blackjack"
)

// Cell is one square of a chart.
type Cell struct {
	// Stand chooses between standing and hitting, once nothing else applies.
	Stand bool
	// Double, Surrender and Split apply where they are legal: Surrender first, then Split, then Double.
	Double, Surrender, Split bool
}

// Code returns the usual abbreviation: H, S, D (else hit), Ds (else stand), P, R (else hit), Rs or Rp.
func (c Cell) Code() string {
	switch {
	case c.Surrender && c.Split:
		return "Rp"
	case c.Surrender && c.Stand:
		return "Rs"
	case c.Surrender:
		return "R"
	case c.Split:
		return "P"
	case c.Double && c.Stand:
		return "Ds"
	case c.Double:
		return "D"
	case c.Stand:
		return "S"
	default:
		return "H"
	}
}

// Row is a chart's cells for one hand, indexed by the upcard's value, 1 to 10.
type Row [11]Cell

// Chart is a strategy that depends on the total alone.
type Chart struct {
	// Hard and Soft are indexed by points.
	Hard, Soft [22]Row
	// Pairs is indexed by the value of one card. It applies while the pair may be split.
	Pairs [11]Row
}

// Row returns the row for a total of at most 21.
func (c *Chart) Row(total blackjack.Total) *Row {
	if total.Soft() {
		return &c.Soft[total.Points()]
	}
	return &c.Hard[total.Points()]
}

// Cell returns the square that applies to a situation.
func (c *Chart) Cell(s blackjack.Situation) Cell {
	if s.Allows(blackjack.Split) {
		return c.Pairs[s.Hand[0]][s.Up]
	}
	return c.Row(blackjack.Sum(s.Hand...))[s.Up]
}

// Play returns the chart's legal move. A chart never takes insurance.
func (c *Chart) Play(s blackjack.Situation) games.Move {
	if s.Allows(blackjack.Decline) {
		return blackjack.Decline
	}
	switch cell := c.Cell(s); {
	case cell.Surrender && s.Allows(blackjack.Surrender):
		return blackjack.Surrender
	case cell.Split && s.Allows(blackjack.Split):
		return blackjack.Split
	case cell.Double && s.Allows(blackjack.Double):
		return blackjack.Double
	case cell.Stand:
		return blackjack.Stand
	default:
		return blackjack.Hit
	}
}

// FillPairs makes each pair play as its total does, keeping only the choice of whether to split it.
func (c *Chart) FillPairs() {
	for value := 1; value <= 10; value++ {
		for up := 1; up <= 10; up++ {
			cell := c.Row(blackjack.Sum(value, value))[up]
			if old := c.Pairs[value][up]; old.Split {
				cell.Split, cell.Surrender = true, old.Surrender
			}
			c.Pairs[value][up] = cell
		}
	}
}

// MimicDealer returns the chart of a player who draws as the dealer must.
func MimicDealer(rules blackjack.Rules) *Chart {
	var chart Chart
	for points := 17; points <= 21; points++ {
		for up := 1; up <= 10; up++ {
			chart.Hard[points][up].Stand = true
			chart.Soft[points][up].Stand = points > 17 || !rules.HitSoft17
		}
	}
	chart.FillPairs()
	return &chart
}
