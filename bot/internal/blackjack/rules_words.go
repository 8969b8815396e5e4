package blackjack

import (
	"croupier/bot/internal/blackjack/phrase"

	"croupier/bot/internal/text"
	"croupier/games"
)

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	played, _ := inForce(table)
	lines := text.Lines{Lang: lang}
	lines.Say("rules.blackjack")
	switch {
	case played.NoHole:
		lines.Say("rules.explain-no-hole")
	case played.PeeksLate():
		lines.Say("rules.explain-late-peek")
	default:
		lines.Say("rules.explain-peek")
	}
	if played.SplitAces == "" {
		lines.Say("rules.explain-aces")
	}
	if played.Charlie > 0 {
		lines.Say("rules.explain-charlie", text.Count(played.Charlie))
	}
	lines.Add(phrase.Rules(lang, played))
	lines.Say("rules.shuffle", text.Var("percent", played.Penetration))
	if played.Sides {
		explainSides(&lines, played)
	}
	return lines.String()
}
