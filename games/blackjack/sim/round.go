package sim

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
)

// round is the ordinary code for one round: it plays what the machine cannot.
type round struct {
	*player
	up, hole int
	holeShoe int
	// hands counts the hands so far, splits included, and finished those that have been played out.
	hands, finished int
	results         [blackjack.MaxHands]struct{ points, stake int }
}

func (p *player) draw() int {
	if p.deck.Dealt == p.deck.Size {
		p.shuffle()
	}
	return int(p.deck.Draw()) + 1
}

// playRound returns the result in tenths of the bet.
func (p *player) playRound() int {
	r := round{player: p, hands: 1}
	first := p.draw()
	r.up = p.draw()
	second := p.draw()
	r.hole = p.draw()
	r.holeShoe = p.shoes
	dealer, natural := blackjack.Sum(r.up, r.hole), blackjack.Sum(first, second).Points() == 21

	net := 0
	if r.up == 1 && p.Strategy == HiLoIndices && TrueCount(r.bucketNow()) >= count.InsuranceIndex {
		if net = -5; r.hole == 10 {
			net = 10
		}
	}
	switch {
	case dealer.Points() == 21 && natural:
		return net
	case dealer.Points() == 21:
		return net - 10
	case natural:
		return net + p.Rules.NaturalTenths()
	case !r.playHand(first, second):
		return net - 5
	}
	for _, hand := range r.results[:r.finished] {
		for hand.points <= 21 && p.Rules.DealerHits(dealer) {
			dealer = dealer.Add(p.draw())
		}
		net += showdown(hand.points, dealer.Points(), hand.stake)
	}
	return net
}

// bucketNow counts every card dealt but the hole card.
func (r *round) bucketNow() int {
	running, unseen := r.runningAt(r.deck.Dealt), r.deck.Size-r.deck.Dealt
	if r.holeShoe == r.shoes {
		running, unseen = running-r.system.Tags[r.hole-1], unseen+1
	}
	return r.bucket(running, unseen)
}

// playHand plays a hand and any split from it. It reports false for a surrender.
func (r *round) playHand(first, second int) bool {
	total, stake := blackjack.Sum(first, second), 10
	legal := strategy.Cell{
		Double:    r.hands == 1 || r.Rules.DoubleAfterSplit,
		Split:     first == second && r.hands < r.Rules.Hands,
		Surrender: r.hands == 1 && r.Rules.LateSurrender,
	}
	for done := r.hands > 1 && first == 1; !done && total.Points() < 21; legal = (strategy.Cell{}) {
		switch choice := r.choose(total, first, legal); {
		case choice.Surrender && legal.Surrender:
			return false
		case choice.Split && legal.Split:
			r.hands++
			r.playHand(first, r.draw())
			return r.playHand(first, r.draw())
		case choice.Double && legal.Double:
			total, stake, done = total.Add(r.draw()), 20, true
		case choice.Stand:
			done = true
		default:
			total = total.Add(r.draw())
		}
	}
	r.results[r.finished].points, r.results[r.finished].stake = total.Points(), stake
	r.finished++
	return true
}

func (r *round) choose(total blackjack.Total, first int, legal strategy.Cell) strategy.Cell {
	chart := r.charts[zeroBucket]
	switch r.Strategy {
	case Random:
		return r.chooseAtRandom(legal)
	case HiLoIndices:
		chart = r.charts[r.bucketNow()]
	}
	if legal.Split {
		return chart.Pairs[first][r.up]
	}
	return chart.Row(total)[r.up]
}

func (r *round) chooseAtRandom(legal strategy.Cell) strategy.Cell {
	moves, n := [5]strategy.Cell{{}, {Stand: true}}, 2
	for _, move := range [...]strategy.Cell{{Double: legal.Double}, {Split: legal.Split}, {Surrender: legal.Surrender}} {
		if move != (strategy.Cell{}) {
			moves[n], n = move, n+1
		}
	}
	return moves[r.deck.Below(n)]
}
