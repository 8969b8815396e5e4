package exact

import (
	"slices"
	"sync"

	"croupier/games/blackjack"
	"croupier/games/cards"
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
	// orders counts the orders in which the dealer could really draw the cards.
	orders float64
}

// ending groups the multisets of one size on which the dealer stands with the same points.
type ending struct {
	points, size int
	sets         []draws
}

// dealerPlan lists, for one upcard, every way to finish that is neither a bust nor a blackjack.
// It does not depend on the shoe, so any shoe's odds are one pass of multiplications over it.
type dealerPlan struct {
	partial []draws
	endings []ending
}

var dealerPlans [2][11]func() *dealerPlan

func init() {
	for soft := range dealerPlans {
		for up := 1; up <= 10; up++ {
			dealerPlans[soft][up] = sync.OnceValue(func() *dealerPlan { return planDealer(blackjack.Rules{HitSoft17: soft == 1}, up) })
		}
	}
}

func planFor(rules blackjack.Rules, up int) *dealerPlan {
	if rules.HitSoft17 {
		return dealerPlans[1][up]()
	}
	return dealerPlans[0][up]()
}

func planDealer(rules blackjack.Rules, up int) *dealerPlan {
	type node struct {
		draws
		set   multiset
		total blackjack.Total
		at    int
	}
	plan := &dealerPlan{partial: []draws{{}}}
	level := []*node{{draws: draws{orders: 1}, total: blackjack.Sum(up)}}
	for size := 1; len(level) > 0; size++ {
		var found []*node
		known := map[multiset]*node{}
		for _, from := range level {
			for value := 1; value <= 10; value++ {
				set, total := from.set.with(value), from.total.Add(value)
				if total.Points() > 21 || size == 1 && total.Points() == 21 {
					continue
				}
				if known[set] == nil {
					factor := uint8((value-1)*factorRow + from.set.count(value))
					known[set] = &node{draws: draws{parent: uint16(from.at), factor: factor}, set: set, total: total}
					found = append(found, known[set])
				}
				known[set].orders += from.orders
			}
		}
		level = nil
		for _, n := range found {
			if rules.DealerHits(n.total) {
				n.at = len(plan.partial)
				plan.partial, level = append(plan.partial, n.draws), append(level, n)
			} else {
				plan.end(n.total.Points(), size, n.draws)
			}
		}
	}
	return plan
}

func (p *dealerPlan) end(points, size int, set draws) {
	at := slices.IndexFunc(p.endings, func(e ending) bool { return e.points == points && e.size == size })
	if at < 0 {
		at, p.endings = len(p.endings), append(p.endings, ending{points: points, size: size})
	}
	p.endings[at].sets = append(p.endings[at].sets, set)
}

// mostPartials is a power of two above the longest dealerPlan.partial, so that a mask can replace bounds checks.
const mostPartials = 1024

// dealer computes the dealer's chances against one upcard.
type dealer struct {
	plan     *dealerPlan
	factors  [256]float64
	products [mostPartials]float64
}

// stands returns the chances of standing on 17 to 21, blackjack aside, drawing from a shoe of n cards.
func (d *dealer) stands(shoe *cards.Counts, n int) (chances [5]float64) {
	for i, count := range shoe {
		for drawn := range min(mostDealerDraws, 20/(i+1)) {
			d.factors[i*factorRow+drawn] = float64(count - drawn)
		}
	}
	var perOrder [mostDealerDraws + 1]float64
	perOrder[0] = 1
	for size := 1; size <= min(mostDealerDraws, n); size++ {
		perOrder[size] = perOrder[size-1] / float64(n-size+1)
	}
	d.products[0] = 1
	for i, set := range d.plan.partial[1:] {
		d.products[(i+1)%mostPartials] = d.products[set.parent%mostPartials] * d.factors[set.factor]
	}
	for i := range d.plan.endings {
		end, sum := &d.plan.endings[i], 0.0
		for _, set := range end.sets {
			sum += set.orders * d.products[set.parent%mostPartials] * d.factors[set.factor]
		}
		chances[end.points-17] += sum * perOrder[end.size]
	}
	return chances
}
