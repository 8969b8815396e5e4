package blackjack

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

const maxCount = 100

// settleCount refuses the arguments that make no sense with a count, or without one.
func (h *hint) settleCount(given arg.Given) error {
	h.counted = given.Has("tc") || given.Has("rc")
	switch err := h.system.Settle(given); {
	case err != nil:
		return err
	case h.counted && given.Has("shoe"):
		return arg.Blame("tc", text.Refuse("input.count-or-shoe"))
	case !h.counted && h.system.IsGiven(given):
		return arg.Blame("tc", text.Refuse("input.needs-count"))
	case given.Has("rc") && h.system.Imbalance() == 0:
		return arg.Blame("tc", text.Refuse("input.true-count"))
	default:
		return nil
	}
}

func (h *hint) analyze(situation blackjack.Situation) (exact.Values, error) {
	if h.counted {
		return exact.AnalyzeAtCount(situation, h.system.System, h.count)
	}
	return exact.Analyze(situation)
}

func (h *hint) explain(lang *text.Language, situation blackjack.Situation, best, basic games.Move) string {
	if !h.counted {
		return phrase.WhyBest(lang, situation, best, basic)
	}
	why := h.explainAtCount(lang, best, basic)
	if first, sameCount := h.bestOffTheTop(situation); sameCount && first != best {
		why += "\n" + lang.Say("hint.off-the-top", text.Var("move", game.MoveKey(first)))
	}
	return why
}

// bestOffTheTop returns the best move on a shoe's first hand, if that has the running count that was asked about.
// The same count says something else later in the shoe.
func (h *hint) bestOffTheTop(situation blackjack.Situation) (best games.Move, sameCount bool) {
	seen := cards.CountValues(append([]int{situation.Up}, situation.Hand...)...)
	if h.system.Imbalance() == 0 || h.system.Count(seen, situation.Rules.Decks) != h.count {
		return "", false
	}
	values, err := exact.Analyze(situation)
	if err != nil {
		return "", false
	}
	return values.Best().Move, true
}

func (h *hint) explainAtCount(lang *text.Language, best, basic games.Move) string {
	return lang.Say(text.Either(best == basic, "hint.count-agrees", "hint.count-differs"),
		text.Var("system", h.system.Name(lang)),
		text.Var("kind", phrase.CountKind(h.system.System)),
		text.Var("at", format.Signed(h.count, 1)),
		text.Var("move", game.MoveKey(basic)),
	)
}
