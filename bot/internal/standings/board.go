package standings

import (
	"slices"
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

// find returns the stored name of a query's board, and what it is limited to.
func (b Boards) find(q Query) (name string, scope []string) {
	switch {
	case q.Metric == Balance:
		return b.tx.Wallets().BalanceBoard(), nil
	case q.Metric == Streak:
		return boardName(b.streakDay(0), Streak, ""), nil
	case q.Metric.Timeless():
		return boardName(training, q.Metric, ""), nil
	case q.Metric == Accuracy, q.Game == "":
		return boardName(q.Period, q.Metric, ""), []string{q.When}
	default:
		return boardName(q.Period, q.Metric, q.Game), []string{q.When, b.tx.Lang().Say(q.Game.Title())}
	}
}

// Write writes a page of a board, under the players' current names.
func (b Boards) Write(query Query) Page {
	lang := b.tx.Lang()
	name, scope := b.find(query)
	if query.Skip > 0 {
		scope = append(scope, lang.Say("board.page", text.Var("page", query.Skip+1)))
	}
	// One place more than the page needs shows whether another page follows.
	ranking := b.tx.Rank(name, (query.Skip+1)*pageSize+1, string(query.Asker))
	sheet := &scene.Sheet{
		Language: lang.Tag,
		Title:    lang.Say(query.Metric.Key()),
		Aside:    strings.Join(scope, " · "),
		Rows:     b.rows(query, ranking.Top),
	}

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
	b.explain(&lines, query.Metric, sheet == nil, ranking.Place > 0)
	return Page{Text: lines.String(), Sheet: sheet, Pages: (len(ranking.Top) + pageSize - 1) / pageSize}
}

// explain adds how to get on a board, for one that is empty or that the asker is not on, or why it is incomplete.
func (b Boards) explain(lines *text.Lines, metric Metric, empty, ranked bool) {
	switch {
	case metric == Winnings && empty:
		lines.Say("board.house-only")
	case metric == PvP && empty:
		lines.Say("board.rivals-only")
	case metric == Streak && !ranked:
		lines.Say("board.streak-how")
	case metric == Rating && !ranked:
		lines.Say("board.rating-how", text.Count(minAnswers))
	case metric == Puzzles && !ranked:
		lines.Say("board.puzzles-how")
	case metric == Accuracy && !ranked:
		lines.Say("board.minimum", text.Count(minDecisions))
	case metric == Balance && b.tx.Wallets().Resetting():
		lines.Say("board.resetting")
	}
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
