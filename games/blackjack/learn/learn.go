// Package learn finds a blackjack strategy by Q-learning, with a table or a neural network. The learner is told the
// legal moves and what each hand won, and nothing about how to play.
package learn

import (
	"context"
	"math"

	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/selfplay"
)

// DefaultHands is enough for either learner to come within a few hundredths of a percentage point of basic strategy.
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

// Run fills a table from hands dealt off the top of a new shoe. If the context ends it returns what it has so far.
func Run(ctx context.Context, config Config) Result {
	const batch = 1 << 16
	game := selfplay.OffTheTop(config.Rules, config.Seed)
	table := &selfplay.Table{}
	playBatch := func(_, most int64) int64 {
		hands := min(most, batch)
		for range hands {
			game.Play(table)
		}
		return hands
	}
	return train(ctx, config, playBatch, func() *strategy.Chart { return game.Chart(table) })
}

// train plays batches until the hands are done or the context ends, and values the chart now and then.
// A batch is told the hands done and the most that it may play, and returns how many it did.
func train(ctx context.Context, config Config, playBatch func(done, most int64) int64, chart func() *strategy.Chart) Result {
	const firstPoint, pointsPerDecade = 1000, 3
	var result Result
	var done int64
	// The first batch is played whatever the context says, so that there is always a chart.
	goesOn := func() bool { return done < config.Hands && (done == 0 || ctx.Err() == nil) }
	for point := 0.0; goesOn(); point++ {
		goal := min(config.Hands, int64(math.Round(firstPoint*math.Pow(10, point/pointsPerDecade))))
		for {
			done += playBatch(done, goal-done)
			if config.Progress != nil {
				config.Progress(done)
			}
			if done == goal || !goesOn() {
				break
			}
		}
		result.Chart = chart()
		result.Curve = append(result.Curve, Point{Hands: done, EV: exact.ChartEV(config.Rules, result.Chart)})
	}
	return result
}
