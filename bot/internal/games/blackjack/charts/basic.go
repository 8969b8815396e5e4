// Package charts writes and draws strategy charts. It has /chart and /indices, and the grid that the learner and
// the trainer draw on too.
package charts

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
)

// BasicCommand declares /chart.
var BasicCommand = command.Spec{Name: "chart", Section: command.CoachSection, Where: command.Standalone, View: command.Serves, New: command.New[chart]}

type chart struct{ rules ruleset.Rules }

func (s *chart) Args(env command.Env) arg.List {
	s.rules = ruleset.In(env.Settings)
	return arg.List{s.rules.Arg()}
}

func (s *chart) Run(c *command.Call) (command.Outcome, error) {
	return c.Later(func(_ context.Context, r *command.Report) error {
		basic := &exact.BasicStrategy(s.rules.Engine()).Chart
		figures := Tabulate(basic)
		if r.OnPage {
			showBasic(r, s.rules.Engine(), figures)
			return nil
		}
		r.Say("chart.heading")
		r.Add(phrase.Rules(r.Lang, s.rules.Engine()))
		if r.InShell || !r.WantsPicture {
			r.Add(figures.Block(r.Lang))
		}
		r.Say("chart.legend")
		if r.WantsPicture {
			r.Picture = drawBasic(r.Lang, s.rules.Engine(), basic)
			r.Alt = figures.Block(r.Lang)
		}
		return command.Figures(r, figures)
	}), nil
}

func showBasic(r *command.Report, rules blackjack.Rules, figures Figures) {
	r.Head("chart.title")
	r.ShowOnPage(scene.Block{Kind: scene.Note, Words: r.Lang.Say("chart.axes")}, r.Lang.Say("chart.heading"))
	for _, block := range figures.Grids(r.Lang) {
		r.ShowOnPage(block)
	}
	r.ShowTags(phrase.Rules(r.Lang, rules))
}
