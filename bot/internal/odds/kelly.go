package odds

import (
	"context"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games/odds"
)

// usualVariance is that of an even-money card game in which a bet can be doubled.
const usualVariance = 1.33

type kelly struct {
	edge, variance float64
	bankroll       int64
}

func (k *kelly) Args(command.Env) arg.List {
	k.variance = usualVariance
	k.bankroll = 10_000
	return arg.List{
		arg.Ratio("edge", &k.edge, -1, 1).Require(arg.NotBetween("edge", -1, 1)),
		arg.Int("bankroll", &k.bankroll, 1, settings.MostChips).AsText(),
		arg.Ratio("variance", &k.variance, 0.01, 1000),
	}
}

func (k *kelly) Run(c *command.Call) (command.Outcome, error) { return c.Later(k.report), nil }

type kellyFigures struct {
	Stake    float64 `json:"stake"`
	Fraction float64 `json:"fraction"`
}

func (k *kelly) report(_ context.Context, r *command.Report) error {
	stake := odds.Kelly(float64(k.bankroll), k.edge, k.variance)
	figures := kellyFigures{Stake: stake, Fraction: stake / float64(k.bankroll)}
	if k.edge <= 0 {
		r.Say("kelly.no-edge")
		return command.Figures(r, figures)
	}
	r.Say("kelly.answer",
		text.Var("stake", format.Round(stake)),
		text.Var("share", format.Percent(figures.Fraction)),
		text.Var("bankroll", k.bankroll),
		text.Var("edge", format.Edge(k.edge, 2)),
		text.Fixed("variance", k.variance, 2),
	)
	return command.Figures(r, figures)
}
