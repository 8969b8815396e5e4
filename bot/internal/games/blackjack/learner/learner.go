// Package learner is /learn: it has package learn teach itself blackjack, and sets the result beside the analyzer's.
package learner

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
	"croupier/games/blackjack/strategy"
)

// agent is what does the learning.
type agent string

const (
	tableAgent   agent = "table"
	networkAgent agent = "network"
)

// chatHands is the most that a chat may ask for.
const chatHands = 100_000_000

// networkCost is how many of the table's hands one of the network's counts as, so that it ends within a chat's minute.
const networkCost = 2

// Command declares /learn.
var Command = command.Spec{Name: "learn", Section: command.CoachSection, Where: command.Shell, View: command.Serves, New: command.New[selfTaught]}

// selfTaught holds the arguments of one training run.
type selfTaught struct {
	rules ruleset.Rules
	hands simulation.Effort
	agent agent
}

func (s *selfTaught) Args(env command.Env) arg.List {
	s.rules = ruleset.In(env.Settings)
	s.agent = tableAgent
	effort := s.hands.Args(env, "hands", learn.DefaultHands, chatHands)
	effort[0] = effort[0].Or("rounds")
	return append(effort, s.rules.Arg(), arg.OneOf("agent", &s.agent, "agent", tableAgent, networkAgent).At(arg.Anywhere))
}

func (s *selfTaught) Run(c *command.Call) (command.Outcome, error) {
	if s.agent == networkAgent {
		return c.MuchLater(s.reportNetwork), s.hands.Settle(c, networkCost)
	}
	return c.MuchLater(s.reportTable), s.hands.Settle(c, 1)
}

func (s *selfTaught) config() learn.Config {
	return learn.Config{Rules: s.rules.Engine(), Hands: s.hands.Rounds, Seed: s.hands.Seed, Progress: s.hands.Progress}
}

type curveFigures struct {
	Hands int64   `json:"hands"`
	EV    float64 `json:"ev"`
}

type learnFigures struct {
	Agent     agent          `json:"agent"`
	Hands     int64          `json:"hands"`
	Seed      uint64         `json:"seed"`
	EV        float64        `json:"ev"`
	BasicEV   float64        `json:"basic_ev"`
	Agreement float64        `json:"agreement"`
	Curve     []curveFigures `json:"curve"`
	Chart     charts.Figures `json:"chart"`
}

// learning is a learner's result, beside basic strategy.
type learning struct {
	rules          blackjack.Rules
	learned, basic *strategy.Chart
	figures        learnFigures
}

func (s *selfTaught) assess(result learn.Result) learning {
	played := s.rules.Engine()
	basic := &exact.BasicStrategy(played).Chart
	last := result.Curve[len(result.Curve)-1]
	figures := learnFigures{
		Agent:     s.agent,
		Hands:     last.Hands,
		Seed:      s.hands.Seed,
		EV:        last.EV,
		BasicEV:   exact.ChartEV(played, basic),
		Agreement: result.Chart.Agreement(basic),
		Chart:     charts.Tabulate(result.Chart),
	}
	for _, point := range result.Curve {
		figures.Curve = append(figures.Curve, curveFigures(point))
	}
	return learning{rules: played, learned: result.Chart, basic: basic, figures: figures}
}

func (s *selfTaught) sayResult(r *command.Report, message text.Key, figures learnFigures) {
	said := r.Lang.Say(message, text.Count(figures.Hands), s.hands.SeedArg(),
		text.Var("ev", format.Edge(figures.EV, 3)),
		text.Var("basic", format.Edge(figures.BasicEV, 3)),
		text.Var("agreement", format.Percent(figures.Agreement)),
	)
	title, _ := scene.CutTitle(said)
	r.ShowOnPage(scene.Block{Kind: scene.Heading, Words: title}, said)
	r.Headline(
		r.Row("report.learned", r.Lang.Figure(format.Edge(figures.EV, 3))),
		r.Row("chart.title", r.Lang.Figure(format.Edge(figures.BasicEV, 3))),
		r.Row("report.agreement", r.Lang.Figure(format.Percent(figures.Agreement))),
	)
	r.Remark(text.Either(s.agent == networkAgent, "report.network", "report.learner"), text.Count(figures.Hands), s.hands.SeedArg())
	if figures.Hands < s.hands.Rounds {
		r.Say("sim.stopped", text.Count(figures.Hands))
	}
}

func (s *selfTaught) reportTable(ctx context.Context, r *command.Report) error {
	l := s.assess(learn.Run(ctx, s.config()))
	s.sayResult(r, "learn.answer", l.figures)
	if r.OnPage {
		showLearning(r, "chart.learned", l)
	} else if r.WantsPicture {
		r.Say("learn.chart")
		r.Picture = drawLearning(r.Lang, l)
	}
	return command.Figures(r, l.figures)
}
