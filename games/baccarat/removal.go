package baccarat

import (
	"math"

	"croupier/games"
)

// rounding is the most by which two workings of one EV differ.
const rounding = 1e-14

// Removal is how a bet's EV moves as cards leave a new shoe.
type Removal struct {
	EV float64
	// Effects are what one card's leaving adds to that, for an ace, a two and so on to any card that is worth nothing.
	Effects [10]float64
	// Nearest is the shortest Drain that makes the EV positive. If none does, it is the one that comes closest.
	Nearest Drain
}

// Drain is some cards of one value leaving a new shoe, and no others.
type Drain struct {
	// Place is that of the value in Effects.
	Place, Gone int
	EV          float64
}

// Removal works out the effects of removal on a spot.
func (r Rules) Removal(decks int, spot games.Spot) Removal {
	drain := func(place, gone int) Drain {
		// A new shoe keeps enough cards, whichever value it loses.
		odds, _ := Enumerate(FullShoe(decks).without(place, gone))
		return Drain{Place: place, Gone: gone, EV: r.EV(odds, spot)}
	}
	removal := Removal{Nearest: drain(0, 0)}
	removal.EV = removal.Nearest.EV
	for place := range removal.Effects {
		if effect := drain(place, 1).EV - removal.EV; math.Abs(effect) > rounding {
			removal.Effects[place] = effect
		}
		for gone := 1; gone <= 4*decks*ranksAt(place); gone++ {
			found := drain(place, gone)
			if found.beats(removal.Nearest) {
				removal.Nearest = found
			}
			if found.EV > 0 {
				break
			}
		}
	}
	return removal
}

func (d Drain) beats(other Drain) bool {
	if d.EV > 0 && other.EV > 0 && d.Gone != other.Gone {
		return d.Gone < other.Gone
	}
	return d.EV > other.EV+rounding
}

// ranksAt returns how many ranks share a place in Effects.
func ranksAt(place int) int {
	if place == len(Removal{}.Effects)-1 {
		return len(Ranks{}) - place
	}
	return 1
}

// without takes cards out, in turn from each rank that shares a place in Effects.
func (shoe Ranks) without(place, gone int) Ranks {
	for i := range gone {
		shoe[place+i%ranksAt(place)]--
	}
	return shoe
}
