package trainer

import (
	"cmp"
	"math"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
)

// askQuiz is /quiz. It starts a quiz, shows how one stands, takes an answer, or stops it.
type askQuiz struct {
	stop bool
	// A button names its quiz by id. The number is of the question that it answers, or that a live page already shows.
	id, number int
	move       games.Move
}

func (a *askQuiz) Args(command.Env) arg.List {
	return arg.List{
		arg.Flag("stop", &a.stop),
		moveArg(&a.move),
		arg.Int("q", &a.number, 1, quizLength).Hide(),
		arg.Int("id", &a.id, 1, math.MaxInt32).Hide(),
	}
}

func (a *askQuiz) Run(c *command.Call) (command.Outcome, error) {
	q := quizOf(c.Tx)
	switch {
	case c.Given.Has("id") && (q.Started == 0 || a.id != q.id()):
		return noQuiz(c)
	case c.Given.Has("answer"):
		return a.answer(c, q)
	case a.stop:
		return stopQuiz(c, q)
	case q.running() && !q.isHere(c):
		return command.Outcome{}, text.Refuse("quiz.elsewhere")
	case q.running(), c.Given.Has("id"):
		return a.show(c, q), nil
	default:
		return startQuiz(c, q)
	}
}

func startQuiz(c *command.Call, q *quiz) (command.Outcome, error) {
	if err := cmp.Or(c.MayOrganise(), c.Tables.MustBeFresh()); err != nil {
		return command.Outcome{}, err
	}
	if c.Tables.Barred() {
		return command.Outcome{}, text.Refuse("quiz.barred")
	}
	syllabus, needs := syllabusOf(c, false)
	if needs != nil {
		return command.Outcome{Needs: needs}, nil
	}
	*q = quiz{
		Started:   c.Now,
		Place:     c.Request.Place,
		Starter:   c.Wallets.Pseudonym(c.Player),
		Private:   c.Request.Private,
		Positions: syllabus.Quiz(quizLength, randomFrom(c.Source)),
		Next:      c.Now,
	}
	return acknowledge(c, q, c.Lang().Say("quiz.started")), nil
}

// acknowledge confirms something. The live page is shown the quiz instead, which says the same.
func acknowledge(c *command.Call, q *quiz, words string) command.Outcome {
	if c.Request.Live {
		return q.onPage(c)
	}
	return c.Answer(words).As(chat.Receipt).Staking()
}

func stopQuiz(c *command.Call, q *quiz) (command.Outcome, error) {
	switch {
	case !q.running():
		return noQuiz(c)
	case !c.Admin && q.Starter != c.Wallets.Pseudonym(c.Player):
		return command.Outcome{}, text.Refuse("quiz.not-yours")
	}
	q.Stopped = true
	q.Next = c.Now
	return c.Receipt("quiz.stopped"), nil
}

// show is for the live page. The chat has the question already, and another post of it would only delay the next.
func (a *askQuiz) show(c *command.Call, q *quiz) command.Outcome {
	switch {
	case !c.Request.Live:
		return c.Say(text.Either(q.Over, "quiz.none", "quiz.running"))
	case !q.Over && q.Opened != 0 && a.number == q.Asked && !q.hasAnswered(q.entrant(c)):
		// Every page asks once a second, which is too often to draw a question that it has.
		return command.Outcome{}
	default:
		return q.onPage(c)
	}
}

// isHere reports whether the asker's channel has a quiz, which may be over.
func (q *quiz) isHere(c *command.Call) bool {
	return q.Started != 0 && q.Place.Channel() == c.Request.Place.Channel()
}

// entrant returns the asker, or nil if they have yet to answer.
func (q *quiz) entrant(c *command.Call) *entrant {
	pseudonym := c.Wallets.Pseudonym(c.Player)
	if at := slices.IndexFunc(q.Entrants, func(e entrant) bool { return e.Pseudonym == pseudonym }); at >= 0 {
		return &q.Entrants[at]
	}
	return nil
}

// answer says nothing of whether the move is right, or its presser could tell the others.
func (a *askQuiz) answer(c *command.Call, q *quiz) (command.Outcome, error) {
	switch {
	case c.Request.Event != chat.Pressed:
		return command.Outcome{}, text.Refuse("trainer.by-button")
	case !q.running() || q.Asked == 0 || a.number != q.Asked:
		return acknowledge(c, q, c.Lang().Say("quiz.late")).As(chat.Private), nil
	}
	cost, legal := q.position().Cost(a.move)
	e := q.entrant(c)
	switch {
	case !legal:
		return command.Outcome{}, text.Refuse("trainer.illegal")
	case q.hasAnswered(e) && c.Request.Live:
		// A refusal would close the quiz there.
		return q.onPage(c), nil
	case q.hasAnswered(e):
		return command.Outcome{}, text.Refuse("quiz.answered")
	case q.Aided.has(c):
		return command.Outcome{}, text.Refuse("quiz.aided")
	case e == nil && len(q.Entrants) == mostEntrants:
		return command.Outcome{}, text.Refuse("quiz.full", text.Count(mostEntrants))
	case e == nil:
		q.Entrants = append(q.Entrants, entrant{Pseudonym: c.Wallets.Pseudonym(c.Player)})
		e = &q.Entrants[len(q.Entrants)-1]
	}
	c.Wallets.Open(c.Request.User)
	e.Player = c.Player
	q.mark(e, a.move, cost, c.Now)
	return acknowledge(c, q, c.Lang().Say("quiz.locked", text.Var("move", game.MoveKey(a.move)))), nil
}
