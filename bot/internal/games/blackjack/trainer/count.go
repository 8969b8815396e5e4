package trainer

import (
	"croupier/bot/internal/command"
)

// CountScore is a player's record at /count quiz.
type CountScore struct {
	Asked int `json:"asked,omitempty"`
	Right int `json:"right,omitempty"`
	Run   int `json:"run,omitempty"`
	// Shoe and Seen say when the player was last shown the count.
	Shoe int `json:"shoe,omitempty"`
	Seen int `json:"seen,omitempty"`
}

// SeeCount notes that the asker is shown the count of a shoe after so many cards. A guess scores only the first time.
func SeeCount(c *command.Call, shoe, seen int, guessed, right bool) (_ CountScore, scored bool) {
	if !c.Wallet().Exists() || seen == 0 {
		return CountScore{}, false
	}
	score := &recordOf(c.Tx, c.Player).Counts
	scored = guessed && (score.Shoe != shoe || score.Seen != seen)
	score.Shoe, score.Seen = shoe, seen
	switch {
	case scored && right:
		score.Asked++
		score.Right++
		score.Run++
	case scored:
		score.Asked++
		score.Run = 0
	}
	return *score, scored
}
