package simulator

import (
	"context"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/sim"
	"croupier/games/simulate"
)

type comparisonFigures struct {
	Rounds     int64                               `json:"rounds"`
	Strategies map[sim.Strategy]simulation.Figures `json:"strategies"`
}

// compare runs every strategy on the same seed.
func (s *simulated) compare(ctx context.Context, r *command.Report) error {
	trial := &s.trial
	figures := comparisonFigures{Rounds: trial.Rounds, Strategies: map[sim.Strategy]simulation.Figures{}}
	trial.SayRounds(r, trial.Rounds)
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: r.Lang.Say("report.strategies")}, r.Lang.Say("sim.columns"))
	var rows []scene.Row
	var results []*simulate.Result
	for at, strategy := range sim.Strategies() {
		result := s.runAmong(ctx, strategy, at)
		results = append(results, result)
		own := trial.Figures(result)
		figures.Strategies[strategy] = own
		figures.Rounds = min(figures.Rounds, own.Rounds)
		rows = append(rows, s.sayStrategy(r, at, own, trial.Chips(result.Net)))
	}
	r.Tabulate(rows...)
	r.Say("sim.why-random")
	r.Say("sim.why-omega2")
	simulation.DrawCurves(r, s.curves(results)...)
	return command.Figures(r, figures)
}

// sayStrategy gives the chat its line on the nth strategy, and returns the page's row.
func (s *simulated) sayStrategy(r *command.Report, nth int, run simulation.Figures, profit float64) scene.Row {
	name, ev := string(sim.Strategies()[nth]), format.Edge(run.EV, 2)
	details := []text.Arg{
		text.Fixed("margin", 100*simulation.Z95*run.StdErr, 2),
		text.Var("roi", format.Edge(run.ROI, 2)),
		text.Var("profit", text.Gain(profit)),
	}
	r.Tell(picture.Swatch(nth) + " " + r.Lang.Say("sim.row", append(details, text.Var("strategy", name), text.Var("ev", ev))...))
	row := scene.Row{Name: name, Value: r.Lang.Figure(ev), Gain: format.Round(profit), Notes: []string{r.Lang.Say("report.strategy", details...)}}
	if run.Rounds < s.trial.Rounds {
		stopped := r.Lang.Say("sim.stopped", text.Count(run.Rounds))
		r.Tell(format.Indent + stopped)
		row.Notes = append(row.Notes, stopped)
	}
	return row
}

// runAmong runs one strategy, after so many others.
func (s *simulated) runAmong(ctx context.Context, strategy sim.Strategy, before int) *simulate.Result {
	config, plan := s.config, s.trial.Plan
	config.Strategy = strategy
	if s.progress != nil {
		plan.Progress = func(done int64) { s.progress(int64(before)*plan.Rounds + done) }
	}
	return sim.Run(ctx, config, plan)
}

func hopeless(strategy sim.Strategy) bool { return strategy == sim.Random || strategy == sim.Dealer }

// curves has the hopeless strategies leave by the bottom of the chart, or they would flatten all the others.
func (s *simulated) curves(results []*simulate.Result) []picture.Line {
	trough := math.Inf(1)
	for at, strategy := range sim.Strategies() {
		if !hopeless(strategy) {
			trough = min(trough, s.trial.Chips(results[at].Trough))
		}
	}
	floor := float64(s.trial.Bankroll) + 2*trough - float64(s.trial.Base)
	var curves []picture.Line
	for at, strategy := range sim.Strategies() {
		curve := s.trial.Curve(results[at])
		curve.Name = string(strategy)
		if hopeless(strategy) {
			curve.Points = above(curve.Points, floor)
		}
		curves = append(curves, curve)
	}
	return curves
}

// above cuts a line where it first falls to a floor.
func above(line []picture.Point, floor float64) []picture.Point {
	for at := 1; at < len(line); at++ {
		if from, to := line[at-1], line[at]; to.Y < floor {
			crossing := from.X + (to.X-from.X)*(from.Y-floor)/(from.Y-to.Y)
			return append(line[:at], picture.Point{X: crossing, Y: floor})
		}
	}
	return line
}
