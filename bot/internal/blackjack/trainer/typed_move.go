package trainer

import (
	"time"

	"croupier/bot/internal/command"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// typedWithin is how long a drill's question stays in front of its player. After that, a typed move is likelier meant
// for a hand that has just ended.
const typedWithin = 3 * time.Minute

// showing says where and when a question was last shown.
type showing struct {
	Channel string        `json:"channel,omitempty"`
	At      state.Instant `json:"at,omitempty"`
}

func (s showing) isInView(c *command.Call) bool {
	return s.Channel == c.Request.Place.Channel() && c.Now < s.At.Add(typedWithin)
}

// TakeMove handles a move that was typed by someone who has no hand, if a question in the channel explains it.
func TakeMove(c *command.Call, move games.Move) (outcome command.Outcome, taken bool, err error) {
	if open := recordOf(c.Records, c.Player).Open; open != nil && open.Shown.isInView(c) {
		outcome, err = (&drill{move: move}).Run(c)
		return outcome, true, err
	}
	here := c.Request.Place.Channel()
	if q := quizOf(c.Records); q.running() && q.Place.Channel() == here {
		return outcome, true, text.Refuse("trainer.by-button")
	}
	if p := puzzleOf(c.Records); p.Position != nil && p.Place.Channel() == here && c.Wallet().PuzzleTried != p.Number {
		return outcome, true, text.Refuse("puzzle.no-hand")
	}
	return outcome, false, nil
}
