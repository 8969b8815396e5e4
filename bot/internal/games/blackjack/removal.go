package blackjack

import (
	"croupier/games/blackjack"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/internal/markup"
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
	var byCard, bySystem []scene.Row
	for i, effect := range effects {
		r.TellChat("removal.effect", text.Var("card", phrase.Value(i+1)), text.Var("effect", format.Edge(effect, 3)))
		byCard = append(byCard, scene.Row{Name: phrase.Value(i + 1), Value: format.Edge(effect, 3)})
	}
	r.Tabulate(byCard...)
	r.Say("removal.correlations")
	say := func(name string, system count.System) {
		betting, insurance := text.Fixed("betting", system.Correlation(effects), 3), text.Fixed("insurance", system.InsuranceCorrelation(), 3)
		r.TellChat("removal.system", text.Var("system", name), betting, insurance)
		bySystem = append(bySystem, scene.Row{
			Name:   markup.Strip(name),
			Notes:  []string{r.Lang.Say("report.correlations", betting, insurance)},
			Marked: len(bySystem) == 0,
		})
	}
	say(format.Bold(chosen.Name(r.Lang)), chosen.System)
	for _, other := range count.Systems() {
		if other.ID != chosen.ID {
			say(other.Title, other.System)
		}
	}
	r.Tabulate(bySystem...)
	return command.Figures(r, removalFigures{
		Effects:   effects,
		Betting:   chosen.Correlation(effects),
		Insurance: chosen.InsuranceCorrelation(),
	})
}
