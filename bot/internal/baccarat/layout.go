package baccarat

import (
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

var (
	pays     = map[games.Spot]string{baccarat.Player: "1:1", baccarat.Tie: "8:1", baccarat.Banker: "0.95:1"}
	initials = map[games.Spot]text.Key{baccarat.Player: "roads.player", baccarat.Tie: "roads.tie", baccarat.Banker: "roads.banker"}
)

// mainSpots are in the order of a casino's table. A tournament's bets are sealed, and so are not added up.
func mainSpots(table *scene.Table, m game.Moment) (spots []scene.Spot) {
	history := m.Table.(*baccarat.Table).History
	for _, spot := range []games.Spot{baccarat.Player, baccarat.Tie, baccarat.Banker} {
		shown := scene.Spot{Name: m.Lang.Say(game.SpotKey(spot)), Colour: colours[spot], Pays: pays[spot]}
		shown.Won = table.Stage == scene.Settled && history[len(history)-1].Winner() == spot
		if !m.InTournament {
			shown.Staked = stakedOn(m.View.Waiting, spot)
		}
		spots = append(spots, shown)
	}
	return spots
}

func stakedOn(book games.Book, spot games.Spot) (total games.Chips) {
	for _, entry := range book {
		for _, wager := range entry.Wagers {
			if wager.Spot == spot {
				total += wager.Amount
			}
		}
	}
	return total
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
		road.Marks = append(road.Marks, scene.Mark{Column: mark.Column, Row: mark.Row, Colour: colours[winner], Initial: said[winner], Ties: mark.Ties})
	}
	return road
}
