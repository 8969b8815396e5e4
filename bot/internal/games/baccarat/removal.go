package baccarat

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
)

var _ odds.Countable = Game{}

// Removal implements odds.Countable.
func (Game) Removal(spot *games.Spot) command.Handler { return &removal{spot: spot} }

type removal struct {
	spot  *games.Spot
	rules rules
}

func (m *removal) Args(env command.Env) arg.List {
	m.rules = rulesOf(env.Settings)
	decks, commission := m.rules.args()
	return arg.List{decks, commission}
}

func (m *removal) Run(c *command.Call) (command.Outcome, error) { return c.Later(m.report), nil }

type removalFigures struct {
	Effects [10]float64 `json:"effects"`
	EV      float64     `json:"ev"`
}

func (m *removal) report(_ context.Context, r *command.Report) error {
	found := m.rules.played().Removal(m.rules.Decks, *m.spot)
	r.Open(r.Lang.Say("removal.heading"))
	r.Mention("baccarat.removal-terms", text.Var("spot", game.SpotKey(*m.spot)), text.Count(m.rules.Decks), text.Var("ev", format.Edge(found.EV, 4)))
	sayCommission(r, m.rules.played())
	odds.SayEffects(r, found.Effects, 4)
	nearest := found.Nearest
	r.Say(text.Either(nearest.EV > 0, "baccarat.removal-turns", "baccarat.removal-never"),
		text.Var("card", format.Rank(cards.Rank(nearest.Place+1))), text.Count(nearest.Gone), text.Var("ev", format.Edge(nearest.EV, 2)))
	return command.Figures(r, removalFigures{Effects: found.Effects, EV: found.EV})
}
