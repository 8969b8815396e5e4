package baccarat

import (
	"context"
	"math/big"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/odds"
	"croupier/bot/internal/play"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/simulate"
)

func (r *rules) newShoeOdds() baccarat.Odds {
	// Enumerate objects only to a shoe of the wrong size.
	counted, _ := baccarat.Enumerate(baccarat.FullShoe(r.Decks))
	return counted
}

// Quote lets a streak or a martingale be asked about a spot.
func (Game) Quote(s *settings.Settings) odds.Quote {
	r := rulesOf(s)
	return odds.Quote{
		Spots:     info.Spots,
		EvenMoney: []games.Spot{baccarat.Player},
		Rules:     arg.List{r.decksArg()},
		Chance:    r.chance,
	}
}

func (r *rules) chance(spot games.Spot) odds.Chance {
	counted := r.newShoeOdds()
	chance := odds.Chance{Win: big.NewRat(counted.Ways(spot), counted.Total)}
	if spot == baccarat.Banker || spot == baccarat.Player {
		chance.Rival = big.NewRat(counted.Banker+counted.Player-counted.Ways(spot), counted.Total)
		chance.Push = counted.Probability(baccarat.Tie)
		chance.EitherRun = "streak.either-hand"
		chance.PushesSkipped = "streak.ties"
	}
	return chance
}

type spotOdds struct {
	rules rules
	live  bool
}

func (o *spotOdds) Args(env command.Env) arg.List {
	o.rules = rulesOf(env.Settings)
	return arg.List{o.rules.decksArg().At(arg.Next), arg.Flag("shoe", &o.live)}
}

type spotFigures struct {
	Ways        int64   `json:"ways"`
	Probability float64 `json:"probability"`
	EV          float64 `json:"ev"`
}

func (o *spotOdds) Run(c *command.Call) (command.Outcome, error) {
	shoe := baccarat.FullShoe(o.rules.Decks)
	if o.live {
		if err := play.MayReadShoe(c, id); err != nil {
			return command.Outcome{}, err
		}
		shoe = c.Tables.Table(id).Own.(*baccarat.Table).Left()
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		counted, err := baccarat.Enumerate(shoe)
		if err != nil {
			return err
		}
		r.Say("odds.baccarat", text.Count(counted.Cards), text.Var("deals", counted.Total))
		figures := map[games.Spot]spotFigures{}
		for _, spot := range info.Spots {
			own := spotFigures{Ways: counted.Ways(spot), Probability: counted.Probability(spot), EV: counted.EV(spot)}
			figures[spot] = own
			r.Say("odds.spot", text.Var("spot", game.SpotKey(spot)),
				text.Fixed("chance", 100*own.Probability, 4), text.Var("ev", format.Edge(own.EV, 4)), text.Count(own.Ways))
		}
		r.Say("odds.ev-meaning")
		return command.Figures(r, figures)
	}), nil
}

type sim struct {
	spot  games.Spot
	rules rules
	trial simulation.Trial
}

func (s *sim) Args(env command.Env) arg.List {
	s.spot = info.DefaultSpot
	s.rules = rulesOf(env.Settings)
	own := arg.List{spotArg(&s.spot).At(arg.Anywhere).Or("on", "strategy"), s.rules.decksArg()}
	return append(own, s.trial.Args(env)...)
}

func (s *sim) Run(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(s.report), s.trial.Settle(c, 1)
}

func (s *sim) report(ctx context.Context, r *command.Report) error {
	result := simulate.Run(ctx, s.trial.Plan, func() simulate.Player { return simulate.Baccarat(s.rules.Decks, s.spot) })
	r.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", game.SpotKey(s.spot)))
	figures := s.trial.Flat(r, result, s.rules.newShoeOdds().EV(s.spot))
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}
