package trainer

import (
	"time"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/text"
	"croupier/games"
)

// typedWithin is how long a drill's question is taken to be in front of its player.
const typedWithin = 30 * time.Minute

// showing says where and when a question was last shown.
type showing struct {
	Channel string        `json:"channel,omitempty"`
	At      state.Instant `json:"at,omitempty"`
	// Rounds is how many its player had played. After another, a typed move is likelier meant for that hand.
	Rounds int `json:"rounds,omitempty"`
}

func shownNow(c *command.Call) showing {
	history := c.Wallets.History(c.Player)
	return showing{Channel: c.Request.Place.Channel(), At: c.Now, Rounds: history.Totals[ruleset.GameID].Rounds + history.Tournaments.Rounds}
}

func (s showing) isInView(c *command.Call) bool {
	now := shownNow(c)
	return s.Channel == now.Channel && s.Rounds == now.Rounds && s.At.Remaining(typedWithin, now.At) > 0
}

// putAway notes that something else has taken the open question's place.
func (r *Record) putAway() {
	if r.Open != nil {
		r.Open.Shown = showing{}
	}
}

// TakeMove deals with a move that was typed by someone who has no hand. If no question in the channel explains
// the move, the table's refusal stands.
func TakeMove(c *command.Call, move games.Move, refusal error) (command.Outcome, error) {
	if q := quizOf(c.Tx); q.running() && q.isHere(c) {
		return command.Outcome{}, text.Refuse("trainer.by-button")
	}
	if open := recordOf(c.Tx, c.Player).Open; open != nil && open.Shown.isInView(c) {
		return command.Outcome{Instead: "drill " + string(move)}, nil
	}
	if p := puzzleOf(c.Tx); p.Place.Channel() == c.Request.Place.Channel() && p.awaits(c) {
		return command.Outcome{}, text.Refuse("puzzle.no-hand")
	}
	return command.Outcome{}, refusal
}
