package odds

import "math"

// Kelly returns the stake that makes a bankroll grow fastest, or 0 when there is no edge.
func Kelly(bankroll, edge, variance float64) float64 {
	return bankroll * math.Min(1, math.Max(0, edge)/variance)
}

// RiskOfRuin returns the chance of ever losing a bankroll, given the mean and variance of a round.
func RiskOfRuin(bankroll, ev, variance float64) float64 {
	if ev <= 0 {
		return 1
	}
	return math.Exp(-2 * ev * bankroll / variance)
}
