package strategy

import (
	"strconv"

	"croupier/games/blackjack"
)

// Kind is a section of a chart.
type Kind int

// The sections, in their usual order.
const (
	Hard Kind = iota
	Soft
	Pair
)

// Hand names a row of a chart.
type Hand struct {
	Kind Kind
	// Value is the points, or for a pair the value of one card.
	Value int
}

// HandOf returns the row of a total.
func HandOf(total blackjack.Total) Hand {
	if total.Soft() {
		return Hand{Kind: Soft, Value: total.Points()}
	}
	return Hand{Kind: Hard, Value: total.Points()}
}

// AsPair returns the pair that has a row's total, if there is one.
func (h Hand) AsPair() (pair Hand, exists bool) {
	if h.Kind == Soft {
		return Hand{Kind: Pair, Value: 1}, h.Value == 12
	}
	return Hand{Kind: Pair, Value: h.Value / 2}, h.Kind == Hard && h.Value%2 == 0
}

// String returns "hard 16", "soft 19" or "10,10".
func (h Hand) String() string {
	switch h.Kind {
	case Hard:
		return "hard " + strconv.Itoa(h.Value)
	case Soft:
		return "soft " + strconv.Itoa(h.Value)
	default:
		return nameValue(h.Value) + "," + nameValue(h.Value)
	}
}

// nameValue writes a card's value as "A" or "2" to "10".
func nameValue(value int) string {
	if value == 1 {
		return "A"
	}
	return strconv.Itoa(value)
}

// Of returns the row that a hand names.
func (c *Chart) Of(h Hand) *Row {
	switch h.Kind {
	case Hard:
		return &c.Hard[h.Value]
	case Soft:
		return &c.Soft[h.Value]
	default:
		return &c.Pairs[h.Value]
	}
}
