package trainer

import (
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/games"
	"croupier/games/cards"
)

// sittingLength is how many questions the live page asks before it sums them up.
const sittingLength = 10

// sitting is a run of one drill's questions on the live page. In a chat a drill has no end.
type sitting struct {
	Subject subject `json:"subject"`
	// Rating is what its player began with.
	Rating int    `json:"rating"`
	Marks  []mark `json:"marks,omitempty"`
}

// mark is how one question was answered.
type mark struct {
	Right bool `json:"right,omitempty"`
	// Missed is set for a wrong move.
	Missed *missedHand `json:"missed,omitempty"`
}

// missedHand is as much of a position as a summary shows.
type missedHand struct {
	Cards []cards.Card `json:"cards"`
	Up    cards.Card   `json:"up"`
	Count *int         `json:"count,omitempty"`
	Best  games.Move   `json:"best"`
}

func (m *missedHand) position() *practice.Position {
	return &practice.Position{Cards: m.Cards, Up: m.Up, Count: m.Count}
}

// sit returns the player's sitting at a drill. One at any other drill is given up.
func (r *Record) sit(about subject) *sitting {
	if r.Sitting == nil || r.Sitting.Subject != about {
		r.Sitting = &sitting{Subject: about, Rating: r.Progress.Rating()}
	}
	return r.Sitting
}

func (s *sitting) complete() bool { return len(s.Marks) >= sittingLength }

func (s *sitting) add(asked *question, right bool) {
	if s.complete() {
		return
	}
	made := mark{Right: right}
	if position := asked.Position; position != nil && !right {
		made.Missed = &missedHand{Cards: position.Cards, Up: position.Up, Count: position.Count, Best: position.Best()}
	}
	s.Marks = append(s.Marks, made)
}

func (s *sitting) rights() (count int) {
	for _, made := range s.Marks {
		if made.Right {
			count++
		}
	}
	return count
}
