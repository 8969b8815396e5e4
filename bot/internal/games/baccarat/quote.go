package baccarat

import (
	"math/big"

	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/input/arg"
	"croupier/games"
	"croupier/games/baccarat"
)

// Quote lets a streak or a martingale be asked about a spot. Banker is never even money: it pays a commission,
// or half on 6.
func (Game) Quote(s *settings.Settings) odds.Quote {
	r := rulesOf(s)
	decks, _, _ := r.args()
	return odds.Quote{
		Spots:     info.Spots,
		EvenMoney: []games.Spot{baccarat.Player},
		Rules:     arg.List{decks},
		Chance:    r.chance,
	}
}

func (r *rules) chance(spot games.Spot) odds.Chance {
	counted := newShoeOdds(r.Decks)
	chance := odds.Chance{Win: big.NewRat(counted.Ways(spot), counted.Total)}
	if spot == baccarat.Banker || spot == baccarat.Player {
		chance.Rival = big.NewRat(counted.Total-counted.Ways(baccarat.Tie)-counted.Ways(spot), counted.Total)
		chance.Push = counted.Probability(baccarat.Tie)
		chance.EitherRun = "streak.either-hand"
		chance.PushesSkipped = "streak.ties"
	}
	return chance
}
