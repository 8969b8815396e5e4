// Package coach records blackjack decisions as they are made, and judges them afterwards.
package coach

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/luck"
)

const prefix = "coach/"

// Kinds describes the coach's records.
var Kinds = []state.Kind{
	{Prefix: prefix, New: state.New[Record], Personal: true, Prefetched: true, Job: "grade", Serve: gradeWaiting},
	{Prefix: recentPrefix, New: state.New[Recent], Personal: true},
}

// Hooks log what is done at the game's ordinary tables.
var Hooks = []state.Hook{state.On(noteDecision), state.On(queueHands), state.On(keepAccuracy)}

// keepAccuracy counts the decisions that wait for grading as unsound, or a quick /forget would wipe a mistake out.
func keepAccuracy(tx *state.Tx, person bank.Forgetting) {
	record := Of(tx, person.Player)
	tallies := person.Kept.Accuracy.Plus(record.ByPeriod)
	for _, hand := range record.Ungraded {
		for _, decision := range hand.Decisions {
			if decision.unaided() {
				tallies = tallies.Plus(boards.Of(tx).Current(hand.Settled).Tallied(bank.Tally{Decisions: 1}))
			}
		}
	}
	person.Kept.Accuracy = tallies
}

// Of returns a player's record.
func Of(tx *state.Tx, player games.Player) *Record {
	return state.Open[Record](tx, prefix+string(player))
}

// Record is a player's decisions and what grading has made of them.
type Record struct {
	// Open are the hands being played, one for each table.
	Open []Hand `json:"open,omitempty"`
	// Ungraded are the settled hands that wait for grading, oldest first.
	Ungraded []Hand `json:"ungraded,omitempty"`
	// Last is the latest graded hand.
	Last *Hand `json:"last,omitempty"`
	// Serial counts the hands that have been settled.
	Serial int `json:"serial,omitempty"`
	// Warn says that the player wants to be told of a mistake as it is made.
	Warn bool `json:"warn,omitempty"`

	Accuracy bank.Tally   `json:"accuracy,omitzero"`
	ByPeriod bank.Tallies `json:"by_period,omitempty"`
	// Net is the result of the graded hands, Expected what sound play gives for their bets, and Mistakes what
	// worse play cost, all in chips. The rest of Net is luck.
	Net      float64 `json:"net,omitempty"`
	Expected float64 `json:"expected,omitempty"`
	Mistakes float64 `json:"mistakes,omitempty"`
	// Luck has none of the hands that were graded before it was kept.
	Luck luck.Tally `json:"luck,omitzero"`
}

// Due is as soon as a hand waits for grading.
func (r *Record) Due() state.Instant {
	if len(r.Ungraded) == 0 {
		return 0
	}
	return r.Ungraded[0].Settled
}

// Hand is one player's round of blackjack, with any splits.
type Hand struct {
	Table     string          `json:"table,omitempty"`
	Serial    int             `json:"serial,omitempty"`
	Rules     blackjack.Rules `json:"rules"`
	Bet       games.Chips     `json:"bet"`
	Decisions []Decision      `json:"decisions,omitempty"`
	// Hinted says that the decision now open has had a hint, and LookedUp that any of the rest may have.
	Hinted   bool          `json:"hinted,omitempty"`
	LookedUp bool          `json:"looked_up,omitempty"`
	Net      games.Chips   `json:"net,omitempty"`
	Settled  state.Instant `json:"settled,omitempty"`

	// size is known once storedSize has been called.
	size int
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
	// BeforePeek is as in blackjack.Situation.
	BeforePeek bool `json:"before_peek,omitempty"`
	// Cards are the upcard and then the hand, a byte each. A decision from before they were kept has none.
	Cards []cards.Card `json:"cards,omitempty"`
}

// unaided reports whether the decision counts towards the player's accuracy.
func (d Decision) unaided() bool { return !d.Hinted && !d.TimedOut && len(d.Legal) > 1 }

// Situation returns what the player faced, under some rules.
func (d Decision) Situation(rules blackjack.Rules) blackjack.Situation {
	return blackjack.Situation{Rules: rules, Hand: d.Hand, Up: d.Up, Unseen: d.Unseen, Hands: d.Hands, Legal: d.Legal, BeforePeek: d.BeforePeek}
}
