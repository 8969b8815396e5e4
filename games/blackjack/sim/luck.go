package sim

import (
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/internal/simtable"
	"croupier/games/luck"
	"croupier/games/simulate"
)

// SpreadRounds is how many rounds Spread plays.
const SpreadRounds = 10_000_000

// Spread returns what a bet of one chip wins by basic strategy. It is simulated, always from the same seed, and then
// tilted to the exact EV, whose error would otherwise grow with every round of a session.
func Spread(rules blackjack.Rules) luck.Spread {
	player := simtable.Compile(Config{Rules: rules, Strategy: Basic}.setup()).NewPlayer()
	player.Start(simulate.Stream(0, 0))
	most := int64(rules.Hands) * simulate.Unit
	if rules.DoubleAfterSplit {
		most *= 2
	}
	seen := make([]float64, 2*most+1)
	var tally simulate.Tally
	for range SpreadRounds {
		before := tally.Net
		player.Play(1, &tally)
		seen[most+tally.Net-before]++
	}

	counts := map[games.Chips]float64{}
	for at, count := range seen {
		net := games.Chips(int64(at)-most) * games.Chip / simulate.Unit
		// Splits and doubles can make any whole number of bets, though the largest may be too rare to have come up.
		if net%games.Chip == 0 {
			count = max(count, 0.5)
		}
		counts[net] = count
	}
	return luck.SpreadOf(counts).WithMean(exact.BasicStrategy(rules).EV)
}
