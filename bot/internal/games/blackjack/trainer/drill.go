package trainer

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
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
		return c.LeadAway(strings.TrimSpace("drill "+string(d.subject)), "drill.in-private"), nil
	}
	record, lines := recordOf(c.Tx, c.Player), c.Lines()
	if d.menu {
		record.putAway()
		return showMenu(c, lines, record), nil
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
	previous := record.Open
	answered, err := d.mark(session, lines)
	if err != nil {
		return command.Outcome{}, err
	}
	newRules := previous != nil && previous.Position != nil && previous.Position.Rules != syllabus.Rules
	if answered || newRules || previous == nil || previous.Subject != d.subject {
		record.Open = session.ask(d.subject, previous)
		record.Asked++
	}
	if record.Open == nil {
		lines.Say("drill.no-mistakes")
		return showMenu(c, lines, record), nil
	}
	record.Open.Shown = shownNow(c)
	return session.show(lines, !answered || newRules), nil
}

// mark grades an answer, if there is one. A press on an earlier question is none.
func (d *drill) mark(s session, lines *text.Lines) (answered bool, err error) {
	open := s.record.Open
	switch byMove, byNumber := s.Given.Has("answer"), s.Given.Has("number"); {
	case open == nil, !byMove && !byNumber, s.Given.Has("q") && d.asked != s.record.Asked:
		return false, nil
	case byMove != (open.Position != nil):
		return false, text.Refuse(text.Either(byMove, "drill.wants-number", "drill.wants-move"))
	case byMove:
		err = s.markMove(lines, d.move)
	default:
		s.markNumber(lines, d.number)
	}
	lines.Gap()
	return true, err
}

// pageButton returns a button that runs a command of the trainer in the same message, where that message is the asker's own.
func pageButton(c *command.Call, label text.Key, line string) chat.Button {
	if c.LeadsAway() {
		return game.Link(c.Lang().Say(label), line)
	}
	return game.Page(c.Lang().Say(label), line)
}

func showMenu(c *command.Call, lines *text.Lines, record *Record) command.Outcome {
	const inARow = 3
	lang, sheet, rating := c.Lang(), scene.NewSheet(lines), text.Var("rating", record.Progress.Rating())
	sheet.Show(scene.Block{Kind: scene.Heading, Words: lang.Say("help.trainer")})
	sheet.Show(scene.Block{Kind: scene.Banner, Words: lang.Say("drill.rating", rating)}, lang.Say("drill.menu", rating))
	sheet.Say("drill.choose")
	var buttons []chat.Button
	for _, offered := range subjects {
		buttons = append(buttons, pageButton(c, offered.key(), "drill "+string(offered)))
	}
	buttons = append(buttons, pageButton(c, "drill.progress", "progress"))
	buttons = append(buttons, game.Link(c.Lang().Say("puzzle.title"), "puzzle"), game.Link(c.Lang().Say("quiz.title"), "quiz"))
	sheet.Buttons = slices.Collect(slices.Chunk(buttons, inARow))
	return c.Show(sheet)
}
