package baccarat

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/simulate"
)

const (
	// usualRoadRounds give margins of about a twentieth of the house's edge, in under a second.
	usualRoadRounds = 10_000_000
	// mostRoadRounds keeps a chat's answer under two seconds.
	mostRoadRounds = 20_000_000
	// fewShoes is where a margin starts to mean something.
	fewShoes = 30
)

// roadOdds measures what betting with each road, and against it, wins.
type roadOdds struct {
	rules  rules
	effort simulation.Effort
}

func (o *roadOdds) Args(env command.Env) arg.List {
	o.rules = rulesOf(env.Settings)
	decks, commission := o.rules.args()
	return append(arg.List{decks, commission}, o.effort.Args(env, "rounds", usualRoadRounds, mostRoadRounds)...)
}

func (o *roadOdds) Run(c *command.Call) (command.Outcome, error) {
	return c.Later(o.report), o.effort.Settle(c, 1)
}

// way is one way of choosing a side, and how it did.
type way struct {
	simulate.ShoeSums
	id   wayID
	name string
	flat bool
}

// wayID names a way in JSON.
type wayID string

func waysOf(lang *text.Language, result *simulate.RoadResult) []way {
	always := func(side games.Spot, sums simulate.ShoeSums) way {
		return way{ShoeSums: sums, id: wayID(side), name: lang.Say("roads.always", text.Var("spot", game.SpotKey(side))), flat: true}
	}
	ways := []way{always(baccarat.Banker, result.Banker), always(baccarat.Player, result.Player)}
	addRoad := func(back int, road roadID, name text.Key) {
		ways = append(ways,
			way{ShoeSums: result.Follow[back], id: "follow_" + wayID(road), name: lang.Say("roads.follow", text.Var("road", name))},
			way{ShoeSums: result.Oppose[back], id: "oppose_" + wayID(road), name: lang.Say("roads.oppose", text.Var("road", name))},
		)
	}
	addRoad(0, "streak", "roads.streak")
	for at, road := range derivedRoads {
		addRoad(at+1, road.id, road.name)
	}
	return ways
}

func (w way) estimate() picture.Estimate {
	stdErr, _ := w.StdErr()
	return picture.Estimate{Name: w.name, Value: w.EV(), Margin: simulation.Z95 * stdErr, Baseline: w.flat}
}

// written gives the result with its margin, as far as it has either.
func (w way) written(lang *text.Language) string {
	if w.Bets == 0 {
		return lang.Say("roads.no-bets")
	}
	if _, known := w.StdErr(); !known {
		return lang.Figure(format.Edge(w.EV(), 2))
	}
	return lang.Figure(format.Edge(w.EV(), 2)) + " ± " + lang.Figure(format.Fixed(100*w.estimate().Margin, 2)+"%")
}

func (o *roadOdds) report(ctx context.Context, r *command.Report) error {
	played := o.rules.played()
	result := simulate.Roads(ctx, o.effort.Plan, played, o.rules.Decks)
	rounds, shoes := result.Banker.Bets, result.Banker.Shoes
	ways := waysOf(r.Lang, result)

	r.Head("roads.do-they-work")
	r.TellChat("roads.odds-title")
	r.Say("roads.odds-terms", text.Var("rounds", rounds), text.Var("shoes", shoes), text.Var("decks", o.rules.Decks), o.effort.SeedArg())
	if rounds < o.effort.Rounds {
		r.Say("sim.stopped", text.Count(rounds))
	}
	sayCommission(r, played)
	if shoes < fewShoes {
		r.Say("sim.few")
	} else {
		o.sayVerdict(r, ways)
	}
	showWays(r, ways)
	r.Say("roads.odds-meaning")

	figures := roadOddsFigures{Rounds: rounds, Shoes: shoes, Seed: o.effort.Seed, Ways: map[wayID]wayFigures{}}
	for _, w := range ways {
		figures.Ways[w.id] = w.figures()
	}
	return command.Figures(r, figures)
}

// sayVerdict holds each road to the better of the two flat bets, whose EV is known exactly.
func (o *roadOdds) sayVerdict(r *command.Report, ways []way) {
	exact, played := newShoeOdds(o.rules.Decks), o.rules.played()
	banker, player := played.EV(exact, baccarat.Banker), played.EV(exact, baccarat.Player)
	bankerEV, playerEV := text.Var("banker", format.Edge(banker, 2)), text.Var("player", format.Edge(player, 2))
	for _, w := range ways {
		if estimate := w.estimate(); !w.flat && w.Shoes >= fewShoes && estimate.Value-estimate.Margin > max(banker, player) {
			r.Say("roads.stood-out", text.Var("way", w.name), bankerEV, playerEV)
			return
		}
	}
	r.Say("roads.no-better", bankerEV, playerEV)
}

// showWays lists the ways, with their error bars in the page's list or in a picture.
func showWays(r *command.Report, ways []way) {
	bars := picture.ErrorBars{Title: r.Line(0), Terms: r.Line(1) + "\n" + r.Lang.Say("roads.odds-chart"), Write: r.Lang.Figure}
	for _, w := range ways {
		if w.Bets > 0 {
			bars.Estimates = append(bars.Estimates, w.estimate())
		}
	}
	var rows []scene.Row
	for _, w := range ways {
		estimate := w.estimate()
		interval := &scene.Meter{From: bars.Along(estimate.Value - estimate.Margin), To: bars.Along(estimate.Value + estimate.Margin)}
		row := scene.Row{Name: w.name, Value: w.written(r.Lang), Meter: interval}
		r.TellChat("roads.line", text.Var("name", row.Name), text.Var("value", row.Value))
		rows = append(rows, row)
	}
	r.Tabulate(rows...)
	least, most := bars.Span()
	r.Remark("roads.odds-track", text.Var("least", format.Edge(least, 2)), text.Var("most", format.Edge(most, 2)))
	if r.WantsPicture && !r.OnPage {
		r.Picture = bars.PNG()
	}
}

type roadOddsFigures struct {
	Rounds int64                `json:"rounds"`
	Shoes  int64                `json:"shoes"`
	Seed   uint64               `json:"seed"`
	Ways   map[wayID]wayFigures `json:"ways"`
}

// wayFigures has no EV without a bet, and no standard error without two shoes.
type wayFigures struct {
	Bets   int64    `json:"bets"`
	EV     *float64 `json:"ev"`
	StdErr *float64 `json:"stderr"`
}

func (w way) figures() wayFigures {
	figures := wayFigures{Bets: w.Bets}
	if w.Bets > 0 {
		figures.EV = new(w.EV())
	}
	if stdErr, known := w.StdErr(); known {
		figures.StdErr = &stdErr
	}
	return figures
}
