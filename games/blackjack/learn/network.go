package learn

import (
	"context"
	"math"

	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
	"croupier/games/internal/selfplay"
)

// NetworkResult is what the network learned. Its chart, and each of those on its curve, is for a count of zero.
type NetworkResult struct {
	Result
	// Plays are where the Hi-Lo true count changes its move. They have no Gain.
	Plays []count.Play
	// Insurance is the count from which it insures. It is infinite if there is none.
	Insurance float64
}

// RunNetwork trains a neural network that sees the hand, the upcard and the Hi-Lo true count, on shoes dealt to the
// cut card. If the context ends it returns what it has so far.
func RunNetwork(ctx context.Context, config Config) NetworkResult {
	game := selfplay.ThroughShoes(config.Rules, config.Seed)
	network := selfplay.NewNetwork(game, config.Seed)
	playBatch := func(done, most int64) int64 {
		hands := min(most, batchSize(done))
		for range hands {
			game.Play(network)
		}
		network.Update(learningRate(done, config.Hands))
		return hands
	}
	result := train(ctx, config, playBatch, func() *strategy.Chart { return game.Chart(network) })
	return NetworkResult{Result: result, Plays: game.Plays(network), Insurance: selfplay.Insurance(network)}
}

// batchSize grows, because a rough idea needs many steps and a close decision needs many hands.
func batchSize(done int64) int64 { return 64 + int64(4*math.Sqrt(float64(done))) }

// learningRate falls to nothing, evenly over the steps, so that the last ones settle the close decisions.
func learningRate(done, all int64) float64 {
	const first = 0.01
	return first * (1 - math.Sqrt(float64(done)/float64(all)))
}
