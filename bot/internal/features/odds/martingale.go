package odds

import (
	"context"
	"errors"

	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/games/odds/staking"
)

type exactMartingale struct{ terms }

func (m *exactMartingale) Args(env command.Env) arg.List { return m.args(env) }

func (m *exactMartingale) Run(c *command.Call) (command.Outcome, error) {
	return c.Later(m.report), m.check()
}

type martingaleFigures struct {
	Bust     float64 `json:"bust"`
	Ahead    float64 `json:"ahead"`
	EV       float64 `json:"ev"`
	Survives int     `json:"survives"`
}

func (m *exactMartingale) report(_ context.Context, r *command.Report) error {
	m.findBet()
	fate, err := m.Solve(staking.MostWork)
	if errors.Is(err, staking.ErrTooManyStates) {
		return text.Refuse("martingale.too-big")
	}
	if err != nil {
		return err
	}
	survives, stake := m.Survives()
	r.Head("staking.name-martingale")
	m.sayTerms(r, r.Lang.Say("staking.name-martingale"))
	m.sayFate(r, fate)
	r.Say("martingale.survives", text.Count(survives), text.Var("stake", stake))
	r.Say("martingale.meaning")
	if r.WantsPicture {
		r.Plot(plotBusts(r, fate), "martingale.chart")
	}
	m.offerComparison(r)
	return command.Figures(r, martingaleFigures{Bust: fate.Bust, Ahead: fate.Ahead, EV: fate.EV, Survives: survives})
}

// plotBusts draws the chance of having gone bust by each round.
func plotBusts(r *command.Report, fate staking.Fate) picture.Plot {
	line := []picture.Point{{}}
	for round, bust := range fate.BustBy {
		line = append(line, picture.Point{X: float64(round + 1), Y: bust})
	}
	return picture.Plot{
		Title:   r.Lang.Say("plot.bust"),
		Terms:   r.Line(0),
		Across:  r.Lang.Say("plot.rounds"),
		Up:      r.Lang.Say("plot.chance"),
		Lines:   []picture.Line{{Name: r.Lang.Say("plot.bust-by"), Points: line}},
		Percent: true,
	}
}
