package learn

import (
	"math"

	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/simulate"
)

// estimate is the learned value of one move in one state.
type estimate struct{ value, visits float64 }

// learn takes a step of 2/(n+1), which forgets the early, ill-informed targets faster than a plain mean.
func (e *estimate) learn(target float64) {
	e.visits++
	e.value += (target - e.value) * 2 / (e.visits + 1)
}

type moves struct{ stand, hit, double, surrender estimate }

func (m *moves) best() float64 { return math.Max(m.stand.value, m.hit.value) }

// learner explores by choosing evenly among the legal moves. Q-learning values the best play all the same.
type learner struct {
	rules  blackjack.Rules
	deck   simulate.Deck
	totals [2][22][11]moves
	splits [11][11]estimate
	up     int
	dealer blackjack.Total
}

func (l *learner) draw() int { return int(l.deck.Draw()) }

func (l *learner) state(total blackjack.Total) *moves {
	if total.Soft() {
		return &l.totals[1][total.Points()][l.up]
	}
	return &l.totals[0][total.Points()][l.up]
}

func (l *learner) playHand() {
	l.deck.Gather()
	first, second := l.draw(), l.draw()
	l.up = l.draw()
	l.dealer = blackjack.Sum(l.up, l.draw())
	total := blackjack.Sum(first, second)
	if total.Points() == 21 || l.dealer.Points() == 21 {
		return
	}
	for state := l.state(total); ; {
		switch move := l.deck.Below(5); {
		case move == 0:
			state.double.learn(2 * l.showdown(total.Add(l.draw())))
		case move == 1 && l.rules.LateSurrender:
			state.surrender.learn(-0.5)
		case move == 2 && first == second:
			l.splits[first][l.up].learn(l.splitHand(first) + l.splitHand(first))
		case move >= 3:
			l.hitOrStand(total, move == 3)
		default:
			continue
		}
		return
	}
}

func (l *learner) hitOrStand(total blackjack.Total, hit bool) {
	for ; hit; hit = l.deck.Below(2) == 0 {
		state := l.state(total)
		if total = total.Add(l.draw()); total.Points() >= 21 {
			state.hit.learn(l.showdown(total))
			return
		}
		state.hit.learn(l.state(total).best())
	}
	l.state(total).stand.learn(l.showdown(total))
}

// splitHand deals a split hand its second card and returns what the learner thinks it is worth.
func (l *learner) splitHand(pair int) float64 {
	second := l.draw()
	total := blackjack.Sum(pair, second)
	if pair == 1 || total.Points() == 21 {
		return l.showdown(total)
	}
	value := l.state(total).best()
	if l.rules.DoubleAfterSplit {
		value = math.Max(value, l.state(total).double.value)
	}
	if second == pair && l.rules.Hands > 2 {
		value = math.Max(value, l.splits[pair][l.up].value)
	}
	return value
}

func (l *learner) showdown(total blackjack.Total) float64 {
	if total.Points() > 21 {
		return -1
	}
	for l.rules.DealerHits(l.dealer) {
		l.dealer = l.dealer.Add(l.draw())
	}
	if l.dealer.Points() > 21 {
		return 1
	}
	return float64(min(max(total.Points()-l.dealer.Points(), -1), 1))
}

// chart reads off the move with the highest learned value in each state.
func (l *learner) chart() *strategy.Chart {
	chart := &strategy.Chart{}
	for up := 1; up <= 10; up++ {
		for points := range 22 {
			chart.Hard[points][up] = l.totals[0][points][up].cell()
			chart.Soft[points][up] = l.totals[1][points][up].cell()
		}
		l.up = up
		for pair := 1; pair <= 10; pair++ {
			state, split := l.state(blackjack.Sum(pair, pair)), l.splits[pair][up]
			chart.Pairs[pair][up] = strategy.Cell{
				Split:     split.visits > 0 && split.value > math.Max(state.best(), state.double.value),
				Surrender: state.cell().Surrender && state.surrender.value > split.value,
			}
		}
	}
	chart.FillPairs()
	return chart
}

func (m *moves) cell() strategy.Cell {
	return strategy.Cell{
		Stand:     m.stand.value >= m.hit.value,
		Double:    m.double.value > m.best(),
		Surrender: m.surrender.visits > 0 && m.surrender.value > math.Max(m.best(), m.double.value),
	}
}
