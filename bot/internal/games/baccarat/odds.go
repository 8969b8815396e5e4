package baccarat

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/baccarat"
)

var newShoeOdds = luck.Remembered(func(decks int) baccarat.Odds {
	// Enumerate fails only on a shoe of the wrong size.
	counted, _ := baccarat.Enumerate(baccarat.FullShoe(decks))
	return counted
})

type spotOdds struct {
	rules rules
	// shoeInPlay asks about the cards that are left at the table, and not a new shoe.
	shoeInPlay bool
	typed      arg.Shoe
}

func (o *spotOdds) Args(env command.Env) arg.List {
	o.rules = rulesOf(env.Settings)
	decks, commission := o.rules.args()
	return arg.List{decks.At(arg.Next), o.typed.BesideFlag(), arg.Flag("shoe", &o.shoeInPlay), commission, o.rules.sidesArg()}
}

type spotFigures struct {
	Ways        int64   `json:"ways"`
	Probability float64 `json:"probability"`
	EV          float64 `json:"ev"`
}

func (o *spotOdds) Run(c *command.Call) (command.Outcome, error) {
	shoe, inForce := baccarat.FullShoe(o.rules.Decks), o.rules.played()
	if o.shoeInPlay {
		if err := play.MayReadShoe(c, id); err != nil {
			return command.Outcome{}, err
		}
		table := c.Tables.Table(id).Own.(*baccarat.Table)
		shoe, inForce = table.Left(), table.Rules
	}
	if o.typed.Given {
		if c.Given.Has("decks") {
			return command.Outcome{}, arg.Blame("decks", text.Refuse("baccarat.decks-or-counts"))
		}
		shoe = o.typed.Ranks
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		counted, err := baccarat.Enumerate(shoe)
		if err != nil {
			return text.Refuse("baccarat.shoe-size", text.Count(o.typed.OrFull(0).Total()))
		}
		r.Open(r.Lang.Say("odds.baccarat", text.Count(counted.Cards), text.Var("deals", counted.Total)))
		sayCommission(r, inForce)
		if o.typed.Given || o.shoeInPlay {
			showEdges(r, counted, inForce)
		}
		figures := map[games.Spot]spotFigures{}
		var rows []scene.Row
		var evs []float64
		for _, spot := range inForce.Spots() {
			own := spotFigures{Ways: counted.Ways(spot), Probability: counted.Probability(spot), EV: inForce.EV(counted, spot)}
			figures[spot] = own
			r.TellChat("odds.spot", text.Var("spot", game.SpotKey(spot)),
				text.Fixed("chance", 100*own.Probability, 4), text.Var("ev", format.Edge(own.EV, 4)), text.Count(own.Ways))
			row := r.Row(game.SpotKey(spot), r.Lang.Figure(format.Edge(own.EV, 4)))
			row.Notes = []string{r.Lang.Say("report.wins", text.Fixed("chance", 100*own.Probability, 4), text.Count(own.Ways))}
			rows, evs = append(rows, row), append(evs, own.EV)
		}
		r.Compare(rows, evs)
		r.Say("odds.ev-meaning")
		if o.typed.Pooled {
			r.Say("baccarat.pooled-tens")
		}
		return command.Figures(r, figures)
	}), nil
}

// showEdges says which bets favour the player in a shoe that is no longer new, and draws the EV of each for a chat.
func showEdges(r *command.Report, counted baccarat.Odds, inForce baccarat.Rules) {
	chart := picture.ErrorBars{Title: r.Lang.Say("baccarat.shoe-chart"), Terms: r.Line(0), Write: r.Lang.Figure}
	var favourable []string
	for _, spot := range inForce.Spots() {
		name, ev := r.Lang.Say(game.SpotKey(spot)), inForce.EV(counted, spot)
		chart.Estimates = append(chart.Estimates, picture.Estimate{Name: name, Value: ev})
		if ev > 0 {
			favourable = append(favourable, name)
		}
	}
	r.Say(text.Either(favourable == nil, "baccarat.shoe-favours-none", "baccarat.shoe-favours"), text.Var("bets", r.Lang.List(favourable)))
	if r.WantsPicture && !r.OnPage {
		r.Picture = chart.PNG()
	}
}

func sayCommission(r *command.Report, inForce baccarat.Rules) {
	if inForce.NoCommission {
		r.Say("baccarat.no-commission")
	}
}
