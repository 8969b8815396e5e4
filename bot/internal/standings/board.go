package standings

import (
	"strconv"

	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
)

const topSize = 10

// Query chooses a board.
type Query struct {
	Period state.Period
	// When is the period's name for readers.
	When   string
	Metric Metric
	// Game is empty for all games together.
	Game settings.Game
	// Asker, if set, is told their own place.
	Asker games.Player
}

// Key names the metric.
func (m Metric) Key() text.Key { return "metric." + text.Key(m) }

// Draw writes a board's top ten under their current names, and reports whether anyone is on it.
func Draw(tx *state.Tx, query Query) (string, bool) {
	lang, name := tx.Lang(), board(query.Period, query.Metric, query.Game)
	title := lang.Say(query.Metric.Key()) + " · " + query.When
	switch {
	case query.Metric == Balance:
		name, title = state.BalanceBoard, lang.Say(Balance.Key())
	case query.Metric == Accuracy:
		name = board(query.Period, Accuracy, "")
	case query.Game != "":
		title += " · " + lang.Say(query.Game.Key())
	}
	ranking := tx.Rank(name, topSize, string(query.Asker))
	var keys []string
	for _, entry := range ranking.Top {
		keys = append(keys, state.PlayerKey(games.Player(entry.Member)))
	}
	tx.Fetch(keys...)

	lines := view.Lines{Lang: lang}
	lines.Say("board.heading", title)
	place := 0
	for at, entry := range ranking.Top {
		if at == 0 || entry.Points != ranking.Top[at-1].Points {
			place = at + 1
		}
		lines.Add(view.Place(place) + tx.Player(games.Player(entry.Member)).Name + " · " + query.Metric.write(lang, entry.Points))
	}
	switch {
	case len(ranking.Top) == 0:
		lines.Say("board.empty")
	case ranking.Place > 0:
		lines.Say("board.own", ranking.Place, query.Metric.write(lang, ranking.Points))
	case query.Asker != "":
		lines.Say("board.unranked")
	}
	if query.Metric == Winnings && len(ranking.Top) == 0 {
		lines.Say("board.house-only")
	}
	if query.Metric == Accuracy && ranking.Place == 0 {
		lines.Say("board.minimum", MinDecisions)
	}
	return lines.String(), len(ranking.Top) > 0
}

func (m Metric) write(lang text.Lang, points int64) string {
	switch m {
	case Winnings:
		return view.Net(games.Chips(points))
	case Balance:
		return games.Chips(points).String()
	case Accuracy:
		return lang.Say("board.accuracy", view.Percent(float64(points/accuracyScale)/10_000), points%accuracyScale)
	default:
		return strconv.FormatInt(points, 10)
	}
}
