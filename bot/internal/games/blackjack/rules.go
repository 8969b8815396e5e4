package blackjack

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

// rules are a community's ruleset.Rules, with the duplicate table that only this package can make. They are not
// embedded, since every field of a game's settings must have a JSON name.
type rules ruleset.Rules

func (r *rules) plain() *ruleset.Rules { return (*ruleset.Rules)(r) }

func (r *rules) Engine() blackjack.Rules         { return r.plain().Engine() }
func (r *rules) Settings() arg.List              { return r.plain().Settings() }
func (r *rules) NewTable() games.Table           { return r.plain().NewTable() }
func (r *rules) NewTournamentTable() games.Table { return r.plain().NewTournamentTable() }
func (r *rules) Apply(table games.Table)         { r.plain().Apply(table) }

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules { return new(rules(blackjack.DefaultRules())) }

// Decks implements fair.Shoed.
func (Game) Decks(s *settings.Settings) int { return ruleset.In(s).Decks }

// Explain implements game.Game.
func (Game) Explain(sheet *scene.Sheet, table games.Table) {
	played, _ := inForce(table)
	sheet.Explain(sheet.Lang.Say("rules.blackjack"))
	switch {
	case played.NoHole:
		sheet.Say("rules.explain-no-hole")
	case played.PeeksLate():
		sheet.Say("rules.explain-late-peek")
	default:
		sheet.Say("rules.explain-peek")
	}
	if played.SplitAces == "" {
		sheet.Say("rules.explain-aces")
	}
	if played.Charlie > 0 {
		sheet.Say("rules.explain-charlie", text.Count(played.Charlie))
	}
	sheet.ShowTags(phrase.Rules(sheet.Lang, played))
	sheet.Say("rules.shuffle", text.Var("percent", played.Penetration))
	if played.Sides {
		explainSides(sheet, played)
	}
}
