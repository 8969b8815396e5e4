package standings

import (
	"slices"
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

const pageSize = 10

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
	// Skip is how many pages come before the one that is wanted.
	Skip int
}

// Page is ten places of a board.
type Page struct {
	Text string
	// Sheet is nil if nobody is on the page.
	Sheet *scene.Sheet
	// Pages is how many the board has, counted up to the one after this.
	Pages int
}

// Key names the metric.
func (m Metric) Key() text.Key { return "metric." + text.Key(m) }

// Timeless reports whether the metric has one board, for no period or game.
func (m Metric) Timeless() bool { return m == Balance || m == Streak || m == Rating || m == Puzzles }

// find returns the stored name of a query's board, and what it is limited to.
func (b Boards) find(q Query) (name string, scope []string) {
	switch {
	case q.Metric == Balance:
		return b.tx.Wallets().BalanceBoard(), nil
	case q.Metric == Streak:
		return board(b.streakDay(0), Streak, ""), nil
	case q.Metric.Timeless():
		return board(training, q.Metric, ""), nil
	case q.Metric == Accuracy, q.Game == "":
		return board(q.Period, q.Metric, ""), []string{q.When}
	default:
		return board(q.Period, q.Metric, q.Game), []string{q.When, b.tx.Lang().Say(q.Game.Title())}
	}
}

// Write writes a page of a board, under the players' current names.
func (b Boards) Write(query Query) Page {
	lang := b.tx.Lang()
	name, scope := b.find(query)
	if query.Skip > 0 {
		scope = append(scope, lang.Say("board.page", text.Var("page", query.Skip+1)))
	}
	ranking := b.tx.Rank(name, (query.Skip+1)*pageSize+1, string(query.Asker))
	sheet := &scene.Sheet{Language: lang.Tag, Title: lang.Say(query.Metric.Key()), Aside: strings.Join(scope, " · "), Rows: b.rows(query, ranking.Top)}

	lines := text.Lines{Lang: lang}
	lines.Say("board.heading", text.Var("title", strings.TrimSuffix(sheet.Title+" · "+sheet.Aside, " · ")))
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
	switch {
	case query.Metric == Winnings && sheet == nil:
		lines.Say("board.house-only")
	case query.Metric == PvP && sheet == nil:
		lines.Say("board.rivals-only")
	case query.Metric == Streak && ranking.Place == 0:
		lines.Say("board.streak-how")
	case query.Metric == Rating && ranking.Place == 0:
		lines.Say("board.rating-how", text.Count(MinAnswers))
	case query.Metric == Puzzles && ranking.Place == 0:
		lines.Say("board.puzzles-how")
	case query.Metric == Accuracy && ranking.Place == 0:
		lines.Say("board.minimum", text.Count(minDecisions))
	case query.Metric == Balance && b.tx.Wallets().Resetting():
		lines.Say("board.resetting")
	}
	return Page{Text: lines.String(), Sheet: sheet, Pages: (len(ranking.Top) + pageSize - 1) / pageSize}
}

// rows takes the board from its top, since a tie may have begun on an earlier page.
func (b Boards) rows(query Query, top []store.Entry) (rows []scene.Row) {
	first := min(query.Skip*pageSize, len(top))
	shown := top[first:min(first+pageSize, len(top))]
	b.tx.Fetch(format.Each(shown, func(entry store.Entry) string { return state.PlayerKey(games.Player(entry.Member)) })...)
	for _, entry := range shown {
		player := games.Player(entry.Member)
		row := scene.Row{
			Place:  1 + slices.IndexFunc(top, func(other store.Entry) bool { return other.Points == entry.Points }),
			Name:   b.tx.Wallets().Of(player).Name,
			Value:  query.Metric.write(b.tx.Lang(), entry.Points),
			Marked: player == query.Asker,
		}
		if query.Metric == Winnings || query.Metric == PvP {
			row.Gain = games.Chips(entry.Points)
		}
		rows = append(rows, row)
	}
	return rows
}

func (m Metric) write(lang *text.Language, points int64) string {
	switch m {
	case Streak:
		return lang.Say("board.days", text.Count(points))
	case Rating:
		return (games.Chips(points) * games.Chip).String()
	case Puzzles:
		return lang.Say("board.puzzles", text.Count(points/puzzleScale), text.Var("streak", points%puzzleScale))
	case Winnings, PvP:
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
