package phrase

import (
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

// WhyNot says why the chart's move beats another.
func WhyNot(lang *text.Language, situation blackjack.Situation, best, other games.Move) string {
	if reason := against(lang, situation, best, other); reason != "" {
		return reason
	}
	return WhyBasic(lang, situation, best)
}

// against returns "" where the usual reason for the best move serves.
func against(lang *text.Language, s blackjack.Situation, best, other games.Move) string {
	total := blackjack.Sum(s.Hand...)
	weakDealer := s.Up >= 2 && s.Up <= 6
	card := text.Var("card", Value(s.Hand[0]))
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
