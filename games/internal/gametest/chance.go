package gametest

import (
	"math"
	"testing"
)

// ExpectByChance makes a chi-square test, which counts fail by being too far from what is expected or too close.
func ExpectByChance(tb testing.TB, counts []int, expected func(cell int) float64, freedom float64) {
	tb.Helper()
	statistic := 0.0
	for cell, n := range counts {
		statistic += math.Pow(float64(n)-expected(cell), 2) / expected(cell)
	}
	if z := (statistic - freedom) / math.Sqrt(2*freedom); math.Abs(z) > 4 {
		tb.Errorf("chi-square %.0f on %.0f degrees of freedom", statistic, freedom)
	}
}
