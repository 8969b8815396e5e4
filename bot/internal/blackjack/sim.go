package blackjack

import (
	"context"
	"math"
	"strconv"
	"strings"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/sim"
	"croupier/games/simulate"
)

const (
	allStrategies sim.Strategy = "all"
	maxRampSteps               = simulate.Buckets / 2
	// noSitOut is outside the argument's range.
	noSitOut = math.MinInt
)

// simulated is /sim blackjack.
type simulated struct {
	config sim.Config
	sitOut int
	rules  rules
	trial  simulation.Trial
	// progress is told of the rounds of all the strategies together.
	progress func(done int64)
}

func (s *simulated) Args(env command.Env) arg.List {
	s.config.Strategy = sim.Basic
	s.sitOut = noSitOut
	s.rules = rulesOf(env.Settings)
	own := arg.List{
		arg.OneOf("strategy", &s.config.Strategy, "", append(sim.Strategies(), allStrategies)...).At(arg.Next),
		{Name: "ramp", Set: s.readRamp},
		arg.Int("sitout", &s.sitOut, -10, 10),
		s.rules.arg(),
	}
	return append(own, s.trial.Args(env)...)
}

func (s *simulated) readRamp(r *parse.Reader, word parse.Word) error {
	steps := strings.FieldsFunc(word.Text, func(c rune) bool { return strings.ContainsRune(",-/", c) })
	if len(steps) == 0 || len(steps) > maxRampSteps || strings.HasPrefix(word.Text, "-") {
		return text.Refuse("input.ramp", text.Count(maxRampSteps))
	}
	for _, step := range steps {
		units, err := r.Int(parse.NewWord(step), parse.Range{Name: "ramp", Most: sim.MaxUnits})
		if err != nil {
			return err
		}
		s.config.Ramp = append(s.config.Ramp, int(units))
	}
	return nil
}

func (s *simulated) Run(c *command.Call) (command.Outcome, error) {
	config := &s.config
	if config.Ramp != nil && !c.Given.Has("strategy") {
		config.Strategy = sim.HiLo
	}
	if config.Ramp != nil && (!config.Strategy.Counts() || config.Strategy == sim.Kelly) {
		return command.Outcome{}, arg.Blame("ramp", text.Refuse("input.no-ramp", text.Var("strategy", string(config.Strategy))))
	}
	runs := 1
	if config.Strategy == allStrategies {
		runs = len(sim.Strategies())
	}
	if err := s.trial.Settle(c, runs); err != nil {
		return command.Outcome{}, err
	}
	config.Rules = s.rules.engine()
	config.Bankroll = float64(s.trial.Bankroll) / float64(s.trial.Base)
	if s.sitOut != noSitOut {
		config.SitOut = &s.sitOut
	}
	s.progress = simulation.Progress(c, s.trial.Rounds*int64(runs))
	return c.MuchLater(s.report), nil
}

func (s *simulated) report(ctx context.Context, r *command.Report) error {
	config := s.config
	r.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", string(config.Strategy)))
	r.Add(describeRules(r.Lang, config.Rules))
	if config.Ramp != nil {
		r.Say("sim.ramp", text.Var("ramp", format.Join(config.Ramp, ",", strconv.Itoa)))
	}
	if config.SitOut != nil {
		r.Say("sim.sitout", text.Var("true", *config.SitOut))
	}
	if config.Strategy == allStrategies {
		return s.compare(ctx, r)
	}
	return s.reportOne(r, sim.Run(ctx, config, s.trial.Plan))
}
