// Package count has the card counts, their bet ramps and their index plays.
package count

import (
	"math"

	"croupier/games/cards"
)

// True returns the running count for each deck of unseen cards, or 0 with none unseen.
func True(running, unseen int) float64 {
	if unseen == 0 {
		return 0
	}
	return float64(running*cards.DeckSize) / float64(unseen)
}

// Ramp gives the bet in units for a true count below 1, below 2, and so on. The last entry has no bound.
type Ramp []int

// DefaultRamp spreads from 1 to 12 units.
func DefaultRamp() Ramp { return Ramp{1, 2, 4, 8, 8, 12} }

// GradedRamp goes from one bet to another in proportion to the edge, which starts at a true count of 1.
// It reaches the top at 5.
func GradedRamp(least, most int) Ramp {
	const top = 5
	ramp := Ramp{least}
	for step := 1.0; step <= top; step++ {
		share := (step - 0.5) / (top - 0.5)
		ramp = append(ramp, least+int(math.Round(share*float64(most-least))))
	}
	return ramp
}

// Units returns the bet at a true count, or for any system at a step.
func (r Ramp) Units(trueCount float64) int { return r[min(max(int(trueCount), 0), len(r)-1)] }

// Variance is about the variance of a round of blackjack, in squared initial bets.
const Variance = 1.33
