package niuniu

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/text"
	"croupier/games"
	chances "croupier/games/luck"
	"croupier/games/niuniu"
)

var _ luck.Game = Game{}

var rememberedSpread = luck.Remembered(niuniu.Rules.Spread)

// FlatBet implements luck.Game.
func (Game) FlatBet(s *settings.Settings) luck.FlatBet {
	asked := rulesOf(s)
	return luck.FlatBet{
		Rules:  game.Overrides(id, &asked),
		Spread: func(games.Spot) chances.Spread { return rememberedSpread(asked.played()) },
		Terms: func(lang *text.Language) string {
			return lang.Say("niuniu.session", text.Var("top", asked.played().TopMultiplier()))
		},
	}
}

// Weigh implements luck.Game, for one hand against the house. Several of a crowd's spots share the house's hand, and
// the other modes depend on the other players, so the chances of those are not known.
func (Game) Weigh(table games.Table, seat games.Seat) (chances.Moments, bool) {
	if !seat.AgainstHouse || len(seat.Hands) != 1 {
		return chances.Moments{}, false
	}
	return rememberedSpread(table.(*niuniu.Table).Rules).Moments().Times(seat.Hands[0].Amount), true
}
