package exact

import (
	"cmp"
	"math"
	"slices"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

const (
	// farthestStep bounds the indices. Counts beyond it are too rare to matter.
	farthestStep = 10
	// fineStep is how closely the values are interpolated in the search for an index.
	fineStep = 0.25
)

// sampledTilts are where the analyzer values every hand. The values are nearly straight in between.
var sampledTilts = [...]float64{-12, -8, -5, -2, 1, 4, 8, 12}

type indicesKey struct {
	rules  blackjack.Rules
	system count.System
}

var derivedIndices = newCache[indicesKey, *count.Indices](64)

// Indices derives a system's index plays under valid rules. The result is shared and must not be changed.
//
// An index is the count at which two moves are worth the same, over the two-card hands of a square.
func Indices(rules blackjack.Rules, system count.System) *count.Indices {
	return derivedIndices.get(indicesKey{rules: playingRules(rules), system: system}, deriveIndices)
}

func deriveIndices(key indicesKey) *count.Indices {
	shoe := countedShoe{system: key.system, decks: key.rules.Decks}
	indices := &count.Indices{Basic: &BasicStrategy(key.rules).Chart, Insurance: shoe.insuranceIndex()}
	for up := 1; up <= 10; up++ {
		for row, hands := range sampleSquares(key.rules, shoe, up) {
			square := countedSquare{countedShoe: shoe, row: row, up: up, hands: hands, basic: indices.Basic.Of(row)[up]}
			indices.Plays = append(indices.Plays, square.plays()...)
		}
	}
	slices.SortFunc(indices.Plays, func(a, b count.Play) int {
		return cmp.Or(
			cmp.Compare(b.Gain, a.Gain),
			cmp.Compare(a.Hand.String(), b.Hand.String()),
			cmp.Compare(a.Up, b.Up),
			cmp.Compare(a.Index, b.Index),
		)
	})
	return indices
}

// index rounds a step to a tenth of the count.
func (c countedShoe) index(step float64) float64 {
	// Going through an integer leaves no negative zero.
	return float64(int(math.Round(10*c.system.CountAt(step, c.decks)))) / 10
}

// insuranceIndex finds where a third of the unseen cards are tens, with an ace showing.
func (c countedShoe) insuranceIndex() float64 {
	surplus := func(tilt float64) float64 {
		unseen := c.tilted(tilt).without(1)
		return 3*unseen[9] - float64(unseen.size())
	}
	slope := surplus(1) - surplus(0)
	if tilt := -surplus(0) / slope; slope > 0 && tilt <= 2*farthestStep {
		return c.index(c.step(c.tilted(tilt).without(1)))
	}
	return math.Inf(1)
}

// sample is what an opening is worth at one step of the count.
type sample struct {
	step float64
	// chance is that of being dealt the opening and the upcard.
	chance float64
	worth  moveWorth
}

// curve is an opening's samples, by rising step.
type curve []sample

// at interpolates between the two nearest samples, and stays level beyond the ends.
func (c curve) at(step float64) (worth moveWorth, chance float64) {
	next := slices.IndexFunc(c, func(s sample) bool { return s.step > step })
	switch next {
	case 0:
		return c[0].worth, c[0].chance
	case -1:
		return c[len(c)-1].worth, c[len(c)-1].chance
	}
	low, high := c[next-1], c[next]
	// Both weights must be positive, or an illegal move's infinite value would be lost.
	const leastWeight = 1e-12
	share := max((step-low.step)/(high.step-low.step), leastWeight)
	worth = moveWorth{}.plus(low.worth, max(1-share, leastWeight)).plus(high.worth, share)
	return worth, low.chance + share*(high.chance-low.chance)
}

// sampleSquares returns the curves of the openings in each square of an upcard's column.
func sampleSquares(rules blackjack.Rules, shoe countedShoe, up int) map[strategy.Hand][]curve {
	var curves [11][11]curve
	var openings []opening
	for _, tilt := range sampledTilts {
		whole := shoe.tilted(tilt)
		// A lopsided system can run a value out, and three cards of any one may be dealt.
		if slices.Min(whole[:]) <= 2 && tilt != 1 {
			continue
		}
		s := newSolver(rules, up, whole.without(up))
		s.openings(func(o opening) {
			if o.holding().Natural() {
				return
			}
			own := &curves[o.low][o.high]
			if *own == nil {
				openings = append(openings, o)
			}
			chance := o.chance * whole[up-1] / float64(whole.size())
			*own = append(*own, sample{step: shoe.step(s.shoe), chance: chance, worth: s.worthOf(o)})
		})
	}
	squares := map[strategy.Hand][]curve{}
	for _, o := range openings {
		for _, row := range o.rows() {
			// Hard 4 and soft 12 are pairs, which are too seldom left unsplit to have plays of their own.
			if row.Kind == strategy.Pair || o.high > 2 || o.low != o.high {
				squares[row] = append(squares[row], curves[o.low][o.high])
			}
		}
	}
	return squares
}

// countedSquare is one square of the chart, at every count.
type countedSquare struct {
	countedShoe
	row   strategy.Hand
	up    int
	hands []curve
	basic strategy.Cell
}

// worth sums the values of the square's hands, weighted by their chances.
func (q countedSquare) worth(step float64) (sum moveWorth) {
	for _, hand := range q.hands {
		sum = sum.plus(hand.at(step))
	}
	return sum.in(q.row)
}

func (q countedSquare) plays() (plays []count.Play) {
	moves := []games.Move{blackjack.Stand, blackjack.Double, blackjack.Surrender}
	if q.row.Kind == strategy.Pair {
		moves = []games.Move{blackjack.Split, blackjack.Surrender}
	}
	for _, move := range moves {
		if play, found := q.play(move); found {
			plays = append(plays, play)
		}
	}
	return plays
}

// play finds the step nearest to zero at which a move starts or stops being worth making.
func (q countedSquare) play(move games.Move) (play count.Play, found bool) {
	lead := func(step float64) float64 {
		lead, _ := q.worth(step).against(move)
		return lead
	}
	for distance := 0.0; distance < farthestStep; distance += fineStep {
		for _, from := range []float64{distance, -distance - fineStep} {
			below, above := lead(from), lead(from+fineStep)
			if (below > 0) == (above > 0) {
				continue
			}
			step := from + fineStep*below/(below-above)
			_, rival := q.worth(step).against(move)
			play = count.Play{Hand: q.row, Up: q.up, Move: move, Below: rival, Index: q.index(step), Gain: q.gain(move)}
			if below > 0 {
				play.Move, play.Below = rival, move
			}
			return play, true
		}
	}
	return count.Play{}, false
}

// gain averages what the best choice about one move adds to the chart's, over the counts of a half-dealt shoe.
func (q countedSquare) gain(move games.Move) (gain float64) {
	charted := map[games.Move]bool{
		blackjack.Stand:     q.basic.Stand,
		blackjack.Double:    q.basic.Double,
		blackjack.Split:     q.basic.Split,
		blackjack.Surrender: q.basic.Surrender,
	}[move]
	// Ten of the thirteen Hi-Lo tags are not zero.
	deviation := math.Sqrt(cards.DeckSize * 10.0 / 13 / float64(q.decks))
	for step := -float64(farthestStep); step <= farthestStep; step += fineStep {
		worth := q.worth(step)
		lead, _ := worth.against(move)
		if charted {
			lead = -lead
		}
		// Nothing is gained in a hand that is given up.
		if surrenderLead, _ := worth.against(blackjack.Surrender); surrenderLead > 0 && move != blackjack.Surrender {
			continue
		}
		density := math.Exp(-step*step/(2*deviation*deviation)) / (deviation * math.Sqrt(2*math.Pi))
		gain += fineStep * density * float64(count.DefaultRamp().Units(step)) * max(lead, 0)
	}
	return gain
}
