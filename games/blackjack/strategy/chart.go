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

// Considered returns the moves that a square decides on, in the order that it does. A hand that makes none hits.
func Considered() [4]games.Move {
	return [...]games.Move{blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand}
}

func (c *Cell) flag(move games.Move) *bool {
	switch move {
	case blackjack.Surrender:
		return &c.Surrender
	case blackjack.Split:
		return &c.Split
	case blackjack.Double:
		return &c.Double
	default:
		return &c.Stand
	}
}

// Makes reports whether the square makes one of the Considered moves, once it comes to that one.
func (c Cell) Makes(move games.Move) bool { return *c.flag(move) }

// Set changes what Makes reports.
func (c *Cell) Set(move games.Move, makes bool) { *c.flag(move) = makes }

// Reaches reports whether the square makes no move that is considered before this one.
func (c Cell) Reaches(move games.Move) bool {
	for _, earlier := range Considered() {
		if earlier == move {
			break
		}
		if c.Makes(earlier) {
			return false
		}
	}
	return true
}

// Row is a chart's cells for one hand, indexed by the upcard's value, 1 to 10.
type Row [11]Cell

// Move returns the square's move among those that a hand has.
func (c Cell) Move(choices blackjack.Choices) games.Move {
	switch {
	case c.Surrender && choices.Surrender:
		return blackjack.Surrender
	// Split aces that may not draw have only a soft 12 to stand on.
	case choices.Split && (c.Split || !choices.Hit):
		return blackjack.Split
	case c.Double && choices.Double:
		return blackjack.Double
	case c.Stand || !choices.Hit:
		return blackjack.Stand
	default:
		return blackjack.Hit
	}
}

// Totals holds a row for each total, indexed by points.
type Totals struct{ Hard, Soft [22]Row }

// Row returns the row for a total of at most 21.
func (t *Totals) Row(total blackjack.Total) *Row {
	if total.Soft() {
		return &t.Soft[total.Points()]
	}
	return &t.Hard[total.Points()]
}

// Chart is a strategy that depends on the total alone, and on the number of cards only near a Charlie.
type Chart struct {
	Totals
	// Pairs is indexed by the value of one card. It applies while the pair may be split.
	Pairs [11]Row
	// Charlie, if set, is the rule's number of cards. NearCharlie then applies to hands that are one card short of
	// that, and two cards short.
	Charlie     int
	NearCharlie [2]Totals
}

// RowByCards is Row for a hand of so many cards, which matters only near a Charlie.
func (c *Chart) RowByCards(total blackjack.Total, cards int) *Row {
	if short := c.Charlie - cards; short == 1 || short == 2 {
		return c.NearCharlie[short-1].Row(total)
	}
	return c.Row(total)
}

// Square returns the square that applies to a hand that has these choices.
func (c *Chart) Square(h blackjack.Holding, up int, choices blackjack.Choices) Cell {
	if choices.Split {
		return c.Pairs[h.Pair][up]
	}
	return c.RowByCards(h.Total, h.Cards)[up]
}

// Play returns the chart's legal move. A chart never takes insurance.
func (c *Chart) Play(s blackjack.Situation) games.Move {
	if s.Allows(blackjack.Decline) {
		return blackjack.Decline
	}
	choices := choicesOf(s)
	return c.Square(blackjack.Hold(s.Hand...), s.Up, choices).Move(choices)
}

func choicesOf(s blackjack.Situation) blackjack.Choices {
	return blackjack.Choices{
		// A situation that lists no moves at all may still hit.
		Hit:       s.Allows(blackjack.Hit) || !s.Allows(blackjack.Stand),
		Double:    s.Allows(blackjack.Double),
		Split:     s.Allows(blackjack.Split),
		Surrender: s.Allows(blackjack.Surrender),
	}
}

// PairFollowsTotal reports whether a pair goes by its total's index for a move. It does so for doubling and standing,
// unless the chart itself tells the two apart, as it does 7,7 and 14 against a ten with one deck.
func (c *Chart) PairFollowsTotal(value, up int, move games.Move) bool {
	alike := c.Pairs[value][up].Makes(move) == c.Row(blackjack.Sum(value, value))[up].Makes(move)
	return alike && (move == blackjack.Double || move == blackjack.Stand)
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
