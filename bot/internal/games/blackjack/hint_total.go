package blackjack

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
)

// chanceOf is in proportion to the chance that two unlike cards are dealt, and then get to be played.
func chanceOf(s blackjack.Situation) float64 {
	chance := float64((s.Unseen[s.Hand[0]-1] + 1) * (s.Unseen[s.Hand[1]-1] + 1))
	// An ace and a ten are each other's blackjack, which ends the round at once.
	if s.Peeked() && mayHaveNatural(s.Up) {
		chance *= 1 - float64(s.Unseen[10-s.Up])/float64(s.Unseen.Total())
	}
	return chance
}

func mayHaveNatural(up int) bool { return up == 1 || up == 10 }

// reportTotal values each move over all the hands of a total, and names any that is best played otherwise.
func (h *hint) reportTotal(r *command.Report) error {
	first := h.situations[0]
	var mean exact.Values
	var bests []games.Move
	var total float64
	for _, situation := range h.situations {
		values, err := h.analyze(situation)
		if err != nil {
			return explainAnalysis(err)
		}
		if mean == nil {
			mean = make(exact.Values, len(values))
		}
		chance := chanceOf(situation)
		total += chance
		for at, value := range values {
			mean[at] = exact.Value{Move: value.Move, EV: mean[at].EV + chance*value.EV}
		}
		bests = append(bests, values.Best().Move)
	}
	for at := range mean {
		mean[at].EV /= total
	}
	mean = mean.Ranked()

	basic := exact.BasicStrategy(first.Rules).Chart.Play(first)
	why := phrase.WhyBasic(r.Lang, first, mean[0].Move)
	if h.counted {
		why = h.explainAtCount(r.Lang, mean[0].Move, basic)
	}
	position := r.Lang.Say("hint.total", text.Var("total", phrase.Total(r.Lang, blackjack.Sum(first.Hand...))), text.Var("up", phrase.Value(first.Up)))
	h.advise(r, position, why, mean)
	nameHand := func(s blackjack.Situation) string { return format.Join(s.Hand, " ", phrase.Value) }
	r.Say("hint.averaged", text.Var("hands", r.Lang.List(format.Each(h.situations, nameHand))))
	for at, best := range bests {
		if best != mean[0].Move {
			r.Say("hint.exception", text.Var("cards", nameHand(h.situations[at])), text.Var("move", game.MoveKey(best)))
		}
	}
	h.addNotes(r)
	return command.Figures(r, newHintFigures(mean, basic))
}
