package odds

import (
	"cmp"
	"context"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/odds/staking"
	"croupier/games/simulate"
)

const (
	defaultRuns = 100_000
	// runsInBlock is small, because each run is many rounds and a simulation stops only between blocks.
	runsInBlock = 1 << 10
)

type simulatedMartingale struct {
	terms
	// runs has one round for each whole run of the martingale.
	runs simulation.Effort
}

func (m *simulatedMartingale) Args(env command.Env) arg.List {
	return append(m.args(env), m.runs.Args(env, "runs", defaultRuns, simulation.ChatRounds)...)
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
	m.findBet()
	result, fate := simulate.Sessions(ctx, m.runs.Plan, m.Session)
	trial := simulation.Trial{Effort: m.runs, Base: m.Base}
	figures := runFigures{Figures: trial.Figures(result), Runs: result.Rounds, Bust: fate.Bust, Ahead: fate.Ahead, Mean: fate.EV}
	base, busts := float64(m.Base), int64(math.Round(fate.Bust*float64(result.Rounds)))

	r.Head("staking.name-martingale")
	m.sayTerms(r, r.Lang.Say("staking.name-martingale"))
	r.Mention("sim.runs", text.Count(result.Rounds), m.runs.SeedArg(), text.Var("bust", busts))
	if result.Rounds < m.runs.Rounds {
		r.Say("sim.stopped", text.Count(result.Rounds))
	}
	m.sayFate(r, fate)
	margin, deviation := format.Fixed(simulation.Z95*figures.StdErr*base, 2), format.Fixed(figures.SD*base, 1)
	r.TellChat("sim.spread", text.Var("margin", margin), text.Var("deviation", deviation))
	r.Tabulate(r.Row("report.average-margin", "± "+r.Lang.Figure(margin)), r.Row("report.endings-deviation", r.Lang.Figure(deviation)))
	if exact, err := m.Solve(staking.MostWork); err == nil {
		r.Mention("sim.exact-runs", fateArgs(exact)...)
	}
	m.drawEndings(r, fate)
	m.offerComparison(r)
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
