package blackjack

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
)

// removal is /odds removal.
type removal struct {
	system typed.System
	rules  ruleset.Rules
}

func (e *removal) Args(env command.Env) arg.List {
	e.rules = ruleset.In(env.Settings)
	return append(e.system.Args(), e.rules.Arg())
}

func (e *removal) Run(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(e.report), e.system.Settle(c.Given)
}

type removalFigures struct {
	Effects   [10]float64 `json:"effects"`
	Betting   float64     `json:"betting_correlation"`
	Insurance float64     `json:"insurance_correlation"`
}

func (e *removal) report(_ context.Context, r *command.Report) error {
	effects := exact.EffectsOfRemoval(e.rules.Engine())
	r.Say("removal.heading")
	r.Add(phrase.Rules(r.Lang, e.rules.Engine()))
	for i, effect := range effects {
		r.Say("removal.effect", text.Var("card", phrase.Value(i+1)), text.Var("effect", format.Edge(effect, 3)))
	}
	r.Say("removal.correlations")
	say := func(name string, system count.System) {
		r.Say("removal.system", text.Var("system", name),
			text.Fixed("betting", system.Correlation(effects), 3), text.Fixed("insurance", system.InsuranceCorrelation(), 3))
	}
	say(format.Bold(e.system.Name(r.Lang)), e.system.System)
	for _, other := range count.Systems() {
		if other.ID != e.system.ID {
			say(other.Title, other.System)
		}
	}
	return command.Figures(r, removalFigures{
		Effects:   effects,
		Betting:   e.system.Correlation(effects),
		Insurance: e.system.InsuranceCorrelation(),
	})
}
