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
	// split and resplit are the values of splitting a pair once, and whenever possible.
	split, resplit float64
}

func (o opening) holding() blackjack.Holding { return blackjack.Hold(o.low, o.high) }

// openings visits every two-card hand, with its cards out of the shoe.
func (s *solver) openings(visit func(opening)) {
	for low := 1; low <= 10; low++ {
		for high := low; high <= 10; high++ {
			o := opening{low: low, high: high}
			if s.shoe[low-1] <= 0 || s.shoe[high-1] <= 0 || low == high && s.shoe[low-1] <= 1 {
				continue
			}
			orders := 2.0
			if low == high {
				orders = 1
				o.split, o.resplit = s.split(low, s.rules.Hands)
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

// RoundEV returns the value of the next round from a shoe, with the best play for each hand's own cards,
// and insurance where it pays. The house edge is its negative.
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
		upChance := float64(shoe[up-1]) / float64(shoe.Total())
		s := newSolver(rules, up, compositionOf(shoe).without(up))
		s.chart = chart
		s.openings(func(o opening) { ev += upChance * o.chance * (s.openingValue(o) + s.insuranceTaken()) })
		s.release()
	}
	return ev, nil
}

// insuranceTaken is what insurance adds for someone who takes it only when it pays. A chart never does.
func (s *solver) insuranceTaken() float64 {
	if s.up != 1 || s.chart != nil {
		return 0
	}
	return max(0, s.shoe.insuranceValue())
}

// openingValue includes the rounds in which the dealer has blackjack.
func (s *solver) openingValue(o opening) float64 {
	held := o.holding()
	if held.Natural() {
		return s.naturalWin()
	}
	choices := s.rules.Choices(held, s.up)
	if s.chart != nil {
		move := s.chart.Square(held, s.up, choices).Move(choices)
		return s.valueOf(move, o.hand, o.resplit) - s.lostInTheHole()
	}
	return s.worthOf(o).best() - s.lostInTheHole()
}

// EffectsOfRemoval returns how the value of a round changes when one card of each value, from the ace up, is taken from
// a new shoe.
func EffectsOfRemoval(rules blackjack.Rules) [10]float64 {
	return removals.get(playingRules(rules), deriveEffects)
}

var removals = newCache[blackjack.Rules, [10]float64](256)

func deriveEffects(rules blackjack.Rules) (effects [10]float64) {
	for i := range effects {
		shoe := cards.FullShoe(rules.Decks)
		shoe[i]--
		// A deck that is one card short still covers a round.
		ev, _ := RoundEV(rules, shoe)
		effects[i] = ev - BasicStrategy(rules).EV
	}
	return effects
}
