package odds

import (
	"cmp"
	"context"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/games/odds"
	"croupier/games/simulate"
)

const (
	defaultRuns = 100_000
	// runsInBlock is small, because each run is many rounds and a simulation stops only between blocks.
	runsInBlock = 1 << 10
)

type simulatedMartingale struct {
	martingale
	// runs has one round for each whole run of the martingale.
	runs simulation.Effort
}

func (m *simulatedMartingale) Args(env command.Env) arg.List {
	return append(m.martingale.Args(env), m.runs.Args(env, "runs", defaultRuns, simulation.ChatRounds)...)
}

func (m *simulatedMartingale) Run(c *command.Call) (command.Outcome, error) {
	m.runs.Block = runsInBlock
	return c.MuchLater(m.report), cmp.Or(m.check(), m.runs.Settle(c, m.Rounds))
}

// runFigures spread each run's result over its planned rounds. Mean is a whole run's, in chips.
type runFigures struct {
	simulation.Figures
	Runs  int64   `json:"runs"`
	Bust  float64 `json:"bust"`
	Ahead float64 `json:"ahead"`
	Mean  float64 `json:"mean"`
}

func (m *simulatedMartingale) report(ctx context.Context, r *command.Report) error {
	m.findChances()
	player := simulate.Martingale{Martingale: m.Martingale}
	result := simulate.Run(ctx, m.runs.Plan, func() simulate.Player { return new(player) })
	trial := simulation.Trial{Effort: m.runs, Base: m.Base}
	runs, base := float64(result.Rounds), float64(m.Base)
	figures := runFigures{
		Figures: trial.Figures(result),
		Runs:    result.Rounds,
		Bust:    float64(result.Marked) / runs,
		Mean:    trial.Chips(result.Net) / runs,
	}
	var endings []picture.Point
	for at, bucket := range result.Buckets {
		share := float64(bucket.Rounds) / runs
		endings = append(endings, picture.Point{X: player.Ending(at) * base, Y: share})
		if player.Ending(at) > 0 {
			figures.Ahead += share
		}
	}

	m.sayTerms(r)
	r.Say("sim.runs", text.Count(result.Rounds), m.runs.SeedArg(), text.Var("bust", result.Marked))
	if result.Rounds < m.runs.Rounds {
		r.Say("sim.stopped", text.Count(result.Rounds))
	}
	sayFate(r, odds.Fate{Bust: figures.Bust, Ahead: figures.Ahead, EV: figures.Mean})
	r.Say("sim.spread", text.Fixed("margin", simulation.Z95*figures.StdErr*base, 2), text.Fixed("deviation", figures.SD*base, 1))
	if fate, err := m.Solve(); err == nil {
		r.Say("sim.exact-runs", fateArgs(fate)...)
	}
	if r.WantsPicture {
		r.Plot(plotEndings(r, endings), "sim.endings")
	}
	figures.spreadOver(m.Rounds)
	return command.Figures(r, figures)
}

// spreadOver turns the figures of a whole run into those of one of its rounds.
func (f *runFigures) spreadOver(rounds int) {
	f.Rounds = int64(rounds)
	f.EV /= float64(rounds)
	f.StdErr /= float64(rounds)
	f.SD /= math.Sqrt(float64(rounds))
}

// plotEndings draws the share of the runs that ended with each result.
func plotEndings(r *command.Report, endings []picture.Point) picture.Plot {
	return picture.Plot{
		Title:   r.Lang.Say("plot.endings"),
		Terms:   r.Line(0),
		Across:  r.Lang.Say("plot.result"),
		Up:      r.Lang.Say("plot.share"),
		Bars:    endings,
		Below:   r.Lang.Say("plot.behind"),
		Above:   r.Lang.Say("plot.ahead"),
		Percent: true,
	}
}
