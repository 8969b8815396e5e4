package simtable

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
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
	choose func(*hand) move
	made   map[decision]*drawer
}

type decision struct {
	*hand
	chosen move
}

func newDealer(empty *hand) *drawer {
	return newDrawer(empty, func(h *hand) move {
		if h.draws {
			return hit
		}
		return stand
	})
}

// newOthers returns another seat's empty hand against each upcard.
func newOthers(empty *hand, chart *strategy.Chart) (others [11]*drawer) {
	for up := 1; up <= 10; up++ {
		others[up] = newDrawer(empty, func(h *hand) move { return h.chosen(chart, up) })
	}
	return others
}

func newDrawer(empty *hand, choose func(*hand) move) *drawer {
	return drawerMaker{choose, map[decision]*drawer{}}.of(empty)
}

func (m drawerMaker) of(h *hand) *drawer {
	if h.held.Cards < 2 {
		return m.after(h, hit)
	}
	switch chosen := m.choose(h); chosen {
	case stand:
		return m.after(h.standing, stand)
	case surrender:
		return m.after(h.givenUp, stand)
	case split:
		return m.after(h, split)
	default:
		return m.after(h.drawing, chosen)
	}
}

// after returns a hand whose move has been chosen.
func (m drawerMaker) after(h *hand, chosen move) *drawer {
	if known := m.made[decision{h, chosen}]; known != nil {
		return known
	}
	d := &drawer{contests: h.contests, natural: h.natural, column: h.column}
	m.made[decision{h, chosen}] = d
	for value := 1; value <= 10; value++ {
		switch chosen {
		case hit:
			d.takes, d.next[value] = 1, m.of(h.next[value])
		case double:
			d.takes, d.next[value] = 1, m.after(h.next[value].standing, stand)
		default:
			d.next[value] = d
		}
	}
	if chosen == split {
		d.halves = new([blackjack.MaxHands]*drawer)
		for splits, half := range h.halves {
			if half != nil {
				d.halves[splits] = m.of(half)
			}
		}
	}
	return d
}
