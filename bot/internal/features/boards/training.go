package boards

import (
	"croupier/games"
)

// training is the period of the trainer's boards. It belongs to no season, and never ends.
var training = Period{Name: "training"}

// minAnswers is how many answers in drills put a player on the rating board.
const minAnswers = 20

// puzzleScale leaves room below the puzzles solved for the best streak as a tie-break.
const puzzleScale = 100_000

// SetRating ranks a player by their rating, once they have answered enough.
func (b Boards) SetRating(id games.Player, rating, answers int) {
	if answers >= minAnswers {
		b.set(training, Rating, id, rating)
	}
}

// SetPuzzles ranks a player by the puzzles that they have solved.
func (b Boards) SetPuzzles(id games.Player, solved, bestStreak int) {
	b.set(training, Puzzles, id, solved*puzzleScale+min(bestStreak, puzzleScale-1))
}
