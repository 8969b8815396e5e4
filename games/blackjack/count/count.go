// Package count has the Hi-Lo and Omega II card counts, their bet ramp and the Hi-Lo index plays.
package count

import "croupier/games/cards"

// System is a balanced count.
type System struct {
	// Tags is indexed like cards.Counts: aces first, tens last.
	Tags [10]int
	// Level divides the true count before it is looked up in a ramp.
	Level int
}

// HiLo returns the Hi-Lo count.
func HiLo() System { return System{Tags: [10]int{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}, Level: 1} }

// OmegaII returns the Omega II count.
func OmegaII() System { return System{Tags: [10]int{0, 1, 1, 2, 2, 2, 1, 0, -1, -2}, Level: 2} }

// Running returns the running count of the cards seen.
func (s System) Running(seen cards.Counts) int {
	running := 0
	for i, n := range seen {
		running += s.Tags[i] * n
	}
	return running
}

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

// Units returns the bet at a true count.
func (r Ramp) Units(trueCount float64) int { return r[min(max(int(trueCount), 0), len(r)-1)] }

// Variance is about the variance of a round of blackjack, in squared initial bets.
const Variance = 1.33
