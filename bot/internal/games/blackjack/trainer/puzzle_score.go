package trainer

import "croupier/games"

// puzzleScore is a player's record at the puzzles.
type puzzleScore struct {
	Solved int `json:"solved,omitempty"`
	// Streak counts those solved in a row, up to the one whose number is Last.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	Last       int `json:"last,omitempty"`
	// Choices are their last two answers, which cover the open puzzle and the one whose votes are on show.
	Choices []choice `json:"choices,omitempty"`
}

// choice is a player's answer to one puzzle.
type choice struct {
	Number int        `json:"number"`
	Move   games.Move `json:"move"`
}

func (s *puzzleScore) choose(number int, move games.Move) {
	s.Choices = append(s.Choices[max(0, len(s.Choices)-1):], choice{Number: number, Move: move})
}

// chose returns the player's answer to a puzzle, or "" if none is kept.
func (s *puzzleScore) chose(number int) games.Move {
	for _, made := range s.Choices {
		if made.Number == number {
			return made.Move
		}
	}
	return ""
}

// standing returns the streak, unless a puzzle has since ended untried.
func (s *puzzleScore) standing(p *puzzle) int {
	if s.Last == p.Number || s.Last == p.Number-1 && p.Position != nil {
		return s.Streak
	}
	return 0
}

// skip lets a streak pass over a puzzle without growing.
func (s *puzzleScore) skip(number int) {
	if s.Streak > 0 && s.Last == number-1 {
		s.Last = number
	}
}

func (s *puzzleScore) solve(number int) {
	if s.Last != number-1 {
		s.Streak = 0
	}
	s.Solved++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.Last = number
}
