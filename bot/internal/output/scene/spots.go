package scene

import (
	"cmp"
	"slices"

	"croupier/games"
)

// Spot is something to bet on that has a place on the table.
type Spot struct {
	// ID is known only inside the transaction.
	ID     games.Spot `json:"-"`
	Name   string     `json:"name"`
	Colour Colour     `json:"colour"`
	Pays   string     `json:"pays,omitempty"`
	// Staked is what everyone has on it.
	Staked games.Chips `json:"staked,omitempty"`
	Won    bool        `json:"won,omitempty"`
	// Side marks a long shot, which is drawn smaller.
	Side bool `json:"side,omitempty"`
}

// SpotTotals returns what everyone in a result had on each spot and what it paid them, the largest first. It is empty
// for a tournament that does not list all its entrants.
func (t *Table) SpotTotals() (totals []Hand) {
	switch {
	case t.Crowd != nil:
		return t.Crowd.Totals
	case t.Tournament != nil && t.Tournament.Unlisted > 0:
		return nil
	}
	for _, seat := range t.Seats {
		for _, hand := range seat.Hands {
			if at := slices.IndexFunc(totals, func(total Hand) bool { return total.Spot == hand.Spot }); at >= 0 {
				totals[at].Stake += hand.Stake
				totals[at].Net += hand.Net
			} else if hand.Spot != "" {
				totals = append(totals, hand)
			}
		}
	}
	slices.SortStableFunc(totals, func(a, b Hand) int { return cmp.Compare(b.Stake, a.Stake) })
	return totals
}

// RoadColumns and RoadRows are the size of a Road.
const (
	RoadColumns = 20
	RoadRows    = 6
)

// Road is the latest columns of a shoe's results.
type Road struct {
	Marks []Mark `json:"marks,omitempty"`
	// Tally counts the wins of the whole shoe.
	Tally string `json:"tally,omitempty"`
}

// Mark is one win on a Road.
type Mark struct {
	Column  int    `json:"x"`
	Row     int    `json:"y"`
	Colour  Colour `json:"c"`
	Initial string `json:"i"`
	Ties    int    `json:"t,omitempty"`
	// RedDot and BlueDot mark something more that each side had, such as a pair.
	RedDot  bool `json:"r,omitempty"`
	BlueDot bool `json:"b,omitempty"`
}

// Colour marks a side.
type Colour string

// The colours.
const (
	Red   Colour = "red"
	Blue  Colour = "blue"
	Green Colour = "green"
)
