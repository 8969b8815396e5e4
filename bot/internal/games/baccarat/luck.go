package baccarat

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	chances "croupier/games/luck"
)

var _ luck.Game = Game{}

// FlatBet implements luck.Game. A side bet may be asked about even where the table does not offer it.
func (Game) FlatBet(s *settings.Settings) luck.FlatBet {
	asked := rulesOf(s)
	return luck.FlatBet{
		Spots: info.Spots,
		Rules: game.Overrides(id, &asked),
		Spread: func(spot games.Spot) chances.Spread {
			return asked.played().Spread(newShoeOdds(asked.Decks), games.Wager{Spot: spot, Amount: games.Chip})
		},
		Terms: func(lang *text.Language) string {
			return lang.Say(text.Either(asked.NoCommission, "baccarat.session-no-commission", "baccarat.session"), text.Count(asked.Decks))
		},
	}
}

// Weigh implements luck.Game. It goes by a new shoe, since the cards that are left hardly move the odds.
func (Game) Weigh(table games.Table, seat games.Seat) (chances.Moments, bool) {
	own := table.(*baccarat.Table)
	wagers := make([]games.Wager, len(seat.Hands))
	for at, hand := range seat.Hands {
		wagers[at] = hand.Wager
	}
	return own.Rules.Moments(newShoeOdds(own.Decks), wagers), true
}
