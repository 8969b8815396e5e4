package standings

import (
	"strconv"
	"strings"

	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
	"croupier/store"
)

const topSize = 10

// Query chooses a board.
type Query struct {
	Period state.Period
	// When is the period's name for readers.
	When   string
	Metric Metric
	// Game is empty for all games together.
	Game game.ID
	// Asker, if set, is told their own place.
	Asker games.Player
}

// Key names the metric.
func (m Metric) Key() text.Key { return "metric." + text.Key(m) }

// find returns the stored name of the query's board, and what it is limited to.
func (q Query) find(lang *text.Language) (name, scope string) {
	switch {
	case q.Metric == Balance:
		return state.BalanceBoard, ""
	case q.Metric == Accuracy, q.Game == "":
		return board(q.Period, q.Metric, ""), q.When
	default:
		return board(q.Period, q.Metric, q.Game), q.When + " · " + lang.Say(q.Game.Title())
	}
}

// Write writes a board's top ten under their current names. The sheet is nil if nobody is on it.
func (b Boards) Write(query Query) (string, *scene.Sheet) {
	lang := b.tx.Lang()
	name, scope := query.find(lang)
	ranking := b.tx.Rank(name, topSize, string(query.Asker))
	sheet := &scene.Sheet{Language: lang.Tag, Title: lang.Say(query.Metric.Key()), Aside: scope, Rows: b.rows(query, ranking.Top)}

	lines := text.Lines{Lang: lang}
	lines.Say("board.heading", text.Var("title", strings.TrimSuffix(sheet.Title+" · "+scope, " · ")))
	for _, row := range sheet.Rows {
		lines.Add(format.Place(row.Place) + markup.Name(row.Name) + " · " + row.Value)
	}
	switch {
	case len(sheet.Rows) == 0:
		lines.Say("board.empty")
		sheet = nil
	case ranking.Place > 0:
		sheet.Footer = lang.Say("board.own", text.Var("place", ranking.Place), text.Var("points", query.Metric.write(lang, ranking.Points)))
		lines.Add(sheet.Footer)
	case query.Asker != "":
		lines.Say("board.unranked")
	}
	if query.Metric == Winnings && sheet == nil {
		lines.Say("board.house-only")
	}
	if query.Metric == Accuracy && ranking.Place == 0 {
		lines.Say("board.minimum", text.Count(minDecisions))
	}
	return lines.String(), sheet
}

func (b Boards) rows(query Query, top []store.Entry) (rows []scene.Row) {
	b.tx.Fetch(format.Each(top, func(entry store.Entry) string { return state.PlayerKey(games.Player(entry.Member)) })...)
	for at, entry := range top {
		player := games.Player(entry.Member)
		row := scene.Row{Place: at + 1, Name: b.tx.Wallets().Of(player).Name, Value: query.Metric.write(b.tx.Lang(), entry.Points), Marked: player == query.Asker}
		if at > 0 && entry.Points == top[at-1].Points {
			row.Place = rows[at-1].Place
		}
		if query.Metric == Winnings {
			row.Gain = games.Chips(entry.Points)
		}
		rows = append(rows, row)
	}
	return rows
}

func (m Metric) write(lang *text.Language, points int64) string {
	switch m {
	case Winnings:
		return format.Net(games.Chips(points))
	case Balance:
		return games.Chips(points).String()
	case Accuracy:
		percent := format.Percent(float64(points/accuracyScale) / 10_000)
		return lang.Say("board.accuracy", text.Var("percent", percent), text.Count(points%accuracyScale))
	default:
		return strconv.FormatInt(points, 10)
	}
}
