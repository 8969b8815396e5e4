package boards

import (
	"croupier/bot/internal/engine/bank"
	"croupier/games"
	"croupier/store"
)

// training is the period of the trainer's boards. It belongs to no season, and never ends.
var training = Period{Name: "training"}

// minAnswers is how many answers in drills put a player on the rating board.
const minAnswers = 20

// puzzleScale leaves room below the puzzles solved for the best streak as a tie-break.
const puzzleScale = 100_000

func (b Boards) setTraining(metric Metric, id games.Player, points int) {
	b.remember(training)
	b.noteActivity()
	b.tx.Score(bank.In(b.tx).Of(id).Board(boardName(training, metric, "")), store.Set, string(id), int64(points))
}

// SetRating ranks a player by their rating, once they have answered enough.
func (b Boards) SetRating(id games.Player, rating, answers int) {
	if answers >= minAnswers {
		b.setTraining(Rating, id, rating)
	}
}

// SetPuzzles ranks a player by the puzzles that they have solved.
func (b Boards) SetPuzzles(id games.Player, solved, bestStreak int) {
	b.setTraining(Puzzles, id, solved*puzzleScale+min(bestStreak, puzzleScale-1))
}
