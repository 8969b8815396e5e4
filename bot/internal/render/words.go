package render

import (
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// Outcome says in a word how a result went.
func Outcome(lang *text.Language, net games.Chips) string {
	switch {
	case net > 0:
		return lang.Say("outcome.win")
	case net < 0:
		return lang.Say("outcome.lose")
	default:
		return lang.Say("outcome.push")
	}
}

// When returns the argument for {{.when}}: a countdown to the scene's deadline.
func When(lang *text.Language, table *scene.Table) text.Arg {
	return text.Var("when", markup.Until(table.Closes, lang.Say("table.in", text.Count(table.Seconds))))
}

// Round says which round, or which hand of a tournament, a scene is of.
func Round(lang *text.Language, table *scene.Table) string {
	switch terms := table.Tournament; {
	case terms == nil:
		return lang.Say("table.round", text.Var("round", table.Round))
	case table.Round > terms.Hands:
		return lang.Say("tournament.extra-hand", text.Var("hand", table.Round-terms.Hands))
	default:
		return lang.Say("tournament.hand", text.Var("hand", table.Round), text.Count(terms.Hands))
	}
}

// Title is the game's name, with its variant.
func Title(table *scene.Table) string {
	if table.Mode == "" {
		return table.Game
	}
	return table.Game + " · " + table.Mode
}
