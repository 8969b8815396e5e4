package baccarat

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

var (
	// mainSpots and sideSpots are in the order of a casino's table, which has the Player on the left.
	mainSpots = []games.Spot{baccarat.Player, baccarat.Tie, baccarat.Banker}
	sideSpots = []games.Spot{baccarat.Panda8, baccarat.Lucky6, baccarat.Dragon7, baccarat.PlayerPair, baccarat.BankerPair}
)

// layOutSpots returns the spots that the table offers. A tournament's bets are sealed, and so are not added up.
func layOutSpots(table *scene.Table, m game.Moment) (spots []scene.Spot) {
	own := m.Table.(*baccarat.Table)
	for _, spot := range slices.Concat(mainSpots, sideSpots) {
		if !slices.Contains(own.Rules.Spots(), spot) {
			continue
		}
		shown := scene.Spot{
			ID:     spot,
			Name:   m.Lang.Say(game.SpotKey(spot)),
			Colour: colours[spot],
			Pays:   payout(m.Lang, own.Rules, spot),
			Won:    table.Stage == scene.Settled && own.History[len(own.History)-1].Wins(spot),
			Side:   slices.Contains(sideSpots, spot),
		}
		if !m.InContest {
			shown.Staked = m.StakedOn(spot)
		}
		spots = append(spots, shown)
	}
	return spots
}

// payout is what is printed on a spot.
func payout(lang *text.Language, inForce baccarat.Rules, spot games.Spot) string {
	switch {
	case spot == baccarat.Banker && inForce.NoCommission:
		return lang.Say("baccarat.pays-no-commission")
	case spot == baccarat.Lucky6:
		return lang.Say("baccarat.pays-lucky6")
	default:
		return lang.Chips(baccarat.Pays(spot)) + ":1"
	}
}
