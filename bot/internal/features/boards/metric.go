package boards

import (
	"strconv"

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Metric is what a board ranks by.
type Metric string

// The metrics. Those that are Timeless have one board each; the others have one for each period.
const (
	Winnings Metric = "winnings"
	Balance  Metric = "balance"
	Accuracy Metric = "accuracy"
	Titles   Metric = "titles"
	// PvP is the winnings from other players, and Streak the days in a row on which the daily chips were taken.
	PvP    Metric = "pvp"
	Streak Metric = "streak"
	// Net is Winnings and PvP together.
	Net Metric = "net"
	// Rating is that of the drills, and Puzzles counts those solved.
	Rating  Metric = "rating"
	Puzzles Metric = "puzzles"
)

var metrics = []Metric{Winnings, Balance, Accuracy, Titles, PvP, Streak, Rating, Puzzles, Net}

// Key names the metric.
func (m Metric) Key() text.Key { return "metric." + text.Key(m) }

// Timeless reports whether the metric has one board, for no period or game.
func (m Metric) Timeless() bool { return m == Balance || m == Streak || m == Rating || m == Puzzles }

// byGame reports whether the metric also has a board for each game.
func (m Metric) byGame() bool { return !m.Timeless() && m != Accuracy }

// signed reports whether the metric is chips won, and so may be a loss.
func (m Metric) signed() bool { return m == Winnings || m == PvP || m == Net }

// Write says a score in words. Some scores pack a tie-break in their low digits.
func (m Metric) Write(lang *text.Language, points int64) string {
	switch m {
	case Streak:
		return lang.Say("board.days", text.Count(points))
	case Rating:
		return lang.Figure(format.Whole(points))
	case Puzzles:
		return lang.Say("board.puzzles", text.Count(points/puzzleScale), text.Var("streak", points%puzzleScale))
	case Winnings, PvP, Net:
		return lang.Figure(format.Net(games.Chips(points)))
	case Balance:
		return lang.Chips(games.Chips(points))
	case Accuracy:
		percent := format.Percent(float64(points/accuracyScale) / 10_000)
		return lang.Say("board.accuracy", text.Var("percent", percent), text.Count(points%accuracyScale))
	default:
		return strconv.FormatInt(points, 10)
	}
}
