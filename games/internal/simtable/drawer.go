package simtable

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/handgraph"
)

// drawer is a hand whose moves do not depend on the count: the dealer's, or another seat's against one upcard.
// Its moves are made beforehand, so that playing it is only following cards.
type drawer struct {
	// next is indexed by the value of the card drawn. A finished hand leads to itself.
	next [11]*drawer
	// takes is 1 until the hand is finished, and then 0.
	takes uint8
	// contests, natural and column are those of the hand.
	contests, natural bool
	column            uint8
	// halves is set if the hand is split. It is indexed by how many times the seat has then split.
	halves *[blackjack.MaxHands]*drawer
}

// drawOut plays a hand from a place in the shoe, and returns it finished, with the place after its last card.
// Most hands take two cards at most, so two steps are made without a jump that would often be mispredicted.
func (d *drawer) drawOut(shoe *[room]byte, at uint) (*drawer, uint) {
	d, at = d.next[shoe[at%room]], at+uint(d.takes)
	d, at = d.next[shoe[at%room]], at+uint(d.takes)
	for d.takes > 0 {
		d, at = d.next[shoe[at%room]], at+1
	}
	return d, at
}

// drawerMaker makes every drawer that can come of a hand, when moves are chosen in one way.
type drawerMaker struct {
	choose func(*hand) handgraph.Move
	made   map[decision]*drawer
}

type decision struct {
	*hand
	chosen handgraph.Move
}

func newDealer(empty *hand) *drawer {
	return newDrawer(empty, func(h *hand) handgraph.Move {
		if h.Draws {
			return handgraph.Hit
		}
		return handgraph.Stand
	})
}

// newOthers returns another seat's empty hand against each upcard.
func newOthers(empty *hand, chart *strategy.Chart) (others [11]*drawer) {
	for up := 1; up <= 10; up++ {
		others[up] = newDrawer(empty, func(h *hand) handgraph.Move { return h.ByChart(chart, up) })
	}
	return others
}

func newDrawer(empty *hand, choose func(*hand) handgraph.Move) *drawer {
	return drawerMaker{choose, map[decision]*drawer{}}.of(empty)
}

func (m drawerMaker) of(h *hand) *drawer {
	if h.Held.Cards < 2 {
		return m.after(h, handgraph.Hit)
	}
	switch chosen := m.choose(h); chosen {
	case handgraph.Stand:
		return m.after(h.Standing, handgraph.Stand)
	case handgraph.Surrender:
		return m.after(h.GivenUp, handgraph.Stand)
	case handgraph.Split:
		return m.after(h, handgraph.Split)
	default:
		return m.after(h.Drawing, chosen)
	}
}

// after returns a hand whose move has been chosen.
func (m drawerMaker) after(h *hand, chosen handgraph.Move) *drawer {
	if known := m.made[decision{h, chosen}]; known != nil {
		return known
	}
	d := &drawer{contests: h.Contests, natural: h.Natural, column: h.Column}
	m.made[decision{h, chosen}] = d
	for value := 1; value <= 10; value++ {
		switch chosen {
		case handgraph.Hit:
			d.takes, d.next[value] = 1, m.of(h.Next[value])
		case handgraph.Double:
			d.takes, d.next[value] = 1, m.after(h.Next[value].Standing, handgraph.Stand)
		default:
			d.next[value] = d
		}
	}
	if chosen == handgraph.Split {
		d.halves = new([blackjack.MaxHands]*drawer)
		for splits, half := range h.Halves {
			if half != nil {
				d.halves[splits] = m.of(half)
			}
		}
	}
	return d
}
