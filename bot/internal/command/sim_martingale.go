package command

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"croupier/bot/internal/picture"
	"croupier/bot/internal/view"
	"croupier/games/simulate"
)

// runFigures spread each run's result over its planned rounds. Mean is a whole run's, in chips.
type runFigures struct {
	simFigures
	Runs  int64   `json:"runs"`
	Bust  float64 `json:"bust"`
	Ahead float64 `json:"ahead"`
	Mean  float64 `json:"mean"`
}

func simMartingale(c *Call) error {
	martingale, martingaleErr := c.takeMartingale()
	plan, err := c.takePlan("runs", 100_000, c.roundLimit()/int64(max(martingale.Rounds, 1)))
	if err := cmp.Or(martingaleErr, err); err != nil {
		return err
	}
	plan.Block = 1 << 10
	return c.later(func(ctx context.Context, r *report) error {
		player := simulate.Martingale{Martingale: martingale.withChances()}
		result := simulate.Run(ctx, plan, func() simulate.Player { return new(player) })
		t, runs := trial{Plan: plan, base: player.Base}, float64(result.Rounds)
		data := runFigures{simFigures: t.figures(result), Runs: result.Rounds, Bust: float64(result.Marked) / runs, Mean: t.chips(result.Net) / runs}
		var bars []picture.Point
		for at, bucket := range result.Buckets {
			bars = append(bars, picture.Point{X: player.Ending(at) * float64(player.Base), Y: float64(bucket.Rounds) / runs})
			if player.Ending(at) > 0 {
				data.Ahead += float64(bucket.Rounds) / runs
			}
		}
		describeMartingale(r, player.Martingale)
		r.Say("sim.runs", result.Rounds, strconv.FormatUint(plan.Seed, 10), result.Marked)
		r.Say("martingale.answer", view.Percent(data.Bust), view.Percent(data.Ahead), view.Signed(data.Mean, 2))
		r.Say("sim.spread", z95*data.StdErr*float64(player.Base), data.SD*float64(player.Base))
		if fate, err := player.Solve(); err == nil {
			r.Say("sim.exact-runs", view.Percent(fate.Bust), view.Percent(fate.Ahead), view.Signed(fate.EV, 2))
		}
		if r.wantsPicture {
			r.Say("sim.endings")
			r.draw(picture.Plot{Bars: bars, Percent: true}.PNG)
		}
		perRun := float64(player.Rounds)
		data.Rounds, data.EV, data.StdErr, data.SD = int64(player.Rounds), data.EV/perRun, data.StdErr/perRun, data.SD/math.Sqrt(perRun)
		return figures(r, data)
	})
}
