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

func newShoeOdds(decks int) baccarat.Odds {
	// Enumerate objects only to a shoe of the wrong size.
	counted, _ := baccarat.Enumerate(baccarat.FullShoe(decks))
	return counted
}

// Quote lets a streak or a martingale be asked about a spot. Banker is never even money: it pays a commission,
// or half on 6.
func (Game) Quote(s *settings.Settings) odds.Quote {
	r := rulesOf(s)
	decks, _, _ := r.args()
	return odds.Quote{
		Spots:     info.Spots,
		EvenMoney: []games.Spot{baccarat.Player},
		Rules:     arg.List{decks},
		Chance:    r.chance,
	}
}

func (r *rules) chance(spot games.Spot) odds.Chance {
	counted := newShoeOdds(r.Decks)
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
	decks, commission, sides := o.rules.args()
	return arg.List{decks.At(arg.Next), arg.Flag("shoe", &o.live), commission, sides}
}

type spotFigures struct {
	Ways        int64   `json:"ways"`
	Probability float64 `json:"probability"`
	EV          float64 `json:"ev"`
}

func (o *spotOdds) Run(c *command.Call) (command.Outcome, error) {
	shoe, inForce := baccarat.FullShoe(o.rules.Decks), o.rules.played()
	if o.live {
		if err := play.MayReadShoe(c, id); err != nil {
			return command.Outcome{}, err
		}
		table := c.Tables.Table(id).Own.(*baccarat.Table)
		shoe, inForce = table.Left(), table.Rules
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		counted, err := baccarat.Enumerate(shoe)
		if err != nil {
			return err
		}
		r.Say("odds.baccarat", text.Count(counted.Cards), text.Var("deals", counted.Total))
		sayCommission(r, inForce)
		figures := map[games.Spot]spotFigures{}
		for _, spot := range inForce.Spots() {
			own := spotFigures{Ways: counted.Ways(spot), Probability: counted.Probability(spot), EV: inForce.EV(counted, spot)}
			figures[spot] = own
			r.Say("odds.spot", text.Var("spot", game.SpotKey(spot)),
				text.Fixed("chance", 100*own.Probability, 4), text.Var("ev", format.Edge(own.EV, 4)), text.Count(own.Ways))
		}
		r.Say("odds.ev-meaning")
		return command.Figures(r, figures)
	}), nil
}

func sayCommission(r *command.Report, inForce baccarat.Rules) {
	if inForce.NoCommission {
		r.Say("baccarat.no-commission")
	}
}

type sim struct {
	spot  games.Spot
	rules rules
	trial simulation.Trial
}

func (s *sim) Args(env command.Env) arg.List {
	s.spot = info.DefaultSpot
	s.rules = rulesOf(env.Settings)
	decks, commission, sides := s.rules.args()
	// Any spot can be simulated, so whether the table offers it changes nothing.
	own := arg.List{spotArg(&s.spot).At(arg.Anywhere).Or("on", "strategy"), decks, commission, sides.Hide()}
	return append(own, s.trial.Args(env)...)
}

func (s *sim) Run(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(s.report), s.trial.Settle(c, 1)
}

func (s *sim) report(ctx context.Context, r *command.Report) error {
	played := s.rules.played()
	result := simulate.Run(ctx, s.trial.Plan, func() simulate.Player { return simulate.BaccaratUnder(played, s.rules.Decks, s.spot) })
	r.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", game.SpotKey(s.spot)))
	figures := s.trial.Flat(r, result, played.EV(newShoeOdds(s.rules.Decks), s.spot))
	if s.spot == baccarat.Banker {
		sayCommission(r, played)
	}
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}
