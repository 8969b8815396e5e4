package baccarat

import "croupier/games"

// Payouts counts the deals by what a bet of one chip on a spot gains.
func (r Rules) Payouts(odds Odds, spot games.Spot) map[games.Chips]int64 {
	payouts := map[games.Chips]int64{}
	for coup, deals := range odds.endings(spot) {
		if deals > 0 {
			payouts[r.Net(Coup(coup), games.Wager{Spot: spot, Amount: games.Chip})] += deals
		}
	}
	return payouts
}
