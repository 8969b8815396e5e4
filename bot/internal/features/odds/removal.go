package odds

import (
	"slices"
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
)

// Countable is a game whose bets gain or lose by the cards that have left its shoe.
type Countable interface {
	// Removal returns the handler that says by how much. The spot is filled before that runs, if the game has spots.
	Removal(*games.Spot) command.Handler
}

const betOption = "on"

// removal is /odds removal, which the game of the chosen bet answers.
type removal struct {
	spot   games.Spot
	bets   []countedBet
	chosen countedBet
}

// countedBet is a spot, or a game that has none.
type countedBet struct {
	arg.Choice
	game    game.ID
	handler command.Handler
	// takes names the arguments that the handler has a use for.
	takes []string
}

func (r *removal) Args(env command.Env) (all arg.List) {
	for _, g := range env.Games {
		if countable, ok := g.(Countable); ok {
			handler := countable.Removal(&r.spot)
			own := handler.Args(env)
			all = all.Union(own)
			for _, choice := range betsOf(g.Info()) {
				r.bets = append(r.bets, countedBet{Choice: choice, game: g.Info().ID, handler: handler, takes: own.Names()})
			}
		}
	}
	r.chosen = r.bets[0]
	return append(arg.List{r.betArg()}, all...)
}

func betsOf(info game.Info) (choices []arg.Choice) {
	if info.Spots == nil {
		return []arg.Choice{{Value: string(info.ID), Label: info.ID.Title()}}
	}
	for _, spot := range info.Spots {
		choices = append(choices, arg.Choice{Value: string(spot), Label: game.SpotKey(spot)})
	}
	return choices
}

// betArg takes a spot, or a game for its first.
func (r *removal) betArg() arg.Spec {
	spec := arg.Spec{Name: betOption, Summary: "option.counted", Position: arg.Rest, Keys: []string{"spot", "game"}, Topic: "spot"}
	for _, bet := range r.bets {
		spec.Choices = append(spec.Choices, bet.Choice)
		spec.Suggested = append(spec.Suggested, bet.Value)
	}
	spec.Allowed = strings.Join(spec.Suggested, ", ")
	spec.Get = func() string { return r.chosen.Value }
	spec.Set = func(reader *parse.Reader, word parse.Word) error {
		at := slices.IndexFunc(r.bets, func(bet countedBet) bool {
			return reader.Means("spot", word, bet.Value) || reader.Means("game", word, string(bet.game))
		})
		if at < 0 {
			return arg.NotAChoice(spec.Name, spec.Allowed, word.Raw)
		}
		r.chosen = r.bets[at]
		return nil
	}
	return spec
}

func (r *removal) Run(c *command.Call) (command.Outcome, error) {
	if name, found := c.Given.Besides(append(r.chosen.takes, betOption)...); found {
		return command.Outcome{}, arg.Blame(name, text.Refuse("removal.no-bearing", text.Word(name), text.Var("bet", r.chosen.Label)))
	}
	r.spot = games.Spot(r.chosen.Value)
	return r.chosen.handler.Run(c)
}

// SayEffects lists and draws the effects of removal, ace first. The report's second line must be its terms.
func SayEffects(r *command.Report, effects [10]float64, decimals int) {
	var rows []scene.Row
	var bars []picture.Point
	for i, effect := range effects {
		row := scene.Row{Name: format.Rank(cards.Rank(i + 1)), Value: r.Lang.Figure(format.Edge(effect, decimals))}
		r.TellChat("removal.effect", text.Var("card", row.Name), text.Var("effect", row.Value))
		rows = append(rows, row)
		bars = append(bars, picture.Point{X: float64(i + 1), Y: effect})
	}
	r.Compare(rows, effects[:])
	if r.WantsPicture && !r.OnPage {
		r.Plot(picture.Plot{
			Title:   r.Lang.Say("plot.removal"),
			Terms:   r.Line(1),
			Across:  r.Lang.Say("plot.card"),
			Up:      r.Lang.Say("plot.change"),
			Bars:    bars,
			Below:   r.Lang.Say("plot.hurts"),
			Above:   r.Lang.Say("plot.helps"),
			Percent: true,
		}, "removal.chart")
	}
}
