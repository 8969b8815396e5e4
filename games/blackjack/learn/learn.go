// Package learn finds a blackjack strategy by Q-learning. The learner is told the legal moves and what
// each hand won, and nothing about how to play.
package learn

import (
	"context"
	"math"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/games/simulate"
)

// DefaultHands is enough to come within a few hundredths of a percentage point of basic strategy.
const DefaultHands = 30_000_000

// Config is what to learn. The rules must be valid.
type Config struct {
	Rules blackjack.Rules
	Hands int64
	Seed  uint64
	// Progress, if set, is told the hands played so far.
	Progress func(done int64)
}

// Point is the exact value of the learner's chart after some hands. The learner never sees it.
type Point struct {
	Hands int64
	EV    float64
}

// Result is what was learned.
type Result struct {
	Chart *strategy.Chart
	// Curve ends with the value of Chart.
	Curve []Point
}

// Run learns from hands dealt off the top of a new shoe. If the context ends it returns what it has so far.
func Run(ctx context.Context, config Config) Result {
	const firstPoint, pointsPerDecade, batch = 1000, 3, 1 << 16
	l := &learner{rules: config.Rules}
	l.deck.Reset(config.Rules.Decks, simulate.Stream(config.Seed, 0), func(card cards.Card) cards.Card { return cards.Card(card.Value()) })
	var result Result
	for done, point := int64(0), 0.0; done < config.Hands && (done == 0 || ctx.Err() == nil); point++ {
		goal := min(config.Hands, int64(math.Round(firstPoint*math.Pow(10, point/pointsPerDecade))))
		for done < goal && (done == 0 || ctx.Err() == nil) {
			for end := min(goal, done+batch); done < end; done++ {
				l.playHand()
			}
			if config.Progress != nil {
				config.Progress(done)
			}
		}
		result.Chart = l.chart()
		result.Curve = append(result.Curve, Point{done, exact.ChartEV(config.Rules, result.Chart)})
	}
	return result
}
