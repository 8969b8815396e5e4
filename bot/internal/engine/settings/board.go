package settings

import (
	"croupier/bot/chat"
	"croupier/bot/internal/input/arg"
)

// Boards names every leaderboard.
var Boards = []string{"winnings", "balance", "accuracy", "titles", "pvp", "streak", "rating", "puzzles", "net"}

// leaderboardFields declares when and where a board is posted, and which.
func (s *Settings) leaderboardFields(here chat.Place) []Field {
	board := arg.OneOf("board", &s.Board, "metric", Boards...).Labelled("metric.")
	return append(s.Leaderboard.fields("leaderboard", here, []string{"off", Daily, Weekly}), under("leaderboard", board)...)
}
