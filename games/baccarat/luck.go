package baccarat

import (
	"croupier/games"
	"croupier/games/luck"
)

// Spread is Payouts as chances.
func (r Rules) Spread(odds Odds, wagers ...games.Wager) luck.Spread {
	return luck.SpreadOf(r.Payouts(odds, wagers...))
}

// Payouts counts the deals by what some wagers win together. A pair's wager must stand alone, since the deals are not
// counted by pairs and winners at once.
func (r Rules) Payouts(odds Odds, wagers ...games.Wager) map[games.Chips]int64 {
	counts := map[games.Chips]int64{}
	for coup, deals := range odds.endings(wagers[0].Spot) {
		if deals == 0 {
			continue
		}
		var net games.Chips
		for _, wager := range wagers {
			net += r.Net(Coup(coup), wager)
		}
		counts[net] += deals
	}
	return counts
}

// Moments returns those of a player's wagers on one coup. Bets on who wins may cancel out, and so are taken together.
// A pair is taken to be independent of the rest, which it nearly is.
func (r Rules) Moments(odds Odds, wagers []games.Wager) (moments luck.Moments) {
	var onTotals []games.Wager
	for _, wager := range wagers {
		if wager.Spot == BankerPair || wager.Spot == PlayerPair {
			moments = moments.Plus(r.Spread(odds, wager).Moments())
		} else {
			onTotals = append(onTotals, wager)
		}
	}
	if onTotals == nil {
		return moments
	}
	return moments.Plus(r.Spread(odds, onTotals...).Moments())
}
