package trainer

import (
	"croupier/bot/internal/blackjack/coach"
	"croupier/bot/internal/blackjack/phrase"
	"croupier/bot/internal/blackjack/practice"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

// why says in a sentence why a position's best move beats the next best.
func why(lang *text.Language, position *practice.Position) string {
	return whyNot(lang, position, position.Ranked()[1].Move)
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
		return lang.Say("trainer.why-chart", text.Var("reason", whyCharted(lang, situation, best, other)))
	default:
		return whyCharted(lang, situation, best, other)
	}
}

func whyCharted(lang *text.Language, situation blackjack.Situation, best, other games.Move) string {
	if reason := against(lang, situation, best, other); reason != "" {
		return reason
	}
	return phrase.WhyBasic(lang, situation, best)
}

// against returns "" where the usual reason for the best move serves.
func against(lang *text.Language, s blackjack.Situation, best, other games.Move) string {
	total := blackjack.Sum(s.Hand...)
	weakDealer := s.Up >= 2 && s.Up <= 6
	card := text.Var("card", phrase.Value(s.Hand[0]))
	points := text.Var("points", total.Points())
	busts := func() text.Arg { return text.Fixed("dealer", 100*coach.DealerBustChance(s), 0) }
	switch {
	case other == blackjack.Surrender:
		return lang.Say("trainer.not-surrender")
	case best == blackjack.Split && s.Hand[0] == 1:
		return lang.Say("trainer.split-aces")
	case best == blackjack.Split && weakDealer:
		return lang.Say("trainer.split-weak", busts())
	case best == blackjack.Split:
		return lang.Say("trainer.split-escape", points, card)
	case best == blackjack.Double && weakDealer:
		return lang.Say("trainer.double-weak", busts())
	case best == blackjack.Double:
		return lang.Say("trainer.double-strong", points)
	case best == blackjack.Surrender, s.Rules.NoHole && !weakDealer, s.Rules.Charlie > 0:
		return ""
	case other == blackjack.Split:
		return lang.Say(text.Either(best == blackjack.Hit, "trainer.not-split-weak", "trainer.not-split-good"), points, card)
	case other == blackjack.Double && best == blackjack.Hit:
		return lang.Say("trainer.not-double")
	case best == blackjack.Hit && total.Soft() && total.Points() == 18:
		return lang.Say("trainer.hit-soft")
	default:
		return ""
	}
}
