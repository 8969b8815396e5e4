package trainer

import (
	"context"
	"math"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

const (
	quizPrefix = "quiz/"
	quizKey    = quizPrefix + "now"

	quizLength   = 10
	mostEntrants = 200
	answerTime   = 15 * time.Second
	// Once everyone has answered, the next question comes after lastCall. The first ones wait for newcomers.
	lastCall      = time.Second
	fullQuestions = 2
	// idleQuestions in a row with no answer end a quiz.
	idleQuestions = 2

	// A question's clock starts once it has been posted. The quiz looks every postCheck, and gives up after postPatience.
	postCheck    = 500 * time.Millisecond
	postPatience = 2 * time.Minute
	// A clock that is found this much overdue ran out while the bot was down, so its question is asked again.
	downAfter   = 5 * time.Second
	mostRepeats = 2
	// standingsKept is how long a finished quiz stays, since those on the live page must ask for its standings.
	standingsKept = 5 * time.Minute
)

// quiz is the one that a community may have at a time.
type quiz struct {
	// Started tells its buttons from those of an earlier one.
	Started   state.Instant       `json:"started,omitempty"`
	Place     chat.Place          `json:"place,omitzero"`
	Starter   string              `json:"starter,omitempty"`
	Private   bool                `json:"private,omitempty"`
	Positions []practice.Position `json:"positions,omitempty"`
	Entrants  []entrant           `json:"entrants,omitempty"`
	// Aided are those who may not join.
	Aided aided `json:"aided,omitempty"`

	// Asked is the number of the open question, from 1. Answers and Rights are to that one.
	Asked   int `json:"asked,omitempty"`
	Answers int `json:"answers,omitempty"`
	Rights  int `json:"rights,omitempty"`
	// Wrong is the latest wrong answer to it, which its explanation speaks to.
	Wrong games.Move `json:"wrong,omitempty"`
	// Note is the outbox's serial of its post, which was Queued and then Opened.
	Note   int64         `json:"note,omitempty"`
	Queued state.Instant `json:"queued,omitempty"`
	Opened state.Instant `json:"opened,omitempty"`
	// Repeats counts how often it has been asked again.
	Repeats int `json:"repeats,omitempty"`
	// Closed counts the questions that have been scored, and Revealed is what was said of the last.
	Closed   int    `json:"closed,omitempty"`
	Revealed string `json:"revealed,omitempty"`
	// Idle counts the last questions that nobody answered.
	Idle    int  `json:"idle,omitempty"`
	Stopped bool `json:"stopped,omitempty"`
	Over    bool `json:"over,omitempty"`
	// Next is when the quiz next needs attention.
	Next state.Instant `json:"next,omitempty"`
	state.WaitStamp
}

// entrant is scored against someone who answers nothing, which costs the worst move and the whole time.
type entrant struct {
	// Pseudonym outlasts /forget, which clears the Player.
	Pseudonym string       `json:"pseudonym"`
	Player    games.Player `json:"player,omitempty"`
	// Last is the number of the last question that they answered, and Move their answer.
	Last int        `json:"last"`
	Move games.Move `json:"move,omitempty"`
	// Open is their score at the open question, which counts only if that is played to its end.
	Total score `json:"total,omitzero"`
	Open  score `json:"open,omitzero"`
}

type score struct {
	Rights int `json:"rights,omitempty"`
	// Saved is in hundredths of a percent of the bet, and Spare in milliseconds.
	Saved int   `json:"saved,omitempty"`
	Spare int64 `json:"spare,omitempty"`
}

// Due implements state.Record.
func (q *quiz) Due() state.Instant { return q.Next }

// Waits implements state.Waiter.
func (q *quiz) Waits(yield func(*state.Instant) bool) {
	state.Each(yield, &q.Queued, &q.Opened, &q.Next)
}

func quizOf(tx *state.Tx) *quiz { return state.Open[quiz](tx, quizKey) }

func (q *quiz) running() bool { return q.Started != 0 && !q.Over }

func (q *quiz) position() *practice.Position { return &q.Positions[q.Asked-1] }

// hasAnswered takes nil for someone who has not joined.
func (q *quiz) hasAnswered(e *entrant) bool { return e != nil && e.Last == q.Asked }

func forgetEntrant(tx *state.Tx, person bank.Forgetting) {
	q := quizOf(tx)
	for at := range q.Entrants {
		if q.Entrants[at].Player == person.Player {
			q.Entrants[at].Player = ""
		}
	}
}

// eraseFromQuiz leaves the person's score as nobody's, so that the counts of answers still add up.
func eraseFromQuiz(tx *state.Tx, person bank.Erased) {
	q, pseudonym := quizOf(tx), person.Pseudonym
	q.Aided.erase(pseudonym)
	if q.Starter == pseudonym {
		q.Starter = ""
	}
	for at := range q.Entrants {
		if q.Entrants[at].Pseudonym == pseudonym {
			q.Entrants[at].Pseudonym = ""
		}
	}
}

// points converts a share of the bet into an entrant's units.
func points(share float64) int { return int(math.Round(share * 10_000)) }

func worstCost(position *practice.Position) int {
	inOrder := position.Worths.Ranked()
	return points(inOrder[0].EV - inOrder[len(inOrder)-1].EV)
}

func (q *quiz) mark(e *entrant, move games.Move, cost float64, now state.Instant) {
	spent := int64(0)
	if q.Opened != 0 {
		spent = min(max(int64(now-q.Opened), 0), answerTime.Milliseconds())
	}
	e.Last, e.Move = q.Asked, move
	e.Open = score{Saved: worstCost(q.position()) - points(cost), Spare: answerTime.Milliseconds() - spent}
	q.Answers++
	if cost == 0 {
		e.Open.Rights = 1
		q.Rights++
	} else {
		q.Wrong = move
	}
	q.hurry(now)
}

// hurry brings the next question forward if nobody is still thinking.
func (q *quiz) hurry(now state.Instant) {
	if q.Opened != 0 && q.Answers > 0 && q.Answers == len(q.Entrants) && (q.Private || q.Asked > fullQuestions) {
		q.Next = min(q.Next, now.Add(lastCall))
	}
}

func serveQuiz(ctx context.Context, runner *state.Runner, scope state.Scope) error {
	return runner.Run(ctx, scope, func(tx *state.Tx) error {
		switch q := quizOf(tx); {
		case q.Next == 0 || q.Next > tx.Now:
			// The job has run early, or twice.
		case q.Over:
			*q = quiz{}
		case q.Stopped:
			q.finish(tx, "")
		case q.Asked == 0:
			q.Asked = 1
			solo.RefreshMenus(tx)
			q.post(tx, tx.Lang().Say("quiz.opening", text.Var("rules", phrase.Rules(tx.Lang(), q.position().Rules))))
		case q.Opened == 0:
			q.awaitPost(tx)
		case tx.Now > q.Next.Add(downAfter) && q.Repeats < mostRepeats:
			q.Repeats++
			q.post(tx, tx.Lang().Say("quiz.again"))
		default:
			q.moveOn(tx)
		}
		return nil
	})
}

func (q *quiz) post(tx *state.Tx, preface string) {
	q.Note = q.announce(tx, q.pose(tx.Lang(), preface), outbox.Step)
	q.Queued = tx.Now
	q.Opened = 0
	q.Next = tx.Now.Add(postCheck)
}

// announce posts a sheet, which in a group is part of the sitting.
func (q *quiz) announce(tx *state.Tx, sheet *scene.Sheet, tenure outbox.Tenure) (serial int64) {
	draft := outbox.DraftOf(tx, sheet)
	if !q.Private {
		draft.Tenure = tenure
	}
	return outbox.Announce(tx, q.Place, draft)
}

func (q *quiz) awaitPost(tx *state.Tx) {
	switch {
	case !outbox.Holds(tx, q.Place, q.Note):
		q.Opened = tx.Now
		q.Next = tx.Now.Add(answerTime)
		q.hurry(tx.Now)
	case tx.Now > q.Next.Add(downAfter):
		// Time in which the bot was down is no fault of the chat's.
		q.Queued = tx.Now
		q.Next = tx.Now.Add(postCheck)
	case tx.Now > q.Queued.Add(postPatience):
		q.finish(tx, "")
	default:
		q.Next = tx.Now.Add(postCheck)
	}
}

func (q *quiz) moveOn(tx *state.Tx) {
	answer := q.reveal(tx.Lang())
	q.Closed = q.Asked
	q.Revealed = answer
	for at := range q.Entrants {
		e := &q.Entrants[at]
		e.Total.Rights += e.Open.Rights
		e.Total.Saved += e.Open.Saved
		e.Total.Spare += e.Open.Spare
		e.Open = score{}
	}
	q.Idle++
	if q.Answers > 0 {
		q.Idle = 0
	}
	if q.Asked == len(q.Positions) || q.Idle == idleQuestions {
		q.finish(tx, answer)
		return
	}
	q.Asked++
	q.Answers, q.Rights, q.Repeats = 0, 0, 0
	q.Wrong = ""
	q.post(tx, q.withLeader(answer, tx.Lang(), bank.In(tx)))
}

func (q *quiz) finish(tx *state.Tx, preface string) {
	q.Over = true
	solo.RefreshMenus(tx)
	q.Next = tx.Now.Add(standingsKept)
	q.announce(tx, q.standings(tx.Lang(), bank.In(tx), preface), outbox.Closing)
}
