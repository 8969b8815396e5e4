package blackjack

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack/sim"
	chances "croupier/games/luck"
)

var _ luck.Game = Game{}

// FlatBet implements luck.Game.
func (Game) FlatBet(s *settings.Settings) luck.FlatBet {
	asked := ruleset.In(s)
	return luck.FlatBet{
		Rules:     game.Overrides(id, &asked),
		Spread:    func(games.Spot) chances.Spread { return sim.Spread(asked.Engine()) },
		Simulated: sim.SpreadRounds,
		Terms: func(lang *text.Language) string {
			return lang.Say("blackjack.session", text.Var("rules", phrase.Rules(lang, asked.Engine())))
		},
	}
}

// Weigh implements luck.Game. The coach tallies a hand instead, once it knows how much of the result was mistakes.
func (Game) Weigh(games.Table, games.Seat) (chances.Moments, bool) { return chances.Moments{}, false }
