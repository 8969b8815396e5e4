// Package exact is a combinatorial blackjack analyzer: the expected value of any play, or of a whole
// round, for any set of unseen cards. Values are in initial bets.
package exact

import (
	"errors"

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
	Move games.Move
	EV   float64
}

// Values holds the legal moves of a situation.
type Values []Value

// Best returns the move worth most, or the first of those that tie.
func (v Values) Best() Value {
	best := v[0]
	for _, value := range v {
		if value.EV > best.EV {
			best = value
		}
	}
	return best
}

// Of returns the value of a legal move.
func (v Values) Of(move games.Move) float64 {
	for _, value := range v {
		if value.Move == move {
			return value.EV
		}
	}
	panic("exact: " + string(move) + " is not a legal move")
}

// Analyze values every legal move, given that the dealer has peeked and has no blackjack. A hit assumes the
// best hitting and standing afterwards. For the insurance decision the values are those of the side bet alone.
func Analyze(situation blackjack.Situation) (Values, error) {
	if situation.Allows(blackjack.Decline) {
		return insurance(situation)
	}
	splitHands := 0
	if situation.Allows(blackjack.Split) {
		splitHands = situation.Rules.Hands - situation.Hands + 1
	}
	if situation.Unseen.Pips() < pipsNeeded(blackjack.Sum(situation.Hand...), splitHands, situation.Up) {
		return nil, ErrTooFewCards
	}
	shoe := situation.Unseen
	for _, value := range situation.Hand {
		shoe[value-1]++
	}
	s := newSolver(situation.Rules, situation.Up, shoe)
	var split float64
	if splitHands > 0 {
		split = s.bestSplit(situation.Hand[0], splitHands)
	}
	var h hand
	for _, value := range situation.Hand {
		h, _ = s.take(h, value)
	}
	if s.noNatural() == 0 {
		return nil, ErrDealerMustHaveBlackjack
	}
	values := make(Values, len(situation.Legal))
	for i, move := range situation.Legal {
		values[i] = Value{move, s.valueOf(move, h, split) / s.noNatural()}
		if move == blackjack.Stand && situation.Hands == 1 && len(situation.Hand) == 2 && h.total.Points() == 21 {
			values[i].EV = float64(situation.Rules.NaturalTenths()) / 10
		}
	}
	return values, nil
}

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

func insurance(situation blackjack.Situation) (Values, error) {
	unseen := situation.Unseen.Total()
	if unseen == 0 {
		return nil, ErrTooFewCards
	}
	values := Values{{Move: blackjack.Decline}}
	if situation.Allows(blackjack.Insure) {
		tens := situation.Unseen[9]
		values = append(values, Value{blackjack.Insure, float64(3*tens-unseen) / float64(2*unseen)})
	}
	return values, nil
}
