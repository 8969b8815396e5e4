// Package handgraph works out beforehand all that blackjack.Rules say of every hand, so that the simulator and the
// learners play a round by following pointers.
package handgraph

import (
	"maps"
	"slices"

	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

// Hand stands for all the holdings that fare alike, whether the player's or the dealer's.
type Hand[Notes any] struct {
	// Next is indexed by the value of the card drawn.
	Next [11]*Hand[Notes]
	// Moves is indexed by the upcard.
	Moves [11]MoveSet
	// Contests says that the dealer must draw against it, and Draws that a dealer who holds it would.
	Contests, Draws, Natural bool
	// Column is a dealer's hand's place in Tenths, which are what a player's wins.
	Column uint8
	Tenths [columns]int8
	// Notes are for the graph's user to fill in.
	Notes Notes

	Held blackjack.Holding
	// Halves is a pair's first card alone, by how many times the player has split. GivenUp is the hand surrendered.
	Halves  [blackjack.MaxHands]*Hand[Notes]
	GivenUp *Hand[Notes]
	// Standing is a hand that fares the same if no more is drawn, and Drawing one that does if more is.
	Standing, Drawing *Hand[Notes]
	choices           [11]blackjack.Choices
}

// A dealer's hand has a column for each total from 16 or less to a bust, and then one for a blackjack.
const columns = 8

func columnOf(dealer blackjack.Holding) uint8 {
	if dealer.Natural() {
		return columns - 1
	}
	return uint8(min(max(dealer.Total.Points(), 16), 22) - 16)
}

// ByChart returns the hand's move against an upcard. A finished hand stands.
func (h *Hand[Notes]) ByChart(chart *strategy.Chart, up int) Move {
	if choices := h.choices[up]; choices.Any() {
		return Move(slices.Index(Names[:], chart.Square(h.Held, up, choices).Move(choices)))
	}
	return Stand
}

// Compile returns the hand that has no cards yet, and in no order all the hands that valid rules can lead to.
func Compile[Notes any](rules blackjack.Rules) (empty *Hand[Notes], all []*Hand[Notes]) {
	m := maker[Notes]{rules, map[blackjack.Holding]*Hand[Notes]{}}
	empty = m.of(blackjack.Holding{})
	return empty, slices.Collect(maps.Values(m.made))
}

type maker[Notes any] struct {
	rules blackjack.Rules
	made  map[blackjack.Holding]*Hand[Notes]
}

// simplest forgets what no longer matters about a holding.
func (m maker[Notes]) simplest(held blackjack.Holding) blackjack.Holding {
	held.Total.Ace = held.Total.Soft()
	switch {
	case held.Total.Hard > 21:
		return hard(22)
	case held.Cards > 2:
		return blackjack.Holding{Total: held.Total, Cards: min(held.Cards, max(3, m.rules.Charlie))}
	default:
		return held
	}
}

// hard returns a holding that has nothing special about it but its points.
func hard(points int) blackjack.Holding {
	return blackjack.Holding{Total: blackjack.Total{Hard: points}, Cards: 3}
}

// of returns a holding's hand, and makes all that can come of it.
func (m maker[Notes]) of(held blackjack.Holding) *Hand[Notes] {
	held = m.simplest(held)
	if known := m.made[held]; known != nil {
		return known
	}
	h := &Hand[Notes]{
		Held:     held,
		Contests: m.rules.Contests(held),
		Draws:    m.rules.DealerHits(held.Total),
		Natural:  held.Natural(),
		Column:   columnOf(held),
	}
	m.made[held] = h
	m.settle(h)
	if held.Surrendered {
		return h
	}
	h.Drawing = h
	if held.Cards == 2 && m.rules.Charlie == 0 {
		h.Drawing = m.of(blackjack.Holding{Total: held.Total, Cards: 3})
	}
	for value := 1; value <= 10; value++ {
		h.Next[value] = m.of(held.Draw(value))
		if held.Cards >= 2 {
			m.offerMoves(h, value)
		}
	}
	return h
}

func (m maker[Notes]) settle(h *Hand[Notes]) {
	for points := 16; points <= 22; points++ {
		h.Tenths[columnOf(hard(points))] = int8(m.rules.NetTenths(h.Held, hard(points)))
	}
	natural := blackjack.Hold(1, 10)
	h.Tenths[columnOf(natural)] = int8(m.rules.NetTenths(h.Held, natural))
	h.Standing = h
	if h.Contests {
		// All totals under 17 fare alike.
		h.Standing = m.of(hard(max(h.Held.Total.Points(), 16)))
	}
}

func (m maker[Notes]) offerMoves(h *Hand[Notes], up int) {
	choices := m.rules.Choices(h.Held, up)
	h.choices[up] = choices
	h.Moves[up] = movesOf(choices)
	if choices.Surrender {
		h.GivenUp = m.of(blackjack.Holding{Cards: 2, Surrendered: true})
	}
	for splits := 1; choices.Split && splits < m.rules.Hands; splits++ {
		half := h.Held.Split()
		half.Splits = splits
		h.Halves[splits] = m.of(half)
	}
}
