package baccarat

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
)

// rules are the settings as they are stored.
type rules struct {
	Decks        int  `json:"decks"`
	NoCommission bool `json:"no_commission"`
	Sides        bool `json:"sides"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules { return &rules{Decks: baccarat.DefaultDecks} }

// rulesOf returns a copy, which arguments may change.
func rulesOf(s *settings.Settings) rules { return *s.Games[id].(*rules) }

func (r *rules) played() baccarat.Rules {
	return baccarat.Rules{NoCommission: r.NoCommission, Sides: r.Sides}
}

func (r *rules) Settings() arg.List {
	return arg.List{
		arg.Int("decks", &r.Decks, 1, cards.MaxDecks).Suggest("1", "6", "8"),
		arg.Toggle("commission", &r.NoCommission, "commission", "5%", "none").Glossed("none", "baccarat.half-on-six"),
		arg.OnOff("sides", &r.Sides).Glossed("on", "baccarat.side-bets"),
	}
}

// args declares the rules that move the odds, as arguments that change them for one answer.
func (r *rules) args() (decks, commission arg.Spec) {
	overrides := game.Overrides(id, r)
	overrides[0].Shorthand = "baccarat-rule"
	return overrides[0].Explained("option.decks"), overrides[1]
}

func (r *rules) sidesArg() arg.Spec { return game.Overrides(id, r)[2] }

func (r *rules) NewTable() games.Table {
	table := baccarat.NewTable(r.Decks)
	table.SetRules(r.played())
	return table
}

func (r *rules) NewTournamentTable() games.Table { return r.NewTable() }

func (r *rules) Apply(table games.Table) {
	own := table.(*baccarat.Table)
	own.SetDecks(r.Decks)
	own.SetRules(r.played())
}

// Admit implements game.Gate.
func (Game) Admit(table games.Table, spot games.Spot) error {
	if slices.Contains(table.(*baccarat.Table).Rules.Spots(), spot) {
		return nil
	}
	return text.Refuse("baccarat.sides-off", text.Var("spot", game.SpotKey(spot)))
}
