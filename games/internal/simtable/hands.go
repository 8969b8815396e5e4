package simtable

import (
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

// move is a games.Move that is quick to compare.
type move uint8

const (
	stand move = iota
	hit
	double
	split
	surrender
	insure
	// varies stands for a move that depends on the count, or on chance.
	varies
)

func moveOf(named games.Move) move {
	switch named {
	case blackjack.Hit:
		return hit
	case blackjack.Double:
		return double
	case blackjack.Split:
		return split
	case blackjack.Surrender:
		return surrender
	default:
		return stand
	}
}

// hand is a blackjack.Holding with all that the rules say of it, worked out beforehand. Holdings that fare alike
// are one hand.
type hand struct {
	// next is indexed by the value of the card drawn.
	next [11]*hand
	// own is the simulated player's move against each upcard.
	own [11]move
	// contests says that the dealer must draw against it, and draws that a dealer who holds it would.
	contests, draws, natural bool
	// column is a dealer's hand's place in tenths, which are what a player's wins.
	column uint8
	tenths [columns]int8

	held    blackjack.Holding
	choices [11]blackjack.Choices
	// byCount is set where the move varies with the count.
	byCount [11]ladder
	// halves is a pair's first card alone, by how many times the player has split. givenUp is the hand surrendered.
	halves  [blackjack.MaxHands]*hand
	givenUp *hand
	// standing is a hand that fares the same if no more is drawn, and drawing one that does if more is.
	standing, drawing *hand
}

// A dealer's hand has a column for each total from 16 or less to a bust, and then one for a blackjack.
const columns = 8

func columnOf(dealer blackjack.Holding) uint8 {
	if dealer.Natural() {
		return columns - 1
	}
	return uint8(min(max(dealer.Total.Points(), 16), 22) - 16)
}

// chosen returns the hand's move by a chart.
func (h *hand) chosen(chart *strategy.Chart, up int) move {
	if choices := h.choices[up]; choices.Any() {
		return moveOf(chart.Square(h.held, up, choices).Move(choices))
	}
	return stand
}

// handMaker makes every hand that can come of the empty one.
type handMaker struct {
	*Setup
	made map[blackjack.Holding]*hand
}

func emptyHand(setup *Setup) *hand {
	return handMaker{setup, map[blackjack.Holding]*hand{}}.of(blackjack.Holding{})
}

// simplest forgets what no longer matters about a holding.
func (m handMaker) simplest(held blackjack.Holding) blackjack.Holding {
	held.Total.Ace = held.Total.Soft()
	switch {
	case held.Total.Hard > 21:
		return blackjack.Holding{Total: blackjack.Total{Hard: 22}, Cards: 3}
	case held.Cards > 2:
		return blackjack.Holding{Total: held.Total, Cards: min(held.Cards, max(3, m.Rules.Charlie))}
	default:
		return held
	}
}

func (m handMaker) of(held blackjack.Holding) *hand {
	held = m.simplest(held)
	if known := m.made[held]; known != nil {
		return known
	}
	h := &hand{
		held:     held,
		contests: m.Rules.Contests(held),
		draws:    m.Rules.DealerHits(held.Total),
		natural:  held.Natural(),
		column:   columnOf(held),
	}
	m.made[held] = h
	m.settle(h)
	if held.Surrendered {
		return h
	}
	h.drawing = h
	if held.Cards == 2 && m.Rules.Charlie == 0 {
		h.drawing = m.of(blackjack.Holding{Total: held.Total, Cards: 3})
	}
	for value := 1; value <= 10; value++ {
		h.next[value] = m.of(held.Draw(value))
		if held.Cards >= 2 {
			m.decide(h, value)
		}
	}
	return h
}

func (m handMaker) settle(h *hand) {
	for points := 16; points <= 22; points++ {
		dealer := blackjack.Holding{Total: blackjack.Total{Hard: points}, Cards: 3}
		h.tenths[columnOf(dealer)] = int8(m.Rules.NetTenths(h.held, dealer))
	}
	natural := blackjack.Hold(1, 10)
	h.tenths[columnOf(natural)] = int8(m.Rules.NetTenths(h.held, natural))
	h.standing = h
	if h.contests {
		// All totals under 17 fare alike.
		h.standing = m.of(blackjack.Holding{Total: blackjack.Total{Hard: max(h.held.Total.Points(), 16)}, Cards: 3})
	}
}

func (m handMaker) decide(h *hand, up int) {
	choices := m.Rules.Choices(h.held, up)
	h.choices[up] = choices
	switch book := m.Playbook; {
	case !choices.Any():
	case len(book) > 0 && h.chosen(book[0].Chart, up) == h.chosen(book[len(book)-1].Chart, up):
		// A move is made over one range of counts, so two pages that agree stand for all those between them.
		h.own[up] = h.chosen(book[0].Chart, up)
	default:
		h.own[up] = varies
		h.byCount[up] = book.ladder(func(page Page) move { return h.chosen(page.Chart, up) })
	}
	if choices.Surrender {
		h.givenUp = m.of(blackjack.Holding{Cards: 2, Surrendered: true})
	}
	for splits := 1; choices.Split && splits < m.Rules.Hands; splits++ {
		half := h.held.Split()
		half.Splits = splits
		h.halves[splits] = m.of(half)
	}
}
