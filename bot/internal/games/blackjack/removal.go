package blackjack

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/internal/markup"
)

type removalFigures struct {
	Effects   [10]float64 `json:"effects"`
	Betting   float64     `json:"betting_correlation"`
	Insurance float64     `json:"insurance_correlation"`
}

// Removal implements odds.Countable.
func (Game) Removal(*games.Spot) command.Handler { return typed.OnSystem(removal)() }

func removal(r *command.Report, chosen *typed.System, played blackjack.Rules) error {
	effects := exact.EffectsOfRemoval(played)
	r.Open(r.Lang.Say("removal.heading"))
	r.ShowTags(phrase.Rules(r.Lang, played))
	odds.SayEffects(r, effects, 3)
	r.Say("removal.correlations")
	var bySystem []scene.Row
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
