package state

import (
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// CoachPrefix starts the key of a Coach, and the player's id ends it.
const CoachPrefix = "coach/"

// Coach is a player's blackjack decisions and what grading has made of them.
type Coach struct {
	// Open are the hands being played, one for each table.
	Open []Play `json:"open,omitempty"`
	// Ungraded are the settled hands that wait for grading, oldest first.
	Ungraded []Play `json:"ungraded,omitempty"`
	// Last is the latest graded hand.
	Last *Play `json:"last,omitempty"`
	// Serial counts the hands that have been settled.
	Serial int `json:"serial,omitempty"`

	Accuracy Accuracy `json:"accuracy,omitzero"`
	// ByPeriod holds the accuracy in each period that has boards.
	ByPeriod map[string]Accuracy `json:"by_period,omitempty"`
	// Net is the result of the graded hands, Expected what sound play gives for their bets, and Mistakes what
	// worse play cost, all in chips. The rest of Net is luck.
	Net      float64 `json:"net,omitempty"`
	Expected float64 `json:"expected,omitempty"`
	Mistakes float64 `json:"mistakes,omitempty"`
}

// Accuracy counts sound decisions among those made unaided.
type Accuracy struct {
	Sound     int `json:"sound"`
	Decisions int `json:"decisions"`
}

// Play is one player's round of blackjack.
type Play struct {
	Table     string          `json:"table,omitempty"`
	Serial    int             `json:"serial,omitempty"`
	Rules     blackjack.Rules `json:"rules"`
	Bet       games.Chips     `json:"bet"`
	Decisions []Decision      `json:"decisions,omitempty"`
	// Hinted says that the decision now open has had a hint, and LookedUp that any of the rest may have.
	Hinted   bool        `json:"hinted,omitempty"`
	LookedUp bool        `json:"looked_up,omitempty"`
	Net      games.Chips `json:"net,omitempty"`
	Settled  Instant     `json:"settled,omitempty"`
}

// Decision is a blackjack.Situation, less its rules, and the move that was made.
type Decision struct {
	Hand     []int        `json:"hand"`
	Up       int          `json:"up"`
	Unseen   cards.Counts `json:"unseen"`
	Hands    int          `json:"hands"`
	Legal    []games.Move `json:"legal"`
	Move     games.Move   `json:"move"`
	Hinted   bool         `json:"hinted,omitempty"`
	TimedOut bool         `json:"timed_out,omitempty"`
}

// Situation returns what the player faced.
func (d Decision) Situation(rules blackjack.Rules) blackjack.Situation {
	return blackjack.Situation{Rules: rules, Hand: d.Hand, Up: d.Up, Unseen: d.Unseen, Hands: d.Hands, Legal: d.Legal}
}

// Due is as soon as a hand waits for grading.
func (c *Coach) Due() Instant {
	if len(c.Ungraded) == 0 {
		return 0
	}
	return c.Ungraded[0].Settled
}

// CoachKey returns the key of a Coach.
func CoachKey(id games.Player) string { return CoachPrefix + string(id) }

// Coach returns a player's coach record.
func (tx *Tx) Coach(id games.Player) *Coach {
	coach, _ := open[Coach](tx, CoachKey(id), nil)
	return coach
}

// Plus returns the sum of two counts.
func (a Accuracy) Plus(b Accuracy) Accuracy {
	return Accuracy{Sound: a.Sound + b.Sound, Decisions: a.Decisions + b.Decisions}
}
