package trainer

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// subject is a kind of drill.
type subject string

const (
	basicDrill     subject = "basic"
	hardDrill      subject = "hard"
	softDrill      subject = "soft"
	pairsDrill     subject = "pairs"
	indicesDrill   subject = "indices"
	mistakesDrill  subject = "mistakes"
	countDrill     subject = "count"
	trueCountDrill subject = "truecount"
)

var subjects = []subject{basicDrill, hardDrill, softDrill, pairsDrill, indicesDrill, mistakesDrill, countDrill, trueCountDrill}

func (s subject) key() text.Key { return "drill." + text.Key(s) }

func (s subject) command() string { return "drill " + string(s) }

// drill is /drill. It marks any answer, and shows the next question.
type drill struct {
	subject subject
	menu    bool
	// move or number answers the question, whose number is asked if a button says so.
	move          games.Move
	number, asked int
}

func (d *drill) Args(command.Env) arg.List {
	const farthest = 99
	number := arg.Int("number", &d.number, -farthest, farthest).At(arg.Anywhere).Hide()
	number.Recognizes = func(_ *parse.Reader, word parse.Word) bool {
		_, err := strconv.Atoi(word.Text)
		return err == nil
	}
	return arg.List{
		arg.OneOf("kind", &d.subject, "drill", subjects...).Labelled("drill.").At(arg.Anywhere),
		// A drill may be typed as its button names it, as in "soft hands".
		arg.Filler("drill"),
		arg.Flag("menu", &d.menu).Hide(),
		moveArg(&d.move),
		number,
		arg.Int("q", &d.asked, 1, math.MaxInt32).Hide(),
	}
}

func (d *drill) Run(c *command.Call) (command.Outcome, error) {
	if c.LeadsAway() {
		return c.LeadAway(strings.TrimSpace(d.subject.command()), "drill.in-private"), nil
	}
	record := recordOf(c.Tx, c.Player)
	if d.menu {
		record.putAway()
		if c.Request.Live {
			return showMenuOnPage(c, record, ""), nil
		}
		return showMenu(c, c.Lines(), record), nil
	}
	if d.subject == "" && record.Open != nil {
		d.subject = record.Open.Subject
	}
	d.subject = cmp.Or(d.subject, basicDrill)
	syllabus, needs := syllabusOf(c, d.subject == indicesDrill)
	if needs != nil {
		return command.Outcome{Needs: needs}, nil
	}
	session := session{Call: c, record: record, syllabus: syllabus, random: randomFrom(c.Source)}
	if c.Request.Live {
		// It begins before the answer is marked, since it notes the rating.
		record.sit(d.subject)
	}
	previous := record.Open
	last, err := d.mark(session)
	if err != nil {
		return command.Outcome{}, err
	}
	newRules := previous != nil && previous.Position != nil && previous.Position.Rules != syllabus.Rules
	if last != nil || newRules || previous == nil || previous.Subject != d.subject {
		record.Open = session.ask(d.subject, previous)
		record.Asked++
	}
	if record.Open != nil {
		record.Open.Shown = shownNow(c)
	}
	if !c.Request.Live {
		return session.showInChat(last, last == nil || newRules), nil
	}
	if last != nil {
		record.Sitting.add(last.asked, last.right)
	}
	return session.showSitting(record.Sitting, last), nil
}

// marking is what came of an answer.
type marking struct {
	asked   *question
	right   bool
	verdict string
}

// mark grades an answer, or returns nil if there is none. A press on an earlier question is none.
func (d *drill) mark(s session) (_ *marking, err error) {
	made, lines := &marking{asked: s.record.Open}, s.Lines()
	switch byMove, byNumber := s.Given.Has("answer"), s.Given.Has("number"); {
	case made.asked == nil, !byMove && !byNumber, s.Given.Has("q") && d.asked != s.record.Asked:
		return nil, nil
	case byMove != (made.asked.Position != nil):
		return nil, text.Refuse(text.Either(byMove, "drill.wants-number", "drill.wants-move"))
	case byMove:
		made.right, err = s.markMove(lines, d.move)
	default:
		made.right = s.markNumber(lines, d.number)
	}
	made.verdict = lines.String()
	return made, err
}

// pageButton returns a button that runs a command of the trainer in the same message, where that message is the asker's own.
func pageButton(c *command.Call, label text.Key, line string) chat.Button {
	if c.LeadsAway() {
		return game.Link(c.Lang().Say(label), line)
	}
	return game.Page(c.Lang().Say(label), line)
}
