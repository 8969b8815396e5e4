package exact

import (
	"math"
	"sync"

	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// multiset packs a count for each card value into six bits.
type multiset uint64

func (m multiset) with(value int) multiset { return m + 1<<(6*(value-1)) }
func (m multiset) count(value int) int     { return int(m>>(6*(value-1))) & 63 }

// composition is a shoe's counts. They may be fractions, for the average shoe at some count, but their sum is whole.
type composition [10]float64

func compositionOf(counts cards.Counts) (shoe composition) {
	for i, count := range counts {
		shoe[i] = float64(count)
	}
	return shoe
}

func (c composition) size() int {
	size := 0.0
	for _, count := range c {
		size += count
	}
	return int(math.Round(size))
}

func (c composition) without(values ...int) composition {
	for _, value := range values {
		c[value-1]--
	}
	return c
}

// hand is the player's cards.
type hand struct {
	set   multiset
	total blackjack.Total
	cards int
}

func (h hand) holding() blackjack.Holding { return blackjack.Holding{Total: h.total, Cards: h.cards} }

// hitsFreely reports whether standing is no better than standing on whatever one more card makes of the hand.
func (h hand) hitsFreely() bool { return h.total.Hard <= 11 && h.total.Points() < 17 }

// drawPlay is the choice between hitting and standing, and what it is worth.
type drawPlay struct {
	hits  bool
	value float64
}

// solver values hands against one upcard.
//
// Its values are not conditioned on a peek: each is the expected result, counting as zero a round in which the
// dealer has blackjack in the hole. That keeps every draw a plain draw from the shoe, and dividing by noNatural at
// the end gives the conditional value. With no hole card, such a round is simply lost.
type solver struct {
	rules blackjack.Rules
	up    int
	// chart, if set, makes the decisions in place of best play.
	chart *strategy.Chart
	// shoe and size follow the cards removed as the search goes down and back up.
	shoe   composition
	size   int
	dealer dealer
	plan   *dealerPlan
	// threats are to a hand's hard total and above.
	threats memo[threatByPoints]
	plays   memo[drawPlay]
	// splitStands and splitValues are for the pair being split. They are kept here to spare growing them for each.
	splitStands, splitValues memo[byExtra]
}

// spareSolvers saves making a solver's tables for each analysis.
var spareSolvers = sync.Pool{New: func() any { return new(solver) }}

// newSolver takes a shoe that still holds the player's cards, but not the upcard.
func newSolver(rules blackjack.Rules, up int, shoe composition) *solver {
	s := spareSolvers.Get().(*solver)
	s.rules, s.up, s.chart = rules, up, nil
	s.shoe, s.size = shoe, shoe.size()
	s.dealer.reset(s.size)
	s.plan = planFor(rules, up, 0)
	s.threats.clear()
	s.plays.clear()
	return s
}

// release gives the solver up, for newSolver to use again.
func (s *solver) release() { spareSolvers.Put(s) }

// take moves a card from the shoe to a hand and returns the chance that it had of being drawn.
func (s *solver) take(h hand, value int) (hand, float64) {
	chance := s.shoe[value-1] / float64(s.size)
	s.shoe[value-1]--
	s.size--
	return hand{h.set.with(value), h.total.Add(value), h.cards + 1}, chance
}

func (s *solver) putBack(value int) {
	s.shoe[value-1]++
	s.size++
}

// overDraws averages a value over the next card.
func (s *solver) overDraws(h hand, valueOf func(next hand) float64) float64 {
	sum := 0.0
	for value := 1; value <= 10; value++ {
		if s.shoe[value-1] > 0 {
			next, chance := s.take(h, value)
			sum += chance * valueOf(next)
			s.putBack(value)
		}
	}
	return sum
}

// naturalValue returns the card that would give the dealer blackjack, or 0 if there is none.
func (s *solver) naturalValue() int {
	if s.up != 1 && s.up != 10 {
		return 0
	}
	return 11 - s.up
}

// natural is the chance that the dealer's second card makes a blackjack.
func (s *solver) natural() float64 {
	if value := s.naturalValue(); value > 0 {
		return s.shoe[value-1] / float64(s.size)
	}
	return 0
}

func (s *solver) noNatural() float64 { return 1 - s.natural() }

// settled is the value of a result that holds unless the dealer has blackjack, which has the given chance.
func (s *solver) settled(result, natural float64) float64 {
	if s.rules.NoHole {
		return result*(1-natural) - natural
	}
	return result * (1 - natural)
}

// lostInTheHole is what the solver's values leave out: the first bet, when the hole card makes a blackjack.
func (s *solver) lostInTheHole() float64 {
	if s.rules.NoHole {
		return 0
	}
	return s.natural()
}

func (s *solver) stand(h hand) float64 {
	if h.total.Hard > 21 {
		return s.settled(-1, s.natural())
	}
	win := s.settled(1, s.natural())
	if s.rules.IsCharlie(h.holding()) {
		return win
	}
	return win - s.threat(h).to(h.total.Points())
}

func (s *solver) threat(h hand) *threatByPoints {
	if known := s.threats.get(h.set); known != nil {
		return known
	}
	return s.threats.put(h.set, s.dealer.threat(s.plan, &s.shoe, s.size, h.total.Hard))
}

// hit draws a card and then plays on by hitting and standing.
func (s *solver) hit(h hand) float64 {
	return s.overDraws(h, func(next hand) float64 { return s.hitOrStand(next).value })
}

func (s *solver) hitOrStand(h hand) drawPlay {
	if h.total.Hard > 21 {
		return drawPlay{value: s.stand(h)}
	}
	if known := s.plays.get(h.set); known != nil {
		return *known
	}
	return *s.plays.put(h.set, s.decide(h))
}

func (s *solver) decide(h hand) drawPlay {
	switch {
	case !s.rules.Choices(h.holding(), s.up).Hit, s.chart != nil && s.chart.RowByCards(h.total, h.cards)[s.up].Stand:
		return drawPlay{value: s.stand(h)}
	case s.chart != nil, h.hitsFreely():
		return drawPlay{hits: true, value: s.hit(h)}
	}
	stand := s.stand(h)
	if stand > s.hitCeiling(h) {
		// The many hands that hitting leads to need no values.
		return drawPlay{value: stand}
	}
	hit := s.hit(h)
	return drawPlay{hits: hit > stand, value: max(hit, stand)}
}

// hitCeiling is a cheap figure that hitting cannot be worth more than. The hand must have an ace or a hard 11 or more,
// so that its hard total tells its points whatever it draws.
//
// The order of the cards is free, so let the dealer draw first. The threats are then those of the present shoe, and the
// player draws no value more often than if all of its cards were still in the smallest shoe that can be left.
func (s *solver) hitCeiling(h hand) float64 {
	fewestCards := s.size - s.plan.longest
	if fewestCards <= 21-h.total.Hard {
		return math.Inf(1)
	}
	threat, win := s.threat(h), 2*s.noNatural()
	// Gains are reckoned from a bust, so that none is negative and a chance that is too high can only add to them.
	var gains [22]float64
	var hit float64
	for hard := 21; hard >= h.total.Hard; hard-- {
		mostDrawn := hard - h.total.Hard
		hit = 0
		for i, gain := range gains[hard+1 : min(hard+10, 21)+1] {
			hit += s.shoe[i] * gain
		}
		hit /= float64(fewestCards - mostDrawn)
		stand := win
		if s.rules.Charlie == 0 || h.cards+mostDrawn < s.rules.Charlie {
			stand -= threat.to(blackjack.Total{Hard: hard, Ace: h.total.Ace}.Points())
		}
		gains[hard] = max(hit, stand)
	}
	return s.settled(-1, s.natural()) + hit
}

func (s *solver) double(h hand) float64 { return 2 * s.overDraws(h, s.stand) }

func (s *solver) surrender() float64 {
	if s.rules.EarlySurrender != "" {
		return s.lostInTheHole() - 0.5
	}
	return s.settled(-0.5, s.natural())
}

// doubles reports whether a two-card hand that may be doubled is, given what it is worth otherwise.
func (s *solver) doubles(h hand, otherwise float64) bool {
	if s.chart != nil {
		return s.chart.Row(h.total)[s.up].Double
	}
	return s.double(h) > otherwise
}
