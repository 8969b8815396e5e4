package blackjack

import (
	"croupier/games/blackjack"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
)

type removalFigures struct {
	Effects   [10]float64 `json:"effects"`
	Betting   float64     `json:"betting_correlation"`
	Insurance float64     `json:"insurance_correlation"`
}

// removal is /odds removal.
func removal(r *command.Report, chosen *typed.System, played blackjack.Rules) error {
	effects := exact.EffectsOfRemoval(played)
	r.Say("removal.heading")
	r.Add(phrase.Rules(r.Lang, played))
	for i, effect := range effects {
		r.Say("removal.effect", text.Var("card", phrase.Value(i+1)), text.Var("effect", format.Edge(effect, 3)))
	}
	r.Say("removal.correlations")
	say := func(name string, system count.System) {
		r.Say("removal.system", text.Var("system", name),
			text.Fixed("betting", system.Correlation(effects), 3), text.Fixed("insurance", system.InsuranceCorrelation(), 3))
	}
	say(format.Bold(chosen.Name(r.Lang)), chosen.System)
	for _, other := range count.Systems() {
		if other.ID != chosen.ID {
			say(other.Title, other.System)
		}
	}
	return command.Figures(r, removalFigures{
		Effects:   effects,
		Betting:   chosen.Correlation(effects),
		Insurance: chosen.InsuranceCorrelation(),
	})
}
