package coach

import (
	"math"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

// Cause is why the best move is not the chart's.
type Cause struct {
	// Value is the card whose share of the unseen cards matters most, or 0 when the hand's own cards would
	// call for the move even from a new shoe.
	Value int
	// Share is that card's share of the unseen cards, and Usual its share of a new shoe.
	Share, Usual float64
}

// Why finds the card value which, put back to its usual share, does most to undo the best move's lead.
func Why(situation blackjack.Situation, best, basic games.Move) Cause {
	lead := func(unseen cards.Counts) float64 {
		trial := situation
		trial.Unseen = unseen
		trial.Legal = []games.Move{best, basic}
		values, err := exact.Analyze(trial)
		if err != nil {
			return math.Inf(1)
		}
		return values.Of(best) - values.Of(basic)
	}
	full := cards.FullShoe(situation.Rules.Decks)
	if fresh, ok := blackjack.NewSituation(situation.Rules, full, situation.Hand, situation.Up); ok && lead(fresh.Unseen) > 0 {
		return Cause{}
	}
	var cause Cause
	unseen := float64(situation.Unseen.Total())
	smallest := math.Inf(1)
	for i, n := range situation.Unseen {
		usual := float64(full[i]) / float64(full.Total())
		trial := situation.Unseen
		trial[i] = int(math.Round((unseen - float64(n)) * usual / (1 - usual)))
		if trial[i] == n {
			continue
		}
		if remaining := lead(trial); remaining < smallest {
			smallest = remaining
			cause = Cause{Value: i + 1, Share: float64(n) / unseen, Usual: usual}
		}
	}
	return cause
}
