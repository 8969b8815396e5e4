package simtable

import "croupier/games/internal/handgraph"

type stage uint8

const (
	starting stage = iota
	needUp
	needSecond
	needHole
	hitting
	doubling
	dealerDrawing
	ended
	// beyond is a round that the automaton cannot hold.
	beyond
)

// position is what a state remembers. It holds no more than its stage needs, so that equal futures share a state.
type position struct {
	stage          stage
	player, dealer *hand
	// hole is 0 if the rules have none.
	up, hole int
	// stakes is 2 after a double, and tenths is the result of an ended round.
	stakes, tenths int
}

// stepper follows one seat's round, a card at a time, by one page of a playbook.
type stepper struct {
	*Engine
	page Page
}

func (s stepper) step(at position, value int) position {
	switch at.stage {
	case starting, ended:
		return position{stage: needUp, player: s.empty.Next[value]}
	case needUp:
		return position{stage: needSecond, player: at.player, up: value}
	case needSecond:
		if s.Rules.NoHole {
			return s.open(at.player.Next[value], at.up, 0)
		}
		return position{stage: needHole, player: at.player.Next[value], up: at.up}
	case needHole:
		return s.open(at.player, at.up, value)
	case hitting:
		return s.decide(at.player.Next[value], at.up, at.hole)
	case doubling:
		return finish(at.player.Next[value], at.dealer, 2)
	case dealerDrawing:
		return finish(at.player, at.dealer.Next[value], at.stakes)
	default:
		return at
	}
}

// hidden returns the value of the hole card while a step's decision is made, or 0.
func (at position) hidden(drawn int) int {
	if at.stage == needHole {
		return drawn
	}
	return at.hole
}

func (s stepper) open(player *hand, up, hole int) position {
	if up == 1 && s.page.Insure {
		return position{stage: beyond}
	}
	return s.decide(player, up, hole)
}

func (s stepper) decide(player *hand, up, hole int) position {
	dealer := s.empty.Next[up]
	if hole > 0 {
		dealer = dealer.Next[hole]
	}
	switch chosen := player.ByChart(s.page.Chart, up); {
	case chosen == handgraph.Surrender:
		return finish(player.GivenUp, dealer, 1)
	case chosen == handgraph.Stand, dealer.Natural:
		return finish(player, dealer, 1)
	case chosen == handgraph.Split:
		return position{stage: beyond}
	case chosen == handgraph.Double:
		return position{stage: doubling, player: player.Drawing, dealer: dealer.Drawing}
	default:
		return position{stage: hitting, player: player.Drawing, up: up, hole: hole}
	}
}

func finish(player, dealer *hand, stakes int) position {
	if dealer.Held.Cards > 1 && (!player.Contests || !dealer.Draws) {
		return position{stage: ended, tenths: stakes * int(player.Tenths[dealer.Column])}
	}
	return position{stage: dealerDrawing, player: player.Standing, dealer: dealer.Drawing, stakes: stakes}
}
