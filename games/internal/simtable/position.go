package simtable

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
		return position{stage: needUp, player: s.empty.next[value]}
	case needUp:
		return position{stage: needSecond, player: at.player, up: value}
	case needSecond:
		if s.Rules.NoHole {
			return s.open(at.player.next[value], at.up, 0)
		}
		return position{stage: needHole, player: at.player.next[value], up: at.up}
	case needHole:
		return s.open(at.player, at.up, value)
	case hitting:
		return s.decide(at.player.next[value], at.up, at.hole)
	case doubling:
		return finish(at.player.next[value], at.dealer, 2)
	case dealerDrawing:
		return finish(at.player, at.dealer.next[value], at.stakes)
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
	dealer := s.empty.next[up]
	if hole > 0 {
		dealer = dealer.next[hole]
	}
	switch chosen := player.chosen(s.page.Chart, up); {
	case chosen == surrender:
		return finish(player.givenUp, dealer, 1)
	case chosen == stand, dealer.natural:
		return finish(player, dealer, 1)
	case chosen == split:
		return position{stage: beyond}
	case chosen == double:
		return position{stage: doubling, player: player.drawing, dealer: dealer.drawing}
	default:
		return position{stage: hitting, player: player.drawing, up: up, hole: hole}
	}
}

func finish(player, dealer *hand, stakes int) position {
	if dealer.held.Cards > 1 && (!player.contests || !dealer.draws) {
		return position{stage: ended, tenths: stakes * int(player.tenths[dealer.column])}
	}
	return position{stage: dealerDrawing, player: player.standing, dealer: dealer.drawing, stakes: stakes}
}
