package boards

import (
	"cmp"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/store"
)

const pageSize = 10

// Query chooses a board.
type Query struct {
	Period Period
	// When is the period's name for readers.
	When string
	// Lang is the readers' language, if that is not the community's.
	Lang   *text.Language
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
	*scene.Sheet
	// Empty says that nobody is on the page, which then has no picture.
	Empty bool
	// Pages is how many the board has, counted up to the one after this.
	Pages int
}

// storedName returns the name of a query's board in the store.
func (b Boards) storedName(q Query) string {
	switch {
	case q.Metric == Balance:
		return bank.In(b.tx).BalanceBoard()
	case q.Metric == Streak:
		return boardName(b.streakDay(0), Streak, "")
	case q.Metric.Timeless():
		return boardName(training, q.Metric, "")
	case q.Metric == Accuracy:
		return boardName(q.Period, q.Metric, "")
	default:
		return boardName(q.Period, q.Metric, q.Game)
	}
}

// scope returns what a query's board is limited to.
func (q Query) scope(lang *text.Language) []string {
	switch {
	case q.Metric.Timeless():
		return nil
	case !q.Metric.byGame(), q.Game == "":
		return []string{q.When}
	default:
		return []string{q.When, lang.Say(q.Game.Title())}
	}
}

func (q Query) headline(lang *text.Language, scope []string) string {
	return lang.Say("board.heading", text.Var("title", format.Dotted(lang.Say(q.Metric.Key()), format.Dotted(scope...))))
}

// Write writes a page of a board, under the players' current names.
func (b Boards) Write(query Query) Page {
	query.Lang = cmp.Or(query.Lang, b.tx.Lang())
	lang := query.Lang
	scope := query.scope(lang)
	if query.Skip > 0 {
		scope = append(scope, lang.Say("board.page", text.Var("page", query.Skip+1)))
	}
	// One place more than the page needs shows whether another page follows.
	ranking := b.rank(query, (query.Skip+1)*pageSize+1)
	shown := query.page(ranking.Top)
	sheet, rows := scene.BlankSheet(lang), b.rows(query, ranking.Top, shown)
	heading := scene.Block{Kind: scene.Heading, Words: lang.Say(query.Metric.Key()), Aside: format.Dotted(scope...)}
	sheet.Head("sheet.ranks", format.Dotted(heading.Words, heading.Aside))
	sheet.Tell(query.headline(lang, scope))
	if len(rows) == 0 {
		sheet.ShowOnPage(scene.Block{Kind: scene.Deck})
		sheet.Say("board.empty")
	} else {
		sheet.ShowInPicture(heading)
		sheet.Put(scene.Block{Kind: scene.List, Rows: rows})
		query.sayOwnPlace(sheet, ranking, slices.ContainsFunc(rows, func(row scene.Row) bool { return row.Marked }))
	}
	b.explain(sheet.Lines, query, shown, ranking.Place > 0)
	return Page{Sheet: sheet, Empty: len(rows) == 0, Pages: (len(ranking.Top) + pageSize - 1) / pageSize}
}

func (q Query) sayOwnPlace(sheet *scene.Sheet, ranking store.Ranking, listed bool) {
	switch lang := sheet.Lang; {
	case ranking.Place > 0:
		own := lang.Say("board.own", text.Var("place", ranking.Place), text.Var("points", q.Metric.Write(lang, ranking.Points)))
		if note := (scene.Block{Kind: scene.Note, Words: own}); listed {
			// The page picks the asker's row out, and need not repeat it.
			sheet.ShowInPicture(note)
			sheet.Tell(own)
		} else {
			sheet.Put(note)
		}
	case q.Asker != "":
		sheet.Say("board.unranked")
	}
}

// explain adds how to get on a board, for one that is empty or that the asker is not on, or what it leaves out.
func (b Boards) explain(lines *text.Lines, query Query, entries []store.Entry, ranked bool) {
	shown := format.Each(entries, func(entry store.Entry) string { return entry.Member })
	metric, empty := query.Metric, len(shown) == 0
	if ranked {
		shown = append(shown, string(query.Asker))
	}
	switch {
	case metric == Winnings && empty:
		lines.Say("board.house-only")
	case metric == PvP && empty:
		lines.Say("board.rivals-only")
	case metric == PvP, metric == Net && !empty && b.limited(query, shown):
		lines.Say("board.rivals-limit", text.Var("chips", rivalLimit(b.tx)))
	case metric == Net && empty:
		lines.Say("board.net-how")
	case metric == Streak && !ranked:
		lines.Say("board.streak-how")
	case metric == Rating && !ranked:
		lines.Say("board.rating-how", text.Count(minAnswers))
	case metric == Puzzles && !ranked:
		lines.Say("board.puzzles-how")
	case metric == Accuracy && !ranked:
		lines.Say("board.minimum", text.Count(minDecisions))
	case metric == Balance && bank.In(b.tx).Resetting():
		lines.Say("board.resetting")
	}
}

// page returns the entries of a board's top that are on the query's page.
func (q Query) page(top []store.Entry) []store.Entry {
	first := min(q.Skip*pageSize, len(top))
	return top[first:min(first+pageSize, len(top))]
}

// PlaceOf returns the place of some points that are on a board. It takes the board from its top, where a tie may have begun.
func PlaceOf(top []store.Entry, points int64) int {
	return 1 + slices.IndexFunc(top, func(entry store.Entry) bool { return entry.Points == points })
}

// rows writes those of a board's top that are to be shown.
func (b Boards) rows(query Query, top, shown []store.Entry) (rows []scene.Row) {
	b.tx.Fetch(format.Each(shown, func(entry store.Entry) string { return bank.PlayerKey(games.Player(entry.Member)) })...)
	var points []float64
	for _, entry := range shown {
		points = append(points, float64(entry.Points))
	}
	meters := scene.Compared(points...)
	for at, entry := range shown {
		player := games.Player(entry.Member)
		row := scene.Row{
			Place:  PlaceOf(top, entry.Points),
			Name:   bank.In(b.tx).Of(player).Name,
			Value:  query.Metric.Write(cmp.Or(query.Lang, b.tx.Lang()), entry.Points),
			Meter:  meters[at],
			Marked: player == query.Asker,
		}
		if query.Metric.signed() {
			row.Gain = games.Chips(entry.Points)
			row.NoMedal = row.Gain <= 0
		}
		rows = append(rows, row)
	}
	return rows
}
