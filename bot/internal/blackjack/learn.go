package blackjack

import (
	"context"
	"math"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
)

// selfTaught is /learn.
type selfTaught struct {
	rules rules
	hands simulation.Effort
}

func (s *selfTaught) Args(env command.Env) arg.List {
	s.rules = rulesOf(env.Settings)
	effort := s.hands.Args(env, "hands", learn.DefaultHands)
	effort[0] = effort[0].Or("rounds")
	return append(effort, s.rules.arg())
}

func (s *selfTaught) Run(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(s.report), s.hands.Settle(c, 1)
}

type learnFigures struct {
	Hands     int64   `json:"hands"`
	Seed      uint64  `json:"seed"`
	EV        float64 `json:"ev"`
	BasicEV   float64 `json:"basic_ev"`
	Agreement float64 `json:"agreement"`
}

func (s *selfTaught) report(ctx context.Context, r *command.Report) error {
	played, plan := s.rules.engine(), s.hands.Plan
	result := learn.Run(ctx, learn.Config{Rules: played, Hands: plan.Rounds, Seed: plan.Seed, Progress: plan.Progress})
	basic := &exact.BasicStrategy(played).Chart
	last := result.Curve[len(result.Curve)-1]
	figures := learnFigures{
		Hands:     last.Hands,
		Seed:      plan.Seed,
		EV:        last.EV,
		BasicEV:   exact.ChartEV(played, basic),
		Agreement: result.Chart.Agreement(basic),
	}
	r.Say("learn.answer", text.Count(figures.Hands), s.hands.SeedArg(),
		text.Var("ev", format.Edge(figures.EV, 3)),
		text.Var("basic", format.Edge(figures.BasicEV, 3)),
		text.Var("agreement", format.Percent(figures.Agreement)),
	)
	if figures.Hands < plan.Rounds {
		r.Say("sim.stopped", text.Count(figures.Hands))
	}
	if r.WantsPicture {
		var curve, target []picture.Point
		for _, point := range result.Curve {
			x := math.Log10(float64(point.Hands))
			curve = append(curve, picture.Point{X: x, Y: point.EV})
			target = append(target, picture.Point{X: x, Y: figures.BasicEV})
		}
		r.Say("learn.chart")
		plot := picture.Plot{
			Title:   r.Lang.Say("chart.learning"),
			Terms:   describeRules(r.Lang, played),
			Across:  r.Lang.Say("chart.hands"),
			Up:      r.Lang.Say("chart.ev"),
			Lines:   []picture.Line{{Name: r.Lang.Say("chart.learner"), Points: curve}, {Name: r.Lang.Say("chart.title"), Points: target}},
			Percent: true,
			Powers:  true,
		}
		r.Picture = drawLearning(r.Lang, played, plot, result.Chart, basic)
	}
	return command.Figures(r, figures)
}
