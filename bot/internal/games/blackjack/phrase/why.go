package phrase

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
)

// WhyBasic says in a sentence why the chart's move is right.
func WhyBasic(lang *text.Language, situation blackjack.Situation, move games.Move) string {
	own := text.Fixed("own", 100*coach.BustChance(situation), 0)
	dealer := func() text.Arg { return text.Fixed("dealer", 100*coach.DealerBustChance(situation), 0) }
	total := blackjack.Sum(situation.Hand...)
	cannotBust := total.Soft() || total.Points() <= 11
	switch {
	case move == blackjack.Decline:
		return lang.Say("why.decline", tensShare(situation))
	case move == blackjack.Double:
		return lang.Say("why.double")
	case move == blackjack.Split:
		return lang.Say("why.split", text.Var("card", Value(situation.Hand[0])))
	case move == blackjack.Surrender:
		return lang.Say("why.surrender")
	case move == blackjack.Hit && len(situation.Hand)+1 == situation.Rules.Charlie:
		return lang.Say("why.charlie")
	case move == blackjack.Hit && fearsNatural(situation):
		return lang.Say("why.no-hole")
	case cannotBust:
		return lang.Say(text.Either(move == blackjack.Hit, "why.free", "why.strong"))
	case move == blackjack.Hit:
		return lang.Say("why.weak", dealer())
	case total.Points() >= 17:
		return lang.Say("why.too-high", own)
	default:
		return lang.Say("why.wait", dealer(), own)
	}
}

// fearsNatural reports whether a hand would be doubled or split, but for a blackjack taking the second bet too.
func fearsNatural(situation blackjack.Situation) bool {
	if !situation.Rules.NoHole {
		return false
	}
	situation.Rules.NoHole = false
	move := exact.BasicStrategy(situation.Rules).Chart.Play(situation)
	return move == blackjack.Double || move == blackjack.Split
}

func tensShare(situation blackjack.Situation) text.Arg {
	return text.Var("share", format.Percent(float64(situation.Unseen[9])/float64(situation.Unseen.Total())))
}

// WhyBest says why a move is best, which if it is not the chart's is a matter of the cards that are left.
func WhyBest(lang *text.Language, situation blackjack.Situation, best, basic games.Move) string {
	switch best {
	case basic:
		return WhyBasic(lang, situation, best)
	case blackjack.Insure:
		return lang.Say("hint.why-insure", tensShare(situation))
	}
	cause := coach.Why(situation, best, basic)
	if cause.Value == 0 {
		return lang.Say("hint.why-cards", text.Var("move", game.MoveKey(basic)))
	}
	return lang.Say("hint.why-shoe", text.Var("move", game.MoveKey(basic)), text.Var("card", Value(cause.Value)),
		text.Fixed("share", 100*cause.Share, 1), text.Fixed("usual", 100*cause.Usual, 1))
}
