package exact

import (
	"slices"
	"sync"

	"croupier/games/blackjack"
)

// The dealer draws at most 12 cards to an upcard: it takes that many aces to a 2, with a 5 among them,
// under a dealer who hits soft 17.
const mostDealerDraws = 12

// factorRow is the stride of the table of falling counts, indexed by value and by copies already drawn.
const factorRow = 16

// draws is a multiset of cards that the dealer may draw, known by the smaller multiset it extends.
type draws struct {
	parent uint16
	factor uint8
	shape  shape
	// orders counts the orders in which the dealer could really draw the cards.
	orders float64
}

// shape is how many cards a multiset has, and how many of them are of the plan's pivot value.
type shape uint8

func (s shape) size() int   { return int(s >> 4) }
func (s shape) pivots() int { return int(s & 15) }

// dealerPlan lists, for one upcard, every way to finish that is neither a bust nor a blackjack.
// It does not depend on the shoe, so any shoe's odds are one pass of multiplications over it.
type dealerPlan struct {
	// pivot, if set, is a value that the pass leaves out, so that one pass serves shoes that differ only in that.
	pivot   int
	partial []draws
	// longest is the most cards that the dealer may draw, in a plan without a pivot.
	longest int
	// endings is indexed by the dealer's points less 17.
	endings [5][]draws
	// sets has the multisets of the endings in a plan without a pivot, and shapes their shapes in a plan with one.
	sets   [5][]multiset
	shapes []shape
}

// dealerPlans is indexed by whether the dealer hits soft 17, by upcard and by pivot.
var dealerPlans [2][11][11]struct {
	once sync.Once
	plan *dealerPlan
}

func planFor(rules blackjack.Rules, up, pivot int) *dealerPlan {
	made := &dealerPlans[0][up][pivot]
	if rules.HitSoft17 {
		made = &dealerPlans[1][up][pivot]
	}
	made.once.Do(func() {
		if pivot == 0 {
			made.plan = planDealer(rules, up)
		} else {
			made.plan = planFor(rules, up, 0).pivotedOn(pivot)
		}
	})
	return made.plan
}

type dealerHand struct {
	draws
	set   multiset
	total blackjack.Total
	// at is the hand's place among the plan's partial ones.
	at int
}

func planDealer(rules blackjack.Rules, up int) *dealerPlan {
	plan := &dealerPlan{partial: []draws{{}}}
	level := []*dealerHand{{draws: draws{orders: 1}, total: blackjack.Sum(up)}}
	for size := 1; len(level) > 0; size++ {
		found := drawOneMore(level, size)
		level = nil
		plan.longest = size
		for _, h := range found {
			h.shape = shape(size << 4)
			if rules.DealerHits(h.total) {
				h.at = len(plan.partial)
				plan.partial = append(plan.partial, h.draws)
				level = append(level, h)
			} else {
				at := h.total.Points() - 17
				plan.endings[at] = append(plan.endings[at], h.draws)
				plan.sets[at] = append(plan.sets[at], h.set)
			}
		}
	}
	return plan
}

// drawOneMore returns the hands that some others can become, which have drawn size cards.
func drawOneMore(hands []*dealerHand, size int) (found []*dealerHand) {
	known := map[multiset]*dealerHand{}
	for _, from := range hands {
		for value := 1; value <= 10; value++ {
			set, total := from.set.with(value), from.total.Add(value)
			if total.Points() > 21 || size == 1 && total.Points() == 21 {
				continue
			}
			if known[set] == nil {
				factor := uint8((value-1)*factorRow + from.set.count(value))
				known[set] = &dealerHand{draws: draws{parent: uint16(from.at), factor: factor}, set: set, total: total}
				found = append(found, known[set])
			}
			known[set].orders += from.orders
		}
	}
	return found
}

func (p *dealerPlan) pivotedOn(pivot int) *dealerPlan {
	pivoted := &dealerPlan{pivot: pivot, partial: p.partial}
	for at, ending := range p.endings {
		for i, set := range ending {
			set.shape += shape(p.sets[at][i].count(pivot))
			pivoted.endings[at] = append(pivoted.endings[at], set)
			pivoted.shapes = append(pivoted.shapes, set.shape)
		}
		pivoted.endings[at] = shapesInTurn(pivoted.endings[at])
	}
	slices.Sort(pivoted.shapes)
	pivoted.shapes = slices.Clone(slices.Compact(pivoted.shapes))
	return pivoted
}

// shapesInTurn puts sets of one shape far apart, since each addition to a shape's sum waits for the one before.
func shapesInTurn(sets []draws) []draws {
	turns, taken := make([][]draws, len(sets)), map[shape]int{}
	for _, set := range sets {
		turn := taken[set.shape]
		turns[turn] = append(turns[turn], set)
		taken[set.shape]++
	}
	return slices.Concat(turns...)
}
