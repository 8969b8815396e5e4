package luck

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// FewestRounds is the shortest Tally that is placed.
	FewestRounds = 20
	// fewestEven is how many equal bets on a coin a Tally's rounds must be as smooth as. One bet that dwarfs the
	// rest, or a few long shots, follow no curve.
	fewestEven = 8
	// Rarest is the smallest chance that a Tally's curve is good for.
	Rarest = 0.001
)

// Tally sums the luck of rounds whose bets may all differ.
type Tally struct {
	Rounds int `json:"rounds"`
	// Luck is the chips won beyond what the bets win on average.
	Luck float64 `json:"luck"`
	// Variance, Third and Fourth sum the Moments of the rounds.
	Variance float64 `json:"variance"`
	Third    float64 `json:"third,omitempty"`
	Fourth   float64 `json:"fourth"`
}

// Plus adds a round that won so many chips, and whose bets had some moments.
func (t Tally) Plus(net float64, bets Moments) Tally {
	return Tally{
		Rounds:   t.Rounds + 1,
		Luck:     t.Luck + net - bets.Mean,
		Variance: t.Variance + bets.Variance,
		Third:    t.Third + bets.Third,
		Fourth:   t.Fourth + bets.Fourth,
	}
}

// AsBad returns about how often the same bets have this luck or worse. It reports false if they are too few to tell.
//
// The curve is the gamma distribution with the tally's variance and skew, in the form of Wilson and Hilferty.
func (t Tally) AsBad() (chance float64, known bool) {
	if t.Rounds < FewestRounds || t.Variance*t.Variance <= fewestEven*t.Fourth {
		return 0, false
	}
	deviation := math.Sqrt(t.Variance)
	score, skew := t.Luck/deviation, t.Third/(t.Variance*deviation)
	root := math.Cbrt(max(0, 1+skew*score/2))
	return distuv.UnitNormal.CDF(3*score/(root*root+root+1) + skew/6), true
}
