package standings

import (
	"strconv"

	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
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

// find returns the stored name of the query's board, and its title.
func (q Query) find(lang *text.Language) (name, title string) {
	title = lang.Say(q.Metric.Key())
	switch {
	case q.Metric == Balance:
		return state.BalanceBoard, title
	case q.Metric == Accuracy, q.Game == "":
		return board(q.Period, q.Metric, ""), title + " · " + q.When
	default:
		return board(q.Period, q.Metric, q.Game), title + " · " + q.When + " · " + lang.Say(q.Game.Title())
	}
}

// Write writes a board's top ten under their current names, and reports whether anyone is on it.
func (b Boards) Write(query Query) (string, bool) {
	lines := text.Lines{Lang: b.tx.Lang()}
	name, title := query.find(lines.Lang)
	ranking := b.tx.Rank(name, topSize, string(query.Asker))
	lines.Say("board.heading", text.Var("title", title))
	b.writeTop(&lines, query.Metric, ranking.Top)
	anyone := len(ranking.Top) > 0
	switch {
	case !anyone:
		lines.Say("board.empty")
	case ranking.Place > 0:
		lines.Say("board.own", text.Var("place", ranking.Place), text.Var("points", query.Metric.write(lines.Lang, ranking.Points)))
	case query.Asker != "":
		lines.Say("board.unranked")
	}
	if query.Metric == Winnings && !anyone {
		lines.Say("board.house-only")
	}
	if query.Metric == Accuracy && ranking.Place == 0 {
		lines.Say("board.minimum", text.Count(minDecisions))
	}
	return lines.String(), anyone
}

func (b Boards) writeTop(lines *text.Lines, metric Metric, top []store.Entry) {
	b.tx.Fetch(format.Each(top, func(entry store.Entry) string { return state.PlayerKey(games.Player(entry.Member)) })...)
	place := 0
	for at, entry := range top {
		if at == 0 || entry.Points != top[at-1].Points {
			place = at + 1
		}
		name := markup.Name(b.tx.Wallets().Of(games.Player(entry.Member)).Name)
		lines.Add(format.Place(place) + name + " · " + metric.write(lines.Lang, entry.Points))
	}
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
