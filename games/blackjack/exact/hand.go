// Package exact is a combinatorial blackjack analyzer: the expected value of any play, or of a whole
// round, for any set of unseen cards. Values are in initial bets.
package exact

import (
	"cmp"
	"errors"
	"slices"

	"croupier/games"
	"croupier/games/blackjack"
)

var (
	// ErrTooFewCards means that the round could outlast the shoe, so its value depends on the next one.
	ErrTooFewCards = errors.New("exact: the shoe could run out in this round")
	// ErrDealerMustHaveBlackjack means that every unseen card would give a blackjack to a dealer who has none.
	ErrDealerMustHaveBlackjack = errors.New("exact: every possible hole card makes a blackjack")
)

// Value is what a move is worth.
type Value struct {
	Move games.Move `json:"move"`
	EV   float64    `json:"ev"`
}

// Values holds the legal moves of a situation.
type Values []Value

func bestFirst(a, b Value) int { return cmp.Compare(b.EV, a.EV) }

// Best returns the move worth most, or the first of those that tie.
func (v Values) Best() Value { return slices.MinFunc(v, bestFirst) }

// Ranked returns a copy with the best move first. Moves that tie keep their order.
func (v Values) Ranked() Values { return slices.SortedStableFunc(slices.Values(v), bestFirst) }

// Of returns the value of a legal move.
func (v Values) Of(move games.Move) float64 {
	for _, value := range v {
		if value.Move == move {
			return value.EV
		}
	}
	panic("exact: " + string(move) + " is not a legal move")
}

// Analyze values every legal move. If the dealer has peeked, that is given that there is no blackjack. A hit assumes
// the best hitting and standing afterwards. For the insurance decision the values are those of the side bet alone.
func Analyze(situation blackjack.Situation) (Values, error) {
	if situation.Allows(blackjack.Decline) {
		return insurance(situation, compositionOf(situation.Unseen))
	}
	if situation.Unseen.Pips() < pipsNeeded(blackjack.Sum(situation.Hand...), splitHands(situation), situation.Up) {
		return nil, ErrTooFewCards
	}
	return analyze(situation, compositionOf(situation.Unseen))
}

// splitHands is the most hands that this one may become, or 0 if it may not be split.
func splitHands(situation blackjack.Situation) int {
	if !situation.Allows(blackjack.Split) {
		return 0
	}
	return situation.Rules.Hands - situation.Hands + 1
}

// analyze takes the unseen cards from its second argument, and not from the situation.
func analyze(situation blackjack.Situation, unseen composition) (Values, error) {
	for _, value := range situation.Hand {
		unseen[value-1]++
	}
	s := newSolver(situation.Rules, situation.Up, unseen)
	defer s.release()
	var split float64
	if hands := splitHands(situation); hands > 0 {
		// Resplitting is optional.
		once, always := s.split(situation.Hand[0], hands)
		split = max(once, always)
	}
	var h hand
	for _, value := range situation.Hand {
		h, _ = s.take(h, value)
	}
	if situation.Peeked() && s.noNatural() == 0 {
		return nil, ErrDealerMustHaveBlackjack
	}
	natural := situation.Hands == 1 && h.holding().Natural()
	values := make(Values, len(situation.Legal))
	for i, move := range situation.Legal {
		value := s.valueOf(move, h, split)
		switch wins := natural && move == blackjack.Stand; {
		case wins && situation.Peeked():
			value = float64(situation.Rules.NaturalTenths()) / 10
		case wins:
			value = s.naturalWin()
		case situation.Peeked():
			value /= s.noNatural()
		default:
			value -= s.lostInTheHole()
		}
		values[i] = Value{Move: move, EV: value}
	}
	return values, nil
}

// naturalWin is the value of the player's blackjack, which the dealer's ties.
func (s *solver) naturalWin() float64 { return s.noNatural() * float64(s.rules.NaturalTenths()) / 10 }

func (s *solver) valueOf(move games.Move, h hand, split float64) float64 {
	switch move {
	case blackjack.Hit:
		return s.hit(h)
	case blackjack.Double:
		return s.double(h)
	case blackjack.Split:
		return split
	case blackjack.Surrender:
		return s.surrender()
	default:
		return s.stand(h)
	}
}

func insurance(situation blackjack.Situation, shoe composition) (Values, error) {
	if shoe.size() == 0 {
		return nil, ErrTooFewCards
	}
	values := Values{{Move: blackjack.Decline}}
	if situation.Allows(blackjack.Insure) {
		values = append(values, Value{Move: blackjack.Insure, EV: shoe.insuranceValue()})
	}
	return values, nil
}

// insuranceValue is that of half a bet at 2 to 1 that one of these cards is a ten.
func (c composition) insuranceValue() float64 {
	unseen := float64(c.size())
	return (3*c[9] - unseen) / (2 * unseen)
}

// pipsNeeded bounds the pips that must be in the shoe, beside the hand, for no round to run out of cards.
func pipsNeeded(total blackjack.Total, splitHands, up int) int {
	dealer := 17 - up
	if splitHands > 0 {
		return splitHands*30 - total.Hard + dealer
	}
	return 21 - total.Hard + dealer
}
