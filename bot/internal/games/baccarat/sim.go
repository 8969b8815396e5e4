package baccarat

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/simulate"
)

type sim struct {
	spot  games.Spot
	rules rules
	trial simulation.Trial
}

func (s *sim) Args(env command.Env) arg.List {
	s.spot = info.DefaultSpot
	s.rules = rulesOf(env.Settings)
	decks, commission := s.rules.args()
	// Any spot can be simulated, so whether the table offers it changes nothing.
	own := arg.List{play.SpotArg(info, &s.spot).At(arg.Anywhere).Or("on", "strategy"), decks, commission, s.rules.sidesArg().Hide()}
	return append(own, s.trial.Args(env)...)
}

func (s *sim) Run(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(s.report), s.trial.Settle(c, 1)
}

func (s *sim) report(ctx context.Context, r *command.Report) error {
	played := s.rules.played()
	result := simulate.Run(ctx, s.trial.Plan, func() simulate.Player { return simulate.BaccaratUnder(played, s.rules.Decks, s.spot) })
	r.Open(r.Lang.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", game.SpotKey(s.spot))))
	figures := s.trial.Flat(r, result, played.EV(newShoeOdds(s.rules.Decks), s.spot))
	if s.spot == baccarat.Banker {
		sayCommission(r, played)
	}
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}
