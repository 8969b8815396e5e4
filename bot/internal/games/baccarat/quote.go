package baccarat

import (
	"maps"
	"math/big"
	"slices"

	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/input/arg"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/odds/staking"
)

// Quote lets a streak or a betting system be asked about a spot.
func (Game) Quote(s *settings.Settings) odds.Quote {
	r := rulesOf(s)
	decks, commission := r.args()
	return odds.Quote{
		Spots:    info.Spots,
		Backable: []games.Spot{baccarat.Player, baccarat.Banker},
		Rules:    arg.List{decks},
		Payouts:  arg.List{commission},
		Chance:   r.chance,
		Bet:      r.stakingBet,
	}
}

func (r *rules) stakingBet(spot games.Spot) (bet staking.Bet) {
	counted := newShoeOdds(r.Decks)
	payouts := r.played().Payouts(counted, games.Wager{Spot: spot, Amount: games.Chip})
	for _, pays := range slices.Sorted(maps.Keys(payouts)) {
		chance := float64(payouts[pays]) / float64(counted.Total)
		bet = append(bet, staking.Outcome{Chance: chance, Pays: int64(pays * staking.Unit / games.Chip)})
	}
	return bet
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
