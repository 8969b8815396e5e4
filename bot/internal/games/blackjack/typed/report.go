package typed

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/input/arg"
	"croupier/games/blackjack"
)

// OnSystem is for Spec.New, when a command is a long report on one counting system under some rules.
func OnSystem(report func(*command.Report, *System, blackjack.Rules) error) func() command.Handler {
	return func() command.Handler { return &systemReport{report: report} }
}

type systemReport struct {
	report func(*command.Report, *System, blackjack.Rules) error
	system System
	rules  ruleset.Rules
}

func (s *systemReport) Args(env command.Env) arg.List {
	s.rules = ruleset.In(env.Settings)
	return append(s.system.Args(), s.rules.Arg())
}

func (s *systemReport) Run(c *command.Call) (command.Outcome, error) {
	work := func(_ context.Context, r *command.Report) error { return s.report(r, &s.system, s.rules.Engine()) }
	return c.MuchLater(work), s.system.Settle(c.Given)
}
