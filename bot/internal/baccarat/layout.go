package baccarat

import (
	"slices"

	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

var initials = map[games.Spot]text.Key{baccarat.Player: "roads.player", baccarat.Tie: "roads.tie", baccarat.Banker: "roads.banker"}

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
		if !m.InTournament {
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
		return baccarat.Pays(spot).String() + ":1"
	}
}

// shownHistory is empty before the first coup of a new shoe.
func shownHistory(table *scene.Table, m game.Moment) []baccarat.Coup {
	if table.Stage != scene.Settled && !m.Table.Shoe().InUse() {
		return nil
	}
	return m.Table.(*baccarat.Table).History
}

// latest scrolls a road, as a casino's screen does, so that its last columns are left.
func latest(marks []baccarat.Mark, columns int) (shown []baccarat.Mark) {
	first := 0
	for _, mark := range marks {
		first = max(first, mark.Column+1-columns)
	}
	for _, mark := range marks {
		if mark.Column -= first; mark.Column >= 0 {
			shown = append(shown, mark)
		}
	}
	return shown
}

func tally(history []baccarat.Coup) []text.Arg {
	wins := map[games.Spot]int{}
	for _, coup := range history {
		wins[coup.Winner()]++
	}
	return []text.Arg{text.Var("banker", wins[baccarat.Banker]), text.Var("player", wins[baccarat.Player]), text.Var("tie", wins[baccarat.Tie])}
}

func bigRoad(lang *text.Language, history []baccarat.Coup) *scene.Road {
	road := &scene.Road{Tally: lang.Say("roads.tally", tally(history)...)}
	said := map[games.Spot]string{}
	for spot, key := range initials {
		said[spot] = lang.Say(key)
	}
	for _, mark := range latest(baccarat.BigRoad(history), scene.RoadColumns) {
		winner := mark.Coup.Winner()
		road.Marks = append(road.Marks, scene.Mark{
			Column:  mark.Column,
			Row:     mark.Row,
			Colour:  colours[winner],
			Initial: said[winner],
			Ties:    mark.Ties,
			RedDot:  mark.Coup.Wins(baccarat.BankerPair),
			BlueDot: mark.Coup.Wins(baccarat.PlayerPair),
		})
	}
	return road
}
