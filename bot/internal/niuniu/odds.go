package niuniu

import (
	"context"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games/niuniu"
	"croupier/games/simulate"
)

type census struct{ rules rules }

func (o *census) Args(env command.Env) arg.List {
	o.rules = rulesOf(env.Settings)
	// The deck is whole again each round, so asking about the shoe changes nothing.
	return arg.List{o.rules.arg(), arg.Flag("shoe", new(bool)).Hide()}
}

func (o *census) Run(c *command.Call) (command.Outcome, error) { return c.Later(o.report), nil }

type censusFigures struct {
	Total     int            `json:"total"`
	Hands     map[string]int `json:"hands"`
	FourBombs int            `json:"four_bombs"`
}

func (o *census) report(_ context.Context, r *command.Report) error {
	counted := niuniu.Rules(o.rules).Census()
	figures := censusFigures{Total: counted.Total, Hands: map[string]int{}, FourBombs: counted.FourBombs}
	r.Say("odds.niuniu", text.Count(counted.Total))
	for class := niuniu.FiveSmall; class >= niuniu.NoBull; class-- {
		n := counted.Classes[class]
		figures.Hands[class.String()] = n
		r.Say("odds.class", text.Var("name", game.HandKey(class.String())), text.Var("times", class.Multiplier()),
			text.Count(n), text.Var("share", format.Percent(float64(n)/float64(counted.Total))))
		if class == niuniu.Bomb {
			r.Add(format.Indent + r.Lang.Say("odds.four-bombs", text.Count(counted.FourBombs)))
		}
	}
	r.Say("odds.niuniu-meaning")
	return command.Figures(r, figures)
}

type sim struct {
	rules rules
	trial simulation.Trial
}

func (s *sim) Args(env command.Env) arg.List {
	s.rules = rulesOf(env.Settings)
	// Only play against the house is simulated, so that is the one mode that may be asked for.
	s.rules.Banker = niuniu.House
	overrides := game.Overrides(id, &s.rules)
	overrides[0] = arg.OneOf("banker", &s.rules.Banker, "mode", niuniu.House).Or(overrides[0].Keys...).Hide()
	return append(arg.List{arg.Group("rules", overrides)}, s.trial.Args(env)...)
}

func (s *sim) Run(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(s.report), s.trial.Settle(c, 1)
}

func (s *sim) report(ctx context.Context, r *command.Report) error {
	played := niuniu.Rules(s.rules)
	result := simulate.Run(ctx, s.trial.Plan, func() simulate.Player { return simulate.Niuniu(played) })
	r.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", game.ModeKey(string(niuniu.House))))
	// The player and the house are dealt alike and paid alike, so neither has an edge.
	figures := s.trial.Flat(r, result, 0)
	counted := played.Census()
	for _, class := range []niuniu.Class{niuniu.BullBull, niuniu.NoBull} {
		r.Say("sim.share",
			text.Var("name", game.HandKey(class.String())),
			text.Var("share", format.Percent(float64(result.Buckets[class].Rounds)/float64(result.Rounds))),
			text.Var("exact", format.Percent(float64(counted.Classes[class])/float64(counted.Total))),
		)
	}
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}
