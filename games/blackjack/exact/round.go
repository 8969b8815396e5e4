package exact

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// opening is a player's first two cards, low card first.
type opening struct {
	hand
	low, high int
	chance    float64
	// split is the value of splitting, for a pair.
	split float64
}

func (o opening) natural() bool { return o.total.Points() == 21 }

// openings visits every two-card hand, with its cards out of the shoe.
func (s *solver) openings(visit func(opening)) {
	for low := 1; low <= 10; low++ {
		for high := low; high <= 10; high++ {
			o := opening{low: low, high: high}
			if s.shoe[low-1] == 0 || s.shoe[high-1] == 0 || low == high && s.shoe[low-1] == 1 {
				continue
			}
			orders := 2.0
			if low == high {
				orders, o.split = 1, s.bestSplit(low, s.rules.Hands)
			}
			one, first := s.take(hand{}, low)
			two, second := s.take(one, high)
			o.hand, o.chance = two, orders*first*second
			visit(o)
			s.putBack(low)
			s.putBack(high)
		}
	}
}

// RoundEV returns the value of the next round from a shoe, with the best play for each hand's own cards
// and no insurance. The house edge is its negative.
func RoundEV(rules blackjack.Rules, shoe cards.Counts) (float64, error) {
	return roundEV(rules, shoe, nil)
}

// ChartEV returns the value of the first round after a shuffle for a player who follows a chart.
func ChartEV(rules blackjack.Rules, chart *strategy.Chart) float64 {
	// A whole deck always covers a round, which is the only thing that roundEV can object to.
	ev, _ := roundEV(rules, cards.FullShoe(rules.Decks), chart)
	return ev
}

func roundEV(rules blackjack.Rules, shoe cards.Counts, chart *strategy.Chart) (float64, error) {
	if shoe.Pips() < pipsNeeded(blackjack.Total{}, rules.Hands, 0) {
		return 0, ErrTooFewCards
	}
	ev := 0.0
	for up := 1; up <= 10; up++ {
		if shoe[up-1] == 0 {
			continue
		}
		upChance, rest := float64(shoe[up-1])/float64(shoe.Total()), shoe
		rest[up-1]--
		s := newSolver(rules, up, rest)
		s.chart = chart
		s.openings(func(o opening) { ev += upChance * o.chance * s.openingValue(o) })
	}
	return ev, nil
}

// openingValue includes the rounds in which the dealer has blackjack.
func (s *solver) openingValue(o opening) float64 {
	if o.natural() {
		return s.noNatural() * float64(s.rules.NaturalTenths()) / 10
	}
	lostToNatural := 1 - s.noNatural()
	if s.chart != nil {
		situation, _ := blackjack.NewSituation(s.rules, s.shoe, []int{o.low, o.high}, s.up)
		return s.valueOf(s.chart.Play(situation), o.hand, o.split) - lostToNatural
	}
	best := max(s.stand(o.hand), s.hit(o.hand), s.double(o.hand))
	if s.rules.LateSurrender {
		best = max(best, s.surrender())
	}
	if o.low == o.high {
		best = max(best, o.split)
	}
	return best - lostToNatural
}
