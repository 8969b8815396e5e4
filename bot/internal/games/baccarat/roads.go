package baccarat

import (
	"context"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// roads answers with all five roads of some typed results, or else of the shoe in play.
type roads struct{ coups []baccarat.Coup }

func (o *roads) Args(env command.Env) arg.List {
	results := arg.Spec{Name: "results", Position: arg.Rest, Set: func(r *parse.Reader, typed parse.Word) (err error) {
		o.coups, err = readResults(r, typed)
		return err
	}}
	if env.InShell || env.InForm {
		results = results.Require(errNoResults)
	}
	return arg.List{results.Whole().Explained("roads.option-results")}
}

func (o *roads) Run(c *command.Call) (command.Outcome, error) {
	coups := o.coups
	if coups == nil {
		coups = coupsInPlay(c)
	}
	if len(coups) == 0 {
		return command.Outcome{}, text.Refuse("roads.empty")
	}
	return c.Later(func(_ context.Context, r *command.Report) error {
		r.Tell(writeRoads(r.Lang, coups)...)
		if r.OnPage {
			showRoads(r.Sheet, coups)
		} else if r.WantsPicture {
			r.Picture = drawRoads(r.Lang, coups)
		}
		r.Buttons = [][]chat.Button{{game.Link(r.Lang.Say("roads.do-they-work"), odds.Parent+" roads")}}
		return command.Figures(r, roadFiguresOf(coups))
	}), nil
}

// coupsInPlay copies the history of the table's shoe, which is the tournament's while there is one.
func coupsInPlay(c *command.Call) []baccarat.Coup {
	table := c.Tables.Contest(id)
	if table == nil {
		table = c.Tables.Table(id)
	}
	return slices.Clone(table.Own.(*baccarat.Table).History)
}

type roadFigures struct {
	Banker  int   `json:"banker"`
	Player  int   `json:"player"`
	Tie     int   `json:"tie"`
	Columns []int `json:"columns"`
	// Derived has the colours of each derived road's marks, under the road's id.
	Derived map[roadID][]string `json:"derived"`
}

func roadFiguresOf(history []baccarat.Coup) roadFigures {
	wins := countWins(history)
	figures := roadFigures{
		Banker:  wins[baccarat.Banker],
		Player:  wins[baccarat.Player],
		Tie:     wins[baccarat.Tie],
		Columns: baccarat.StreaksOf(history).Lengths,
		Derived: map[roadID][]string{},
	}
	for at, road := range derivedRoads {
		marks := []string{}
		for _, mark := range baccarat.DerivedRoad(history, at+1) {
			colour := "blue"
			if mark.Red {
				colour = "red"
			}
			marks = append(marks, colour)
		}
		figures.Derived[road.id] = marks
	}
	return figures
}

// nextMark returns what a derived road would gain from a win by one side, or false for nothing.
func nextMark(history []baccarat.Coup, winner games.Spot, back int) (baccarat.Mark, bool) {
	red, gained := baccarat.StreaksOf(history).NextMark(baccarat.WonBy(winner), back)
	return baccarat.Mark{Red: red}, gained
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

func columnsOf(marks []baccarat.Mark) (columns int) {
	for _, mark := range marks {
		columns = max(columns, mark.Column+1)
	}
	return columns
}

// lastColumns scrolls a road, as a casino's screen does, so that its last columns are left.
func lastColumns(marks []baccarat.Mark, columns int) (shown []baccarat.Mark) {
	first := max(0, columnsOf(marks)-columns)
	for _, mark := range marks {
		mark.Column -= first
		if mark.Column >= 0 {
			shown = append(shown, mark)
		}
	}
	return shown
}

// mostStrips leaves room for any but a freak shoe, and keeps a picture fit for a phone.
const mostStrips = 3

// wrapRoad cuts a road into strips of some columns, which go one under another. If they would be too many it keeps
// the road's end, and the title says so.
func wrapRoad(lang *text.Language, name text.Key, marks []baccarat.Mark, columns int) (title string, strips [][]baccarat.Mark) {
	title = lang.Say(name)
	shown := lastColumns(marks, mostStrips*columns)
	if len(shown) < len(marks) {
		title = lang.Say("roads.last-columns", text.Var("road", name), text.Var("shown", columnsOf(shown)), text.Var("all", columnsOf(marks)))
	}
	strips = make([][]baccarat.Mark, max(1, (columnsOf(shown)+columns-1)/columns))
	for _, mark := range shown {
		strip := mark.Column / columns
		mark.Column %= columns
		strips[strip] = append(strips[strip], mark)
	}
	return title, strips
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
