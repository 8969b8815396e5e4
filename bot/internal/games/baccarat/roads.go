package baccarat

import (
	"context"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// roads answers with all five roads of the shoe in play, which is the tournament's while there is one.
func roads(c *command.Call) (command.Outcome, error) {
	table := c.Tables.Contest(id)
	if table == nil {
		table = c.Tables.Table(id)
	}
	coups := slices.Clone(table.Own.(*baccarat.Table).History)
	if len(coups) == 0 {
		return command.Outcome{}, text.Refuse("roads.empty")
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		r.Tell(r.Lang.Say("roads.caption", tallyArgs(coups)...))
		if r.OnPage {
			showRoads(r.Sheet, coups)
		} else if r.WantsPicture {
			r.Picture = drawRoads(r.Lang, coups)
		}
		return nil
	}), nil
}

var initials = map[games.Spot]text.Key{baccarat.Player: "roads.player", baccarat.Tie: "roads.tie", baccarat.Banker: "roads.banker"}

// shownHistory is empty before the first coup of a new shoe.
func shownHistory(table *scene.Table, m game.Moment) []baccarat.Coup {
	if table.Stage != scene.Settled && !m.Table.Shoe().InUse() {
		return nil
	}
	return m.Table.(*baccarat.Table).History
}

// bigRoad returns the road that is shown on the table's own picture.
func bigRoad(lang *text.Language, history []baccarat.Coup) *scene.Road {
	road := &scene.Road{Tally: lang.Say("roads.tally", tallyArgs(history)...)}
	said := map[games.Spot]string{}
	for spot, key := range initials {
		said[spot] = lang.Say(key)
	}
	for _, mark := range lastColumns(baccarat.BigRoad(history), scene.RoadColumns) {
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

// lastColumns scrolls a road, as a casino's screen does, so that its last columns are left.
func lastColumns(marks []baccarat.Mark, columns int) (shown []baccarat.Mark) {
	first := 0
	for _, mark := range marks {
		first = max(first, mark.Column+1-columns)
	}
	for _, mark := range marks {
		mark.Column -= first
		if mark.Column >= 0 {
			shown = append(shown, mark)
		}
	}
	return shown
}

func countWins(history []baccarat.Coup) map[games.Spot]int {
	wins := map[games.Spot]int{}
	for _, coup := range history {
		wins[coup.Winner()]++
	}
	return wins
}

// tallyArgs fills {{.banker}}, {{.player}} and {{.tie}} with how often each has won.
func tallyArgs(history []baccarat.Coup) []text.Arg {
	wins := countWins(history)
	return []text.Arg{text.Var("banker", wins[baccarat.Banker]), text.Var("player", wins[baccarat.Player]), text.Var("tie", wins[baccarat.Tie])}
}
