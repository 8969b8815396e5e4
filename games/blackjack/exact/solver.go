package exact

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// multiset packs a count for each card value into six bits.
type multiset uint64

func (m multiset) with(value int) multiset { return m + 1<<(6*(value-1)) }
func (m multiset) count(value int) int     { return int(m>>(6*(value-1))) & 63 }

// hand is the player's cards, plus any others that are known to have left the shoe.
type hand struct {
	removed multiset
	total   blackjack.Total
}

// solver values hands against one upcard.
//
// Its values are not yet conditioned on the peek: each is the expected result, counting a round in which
// the dealer has blackjack as zero. That keeps every draw a plain draw from the shoe, and dividing by
// noNatural at the end gives the conditional value.
type solver struct {
	rules blackjack.Rules
	up    int
	// chart, if set, makes the decisions in place of best play.
	chart *strategy.Chart
	// shoe and size follow the cards removed as the search goes down and back up.
	shoe   cards.Counts
	size   int
	dealer dealer
	stands map[multiset][5]float64
	hits   map[multiset]float64
}

// newSolver takes a shoe that still holds the player's cards, but not the upcard.
func newSolver(rules blackjack.Rules, up int, shoe cards.Counts) *solver {
	return &solver{
		rules: rules, up: up, shoe: shoe, size: shoe.Total(), dealer: dealer{plan: planFor(rules, up)},
		stands: map[multiset][5]float64{}, hits: map[multiset]float64{},
	}
}

// take moves a card from the shoe to a hand and returns the chance that it had of being drawn.
func (s *solver) take(h hand, value int) (hand, float64) {
	chance := float64(s.shoe[value-1]) / float64(s.size)
	s.shoe[value-1]--
	s.size--
	return hand{h.removed.with(value), h.total.Add(value)}, chance
}

func (s *solver) putBack(value int) {
	s.shoe[value-1]++
	s.size++
}

// overDraws averages a value over the next card.
func (s *solver) overDraws(h hand, valueOf func(next hand, drawn int) float64) float64 {
	sum := 0.0
	for value := 1; value <= 10; value++ {
		if s.shoe[value-1] > 0 {
			next, chance := s.take(h, value)
			sum += chance * valueOf(next, value)
			s.putBack(value)
		}
	}
	return sum
}

// noNatural is the chance that the hole card does not make a blackjack.
func (s *solver) noNatural() float64 {
	if s.up != 1 && s.up != 10 {
		return 1
	}
	return float64(s.size-s.shoe[10-s.up]) / float64(s.size)
}

func (s *solver) stand(h hand) float64 {
	points := h.total.Points()
	if points > 21 {
		return -s.noNatural()
	}
	chances, known := s.stands[h.removed]
	if !known {
		chances = s.dealer.stands(&s.shoe, s.size)
		s.stands[h.removed] = chances
	}
	value := s.noNatural()
	for i, chance := range chances {
		if 17+i > points {
			value -= 2 * chance
		} else if 17+i == points {
			value -= chance
		}
	}
	return value
}

// hit draws a card and then plays on by hitting and standing. The hand must hold all the removed cards.
func (s *solver) hit(h hand) float64 {
	value, known := s.hits[h.removed]
	if !known {
		value = s.overDraws(h, func(next hand, _ int) float64 {
			_, value := s.hitOrStand(next)
			return value
		})
		s.hits[h.removed] = value
	}
	return value
}

func (s *solver) hitOrStand(h hand) (hits bool, value float64) {
	switch {
	case h.total.Points() >= 21:
		return false, s.stand(h)
	case s.chart != nil && s.chart.Row(h.total)[s.up].Stand:
		return false, s.stand(h)
	case s.chart != nil:
		return true, s.hit(h)
	}
	hit, stand := s.hit(h), s.stand(h)
	return hit > stand, max(hit, stand)
}

func (s *solver) double(h hand) float64 {
	return 2 * s.overDraws(h, func(next hand, _ int) float64 { return s.stand(next) })
}

func (s *solver) surrender() float64 { return -s.noNatural() / 2 }

// doubles reports whether a two-card hand is doubled, given what it is worth otherwise.
func (s *solver) doubles(h hand, otherwise float64) bool {
	if h.total.Points() == 21 {
		return false
	}
	if s.chart != nil {
		return s.chart.Row(h.total)[s.up].Double
	}
	return s.double(h) > otherwise
}
