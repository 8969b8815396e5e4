package exact

import (
	"math"
	"slices"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

// illegal is what a move is worth that cannot be made.
var illegal = math.Inf(-1)

// moveWorth is the value of each move.
type moveWorth struct{ stand, hit, double, split, resplit, surrender float64 }

func (s *solver) worthOf(o opening) moveWorth {
	choices := s.rules.Choices(o.holding(), s.up)
	worth := moveWorth{stand: s.stand(o.hand), hit: s.hit(o.hand), double: illegal, split: illegal, resplit: illegal, surrender: illegal}
	if choices.Double {
		worth.double = s.double(o.hand)
	}
	if choices.Split {
		worth.split, worth.resplit = o.split, o.resplit
	}
	if choices.Surrender {
		worth.surrender = s.surrender()
	}
	return worth
}

func (w moveWorth) splitting() float64 { return max(w.split, w.resplit) }
func (w moveWorth) best() float64      { return max(w.stand, w.hit, w.double, w.splitting(), w.surrender) }

// among leaves only the moves that a hand has.
func (w moveWorth) among(choices blackjack.Choices) moveWorth {
	if !choices.Double {
		w.double = illegal
	}
	if !choices.Split {
		w.split, w.resplit = illegal, illegal
	}
	if !choices.Surrender {
		w.surrender = illegal
	}
	return w
}

func (w moveWorth) allows(move games.Move) bool {
	lead, _ := w.against(move)
	return lead != illegal
}

// plus adds some of another hand's values. The weight must be positive.
func (w moveWorth) plus(other moveWorth, weight float64) moveWorth {
	return moveWorth{
		stand:     w.stand + weight*other.stand,
		hit:       w.hit + weight*other.hit,
		double:    w.double + weight*other.double,
		split:     w.split + weight*other.split,
		resplit:   w.resplit + weight*other.resplit,
		surrender: w.surrender + weight*other.surrender,
	}
}

func (w moveWorth) cell() strategy.Cell {
	played := max(w.stand, w.hit)
	return strategy.Cell{
		Stand:     w.stand >= w.hit,
		Double:    w.double > played,
		Split:     w.splitting() > max(played, w.double),
		Surrender: w.surrender > max(played, w.double, w.splitting()),
	}
}

// in returns the values that count in a row. The row of a total is for hands that cannot be split.
func (w moveWorth) in(row strategy.Hand) moveWorth {
	if row.Kind != strategy.Pair {
		w.split, w.resplit = illegal, illegal
	}
	return w
}

// against compares a move with the best of those that a chart considers after it.
func (w moveWorth) against(move games.Move) (lead float64, rival games.Move) {
	inOrder := Values{
		{blackjack.Surrender, w.surrender},
		{blackjack.Split, w.splitting()},
		{blackjack.Double, w.double},
		{blackjack.Stand, w.stand},
		{blackjack.Hit, w.hit},
	}
	at := slices.IndexFunc(inOrder, func(v Value) bool { return v.Move == move })
	best := inOrder[at+1:].Best()
	return inOrder[at].EV - best.EV, best.Move
}
