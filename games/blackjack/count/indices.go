package count

import (
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

// InsuranceIndex is the Hi-Lo true count from which insurance is worth taking.
const InsuranceIndex = 3

// index is a play to make at or above a true count, and not below it.
type index struct{ hand, up, from int }

var (
	standIndices = []index{
		{16, 10, 0}, {15, 10, 4}, {16, 9, 5}, {12, 2, 3}, {12, 3, 2},
		{12, 4, 0}, {12, 5, -2}, {12, 6, -1}, {13, 2, -1}, {13, 3, -2},
	}
	doubleIndices    = []index{{10, 10, 4}, {10, 1, 4}, {11, 1, 1}, {9, 2, 1}, {9, 7, 3}}
	surrenderIndices = []index{{14, 10, 3}, {15, 10, 0}, {15, 9, 2}, {15, 1, 1}}
	splitIndices     = []index{{10, 5, 5}, {10, 6, 4}}
)

// Deviate returns a chart with the Hi-Lo index plays for a true count, rounded down, applied to basic.
// The indices are those for several decks and a dealer who stands on soft 17. For any others, see exact.Indices.
func Deviate(basic *strategy.Chart, rules blackjack.Rules, trueCount int) *strategy.Chart {
	chart := *basic
	for _, play := range standIndices {
		chart.Hard[play.hand][play.up].Stand = trueCount >= play.from
	}
	for _, play := range doubleIndices {
		chart.Hard[play.hand][play.up].Double = trueCount >= play.from
	}
	for _, play := range surrenderIndices {
		chart.Hard[play.hand][play.up].Surrender = rules.LateSurrender && trueCount >= play.from
	}
	for _, play := range splitIndices {
		chart.Pairs[play.hand][play.up].Split = trueCount >= play.from
	}
	chart.FillPairs()
	return &chart
}
