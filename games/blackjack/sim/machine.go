package sim

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
)

// machine plays rounds as a finite automaton: one table lookup for each card, and no branch to mispredict.
//
// A state with endBit is the end of a round and also the start of the next; the rest of its high byte finds
// the result in nets. A split stays in splitState, and is left to the ordinary code.
type machine struct {
	// next is indexed by a card's value less one, then by state. Rows fit any uint16, which spares a bounds
	// check, and are padded so that they do not compete for the same cache sets.
	next [16][1<<16 + 2080]uint16
	nets [endStates]int64
}

const (
	endStates  = 16
	endBit     = 1 << 15
	splitState = 1
)

type stage uint8

const (
	ended stage = iota
	starting
	splitting
	needUp
	needSecond
	needHole
	hitting
	doubling
	dealerDrawing
)

// position is what a state remembers. It holds no more than its stage needs, so that equal futures share a state.
type position struct {
	stage stage
	// next is the stage after the peek.
	next           stage
	player, dealer blackjack.Total
	up             int
	// tenths is the result of an ended round, or the stake of a live one, in tenths of the bet.
	tenths int
}

type builder struct {
	rules blackjack.Rules
	chart *strategy.Chart
}

func newMachine(rules blackjack.Rules, chart *strategy.Chart) *machine {
	m, b := &machine{}, builder{rules, chart}
	ids := map[position]uint16{{stage: starting}: 0, {stage: splitting}: splitState}
	ends, others := uint16(0), uint16(splitState+1)
	for queue := []position{{stage: starting}, {stage: splitting}}; len(queue) > 0; queue = queue[1:] {
		for value := 1; value <= 10; value++ {
			to := b.step(queue[0], value)
			if _, known := ids[to]; !known {
				if queue = append(queue, to); to.stage == ended {
					ids[to], m.nets[ends] = endBit|ends<<8, int64(to.tenths)*tenth
					ends++
				} else {
					ids[to] = others
					others++
				}
			}
			m.next[value-1][ids[queue[0]]] = ids[to]
		}
	}
	return m
}

func add(total blackjack.Total, value int) blackjack.Total {
	total = total.Add(value)
	total.Ace = total.Soft()
	return total
}

func (b builder) step(at position, value int) position {
	switch at.stage {
	case splitting:
		return at
	case starting, ended:
		return position{stage: needUp, player: blackjack.Sum(value)}
	case needUp:
		return position{stage: needSecond, player: at.player, up: value}
	case needSecond:
		return b.decide(at.player.Hard, value, at.up)
	case needHole:
		return b.peek(at, value)
	case hitting:
		if at.player = add(at.player, value); at.player.Points() < 21 && !b.chart.Row(at.player)[at.up].Stand {
			return at
		}
		return b.stand(at.player, at.dealer, 10)
	case doubling:
		return b.stand(add(at.player, value), at.dealer, 20)
	default:
		return b.stand(at.player, add(at.dealer, value), at.tenths)
	}
}

func (b builder) decide(first, second, up int) position {
	at := position{stage: needHole, up: up, player: add(blackjack.Sum(first), second)}
	if at.player.Points() == 21 {
		return position{stage: needHole, up: up, next: ended, tenths: b.rules.NaturalTenths()}
	}
	situation, _ := blackjack.NewSituation(b.rules, cards.Counts{}, []int{first, second}, up)
	switch b.chart.Play(situation) {
	case blackjack.Split:
		return position{stage: splitting}
	case blackjack.Surrender:
		return position{stage: needHole, up: up, next: ended, tenths: -5}
	case blackjack.Double:
		at.next = doubling
	case blackjack.Hit:
		at.next = hitting
	default:
		at.next, at.player = dealerDrawing, standing(at.player)
	}
	return at
}

func (b builder) peek(at position, hole int) position {
	dealer := add(blackjack.Sum(at.up), hole)
	switch {
	case dealer.Points() == 21 && at.tenths > 0:
		return position{}
	case dealer.Points() == 21:
		return position{tenths: -10}
	case at.next == ended:
		return position{tenths: at.tenths}
	case at.next == dealerDrawing:
		return b.stand(at.player, dealer, 10)
	case at.next == doubling:
		return position{stage: doubling, player: at.player, dealer: dealer}
	default:
		return position{stage: hitting, player: at.player, dealer: dealer, up: at.up}
	}
}

// standing forgets what no longer matters: all totals under 17 fare alike.
func standing(total blackjack.Total) blackjack.Total {
	return blackjack.Total{Hard: max(total.Points(), 16)}
}

func (b builder) stand(player, dealer blackjack.Total, stake int) position {
	if player.Points() <= 21 && b.rules.DealerHits(dealer) {
		return position{stage: dealerDrawing, player: standing(player), dealer: dealer, tenths: stake}
	}
	return position{tenths: showdown(player.Points(), dealer.Points(), stake)}
}

func showdown(player, dealer, stake int) int {
	switch {
	case player > 21, dealer <= 21 && dealer > player:
		return -stake
	case player == dealer:
		return 0
	default:
		return stake
	}
}
