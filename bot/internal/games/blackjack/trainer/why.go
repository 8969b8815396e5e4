package trainer

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// why says in a sentence why a position's best move beats the next best.
func why(lang *text.Language, position *practice.Position) string {
	return whyNot(lang, position, position.Worths.Ranked()[1].Move)
}

// whyNot says why the best move beats another. Someone who doubled has no use for a reason not to stand.
func whyNot(lang *text.Language, position *practice.Position, other games.Move) string {
	best, situation := position.Best(), position.Situation()
	switch turn := position.Turn; {
	case turn != nil:
		return lang.Say("trainer.why-index", text.Var("move", game.MoveKey(turn.Move)),
			text.Var("index", format.Signed(turn.Index, 1)), text.Var("below", game.MoveKey(turn.Below)))
	case best != position.Basic:
		return lang.Say("trainer.why-cards", text.Var("move", game.MoveKey(position.Basic)))
	case position.Count != nil:
		// The chances in the chart's reasons are those of a new shoe.
		return lang.Say("trainer.why-chart", text.Var("reason", phrase.WhyNot(lang, situation, best, other)))
	default:
		return phrase.WhyNot(lang, situation, best, other)
	}
}
