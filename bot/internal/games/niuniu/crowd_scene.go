package niuniu

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// showsCrowd reports whether a scene is of a crowd's round, or of an empty table that should invite one.
func showsCrowd(m game.Moment) bool {
	return cmp.Or(m.View.Mode, m.View.WaitingMode, m.Mode) == info.CrowdMode
}

func dressCrowd(table *scene.Table, m game.Moment) {
	m.Mode = info.CrowdMode
	table.Mode = m.Lang.Say(game.ModeKey(m.Mode))
	if m.Pictured {
		table.Spots = crowdSpots(m)
	}
	table.Bets = spotRows(m, m.Amounts[0])
	if table.Stage == scene.Settled {
		dressCrowdResult(table, m)
		explainCrowdResult(table, m)
	} else if larger := m.Amounts[1]; larger > m.Amounts[0] {
		table.Bets = append(table.Bets, spotRows(m, larger)...)
	}
}

// spotRows has two buttons to a row, which keeps their labels whole on a phone.
func spotRows(m game.Moment, amount games.Chips) [][]chat.Button {
	return slices.Collect(slices.Chunk(m.SpotButtons(amount, info.Spots...), 2))
}

// crowdSpots are blue until the deal, and then green or red for a win or a loss.
func crowdSpots(m game.Moment) []scene.Spot {
	pays := m.Lang.Say("niuniu.up-to", text.Var("times", int(m.View.Cover)))
	var spots []scene.Spot
	for at, spot := range info.Spots {
		shown := scene.Spot{ID: spot, Name: m.Lang.Say(game.SpotKey(spot)), Colour: scene.Blue, Pays: pays, Staked: m.StakedOn(spot)}
		if m.View.Phase == games.Settled {
			hand := m.View.House[at]
			shown.Pays = spotResult(m.Lang, hand)
			shown.Won = hand.Net > 0
			shown.Colour = scene.Red
		}
		if shown.Won {
			shown.Colour = scene.Green
		}
		spots = append(spots, shown)
	}
	return spots
}

// spotResult says what a spot's hand did against the house.
func spotResult(lang *text.Language, hand games.Hand) string {
	times := int(hand.Net / games.Chip)
	if times > 0 {
		return lang.Say("niuniu.spot-wins", text.Var("times", times))
	}
	return lang.Say("niuniu.spot-loses", text.Var("times", -times))
}

func dressCrowdResult(table *scene.Table, m game.Moment) {
	var winners []string
	for at, hand := range m.View.House[:len(info.Spots)] {
		table.House[at].Note = spotResult(m.Lang, hand)
		if hand.Net > 0 {
			winners = append(winners, table.House[at].Spot)
		}
	}
	// The last hand is that of houseSpot.
	table.House[len(info.Spots)].Spot = m.Lang.Say("spot-name.house")
	switch len(winners) {
	case 0:
		table.Verdict = m.Lang.Say("niuniu.house-sweeps")
	case len(info.Spots):
		table.Verdict = m.Lang.Say("niuniu.house-pays-all")
	default:
		table.Verdict = m.Lang.Say("niuniu.beat-house", text.Var("spots", m.Lang.List(winners)))
	}
}
