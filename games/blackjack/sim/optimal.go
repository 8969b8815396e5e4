package sim

import (
	"context"
	"math"

	"croupier/games/blackjack/count"
	"croupier/games/simulate"
)

const (
	// topStep pools the counts above it, which are too rare to measure one by one.
	topStep = 8
	// A pilot run is long enough to tell the common counts' edges apart, and no longer than is useful.
	fewestPilotRounds = 20_000_000
	mostPilotRounds   = 200_000_000
)

// OptimalRamp returns the ramp with the best SCORE between two bets. It measures each count's edge and variance on
// a pilot run, whose cards are not those of the plan, so that the plan's own run is a fair test of the ramp.
func OptimalRamp(ctx context.Context, config Config, least, most int, plan simulate.Plan) count.Ramp {
	plan.Seed = ^plan.Seed
	plan.Rounds = min(max(plan.Rounds, fewestPilotRounds), mostPilotRounds)
	plan.Progress = nil
	config.Ramp = count.Ramp{1}
	var steps stepResults
	for at, bucket := range Run(ctx, config, plan).Buckets {
		if step := TrueCount(at); config.Bet(step) > 0 {
			pooled := &steps[min(max(step, 0), topStep)]
			pooled.Net += bucket.Net
			pooled.Squares += bucket.Squares
		}
	}
	return steps.bestRamp(least, most)
}

// stepResults holds a bucket for each entry of a ramp.
type stepResults [topStep + 1]simulate.Bucket

// bestRamp tries every scale of bets in proportion to edge over variance.
func (s *stepResults) bestRamp(least, most int) count.Ramp {
	// A scale is a bankroll for Kelly bets. Past the last, an edge of a hundredth of a percent calls for the top bet.
	const growth, lastScale = 1.01, 1e4
	best := s.ramp(0, least, most)
	for scale := 1.0; scale < lastScale*float64(most); scale *= growth {
		if ramp := s.ramp(scale, least, most); s.merit(ramp) > s.merit(best) {
			best = ramp
		}
	}
	for len(best) > 1 && best[len(best)-1] == best[len(best)-2] {
		best = best[:len(best)-1]
	}
	return best
}

// ramp never bets less at a higher count, which only the noise of a rare one could call for.
func (s *stepResults) ramp(scale float64, least, most int) (ramp count.Ramp) {
	bet := least
	for _, bucket := range s {
		kelly := scale * simulate.Unit * float64(bucket.Net) / float64(max(bucket.Squares, 1))
		bet = max(bet, int(math.Round(min(kelly, float64(most)))))
		ramp = append(ramp, bet)
	}
	return ramp
}

// merit is in proportion to the win over its deviation, whose square is SCORE.
func (s *stepResults) merit(ramp count.Ramp) float64 {
	var win, squares float64
	for at, bucket := range s {
		bet := float64(ramp[at])
		win += bet * float64(bucket.Net)
		squares += bet * bet * float64(bucket.Squares)
	}
	return win / math.Sqrt(max(squares, 1))
}
