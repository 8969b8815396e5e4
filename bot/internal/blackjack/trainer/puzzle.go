package trainer

import (
	"context"
	"fmt"
	"math"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/blackjack/phrase"
	"croupier/bot/internal/blackjack/practice"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
	"croupier/store"
)

const (
	puzzlePrefix = "puzzle/"
	puzzleKey    = puzzlePrefix + "now"
)

// puzzle is a community's. It keeps only how many chose each move, and each player's wallet says if they have tried.
type puzzle struct {
	// Number counts the puzzles so far. Position is nil between one and the next.
	Number   int                `json:"number,omitempty"`
	Position *practice.Position `json:"position,omitempty"`
	Votes    map[games.Move]int `json:"votes,omitempty"`
	// Place is where the answer is posted, unless a schedule says where.
	Place chat.Place    `json:"place,omitzero"`
	Ends  state.Instant `json:"ends,omitempty"`
}

// PuzzleScore is a player's record at the puzzles.
type PuzzleScore struct {
	Solved int `json:"solved,omitempty"`
	// Streak counts those solved in a row, up to the one whose number is Last.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	Last       int `json:"last,omitempty"`
}

// Due is when the answer is posted, and on a schedule the next puzzle.
func (p *puzzle) Due() state.Instant { return p.Ends }

func puzzleOf(records state.Records) *puzzle { return state.Open[puzzle](records, puzzleKey) }

// plan sets the end to the schedule's next time, or else to the community's midnight.
func (p *puzzle) plan(chosen *settings.Settings, now state.Instant) {
	switch {
	case chosen.Puzzle.Spec != "":
		p.Ends = state.At(chosen.Puzzle.Next(now.Time(), chosen.Location()))
	case p.Position != nil:
		p.Ends = state.At(settings.DayStart(now.Time().In(chosen.Location()), 1))
	default:
		p.Ends = 0
	}
}

func replanPuzzle(tx *state.Tx, before *settings.Settings) {
	if now := tx.Settings(); now.Puzzle.Spec != before.Puzzle.Spec || now.Zone != before.Zone {
		puzzleOf(tx.Records()).plan(now, tx.Now)
	}
}

func (p *puzzle) open(syllabus *practice.Syllabus, source cards.Source, place chat.Place) {
	*p = puzzle{Number: p.Number + 1, Position: new(syllabus.Puzzle(randomFrom(source))), Place: place}
}

// servePuzzle posts the answer, and on a schedule the next puzzle.
func servePuzzle(ctx context.Context, runner *state.Runner, job store.Job) error {
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: []string{puzzleKey}}
	var chosen *settings.Settings
	if err := runner.Peek(ctx, scope, func(tx *state.Tx) { chosen = tx.Settings() }); err != nil {
		return err
	}
	if chosen.Puzzle.Spec != "" {
		// This is the slow part, which must not hold up the community's tables.
		practice.Load(rulesIn(chosen), true)
	}
	return runner.Run(ctx, scope, func(tx *state.Tx) error {
		p, schedule := puzzleOf(tx.Records()), tx.Settings().Puzzle
		if p.Ends == 0 || p.Ends > tx.Now {
			return nil
		}
		if schedule.Spec != "" {
			p.Place = schedule.Place
		}
		// A puzzle that was asked for and then ignored needs no answer.
		if p.Position != nil && (len(p.Votes) > 0 || schedule.Spec != "") {
			answer, sheet := p.reveal(tx.Lang())
			announce(tx, p.Place, answer, sheet)
		}
		*p = puzzle{Number: p.Number}
		if schedule.Spec != "" {
			p.open(practice.Load(rulesIn(tx.Settings()), true), tx.Source, schedule.Place)
			question, sheet := p.pose(tx.Lang())
			announce(tx, p.Place, question, sheet)
		}
		p.plan(tx.Settings(), tx.Now)
		return nil
	})
}

func (p *puzzle) voters() (total int) {
	for _, votes := range p.Votes {
		total += votes
	}
	return total
}

func (p *puzzle) pose(lang *text.Language) (chat.Message, *scene.Sheet) {
	lines := text.Lines{Lang: lang}
	title := lang.Say("puzzle.numbered", text.Var("number", p.Number))
	lines.Add("🧩 " + format.Bold(title))
	lines.Add(phrase.Rules(lang, p.Position.Rules))
	sayPosition(&lines, p.Position)
	lines.Say("puzzle.how")
	if voters := p.voters(); voters > 0 {
		lines.Say("puzzle.voters", text.Count(voters))
	}
	buttons := moveButtons(lang, p.Position, func(label string, move games.Move) chat.Button {
		return game.Link(label, fmt.Sprint("puzzle ", move, " n=", p.Number))
	})
	return chat.Message{Text: lines.String(), Buttons: buttons}, sheetOf(lang, title, "", p.Position)
}

func (p *puzzle) reveal(lang *text.Language) (chat.Message, *scene.Sheet) {
	lines := text.Lines{Lang: lang}
	title := lang.Say("puzzle.answer", text.Var("number", p.Number), text.Var("move", game.MoveKey(p.Position.Best())))
	lines.Add("🧩 " + format.Bold(title))
	sayPosition(&lines, p.Position)
	lines.Add(why(lang, p.Position))
	sheet := sheetOf(lang, title, "", p.Position)
	for at, worth := range p.Position.Ranked() {
		row := scene.Row{Name: lang.Say(game.MoveKey(worth.Move)), Value: format.Edge(worth.EV, 1), Marked: at == 0}
		line := format.Indent + row.Name + " " + row.Value
		if len(p.Votes) > 0 {
			row.Detail = lang.Say("puzzle.votes", text.Count(p.Votes[worth.Move]))
			line += " · " + row.Detail
		}
		sheet.Rows = append(sheet.Rows, row)
		lines.Add(line)
	}
	sheet.Footer = lang.Say("hint.meaning")
	lines.Add(sheet.Footer)
	buttons := []chat.Button{game.Link(lang.Say("puzzle.next"), "puzzle"), game.Link(lang.Say("metric.puzzles"), "top puzzles")}
	return chat.Message{Text: lines.String(), Buttons: [][]chat.Button{buttons}}, sheet
}

// askPuzzle is /puzzle. It shows the puzzle, or takes an attempt at the one of some number.
type askPuzzle struct {
	move   games.Move
	number int
}

func (a *askPuzzle) Args(command.Env) arg.List {
	return arg.List{moveArg(&a.move), arg.Int("n", &a.number, 1, math.MaxInt32).Hide()}
}

func (a *askPuzzle) Run(c *command.Call) (command.Outcome, error) {
	p := puzzleOf(c.Records)
	if c.Given.Has("answer") {
		return a.attempt(c, p)
	}
	if p.Position == nil {
		syllabus, err := Syllabus(c, true)
		if err != nil {
			return command.Outcome{}, err
		}
		p.open(syllabus, c.Source, c.Request.Place)
		p.plan(c.Settings, c.Now)
	}
	question, sheet := p.pose(c.Lang())
	return c.Pictured(c.Answer(question.Text, question.Buttons...), sheet), nil
}

func (a *askPuzzle) attempt(c *command.Call, p *puzzle) (command.Outcome, error) {
	switch {
	case c.Request.Event != chat.Pressed:
		return command.Outcome{}, text.Refuse("trainer.by-button")
	case c.Request.User.Shared:
		return command.Outcome{}, text.Refuse("command.anonymous")
	case p.Position == nil || a.number != p.Number || p.Ends <= c.Now:
		return command.Outcome{}, text.Refuse("puzzle.over")
	}
	player := c.Wallets.Open(c.Request.User)
	cost, legal := p.Position.Cost(a.move)
	switch {
	case player.PuzzleTried == p.Number:
		return command.Outcome{}, text.Refuse("puzzle.tried")
	case !legal:
		return command.Outcome{}, text.Refuse("trainer.illegal")
	}
	player.PuzzleTried = p.Number
	if p.Votes == nil {
		p.Votes = map[games.Move]int{}
	}
	p.Votes[a.move]++
	lines := c.Lines()
	if score := &Of(c.Records, c.Player).Puzzles; cost == 0 {
		score.solve(p.Number)
		c.Boards.SetPuzzles(c.Player, score.Solved, score.BestStreak)
		lines.Say("puzzle.streak", text.Count(score.Streak))
	} else {
		score.Streak = 0
	}
	// A pop-up clips the end, so the streak comes before the reason.
	lines.Add(judge(c.Lang(), p.Position, a.move, cost == 0))
	return c.Answer(lines.String()).As(chat.Secret), nil
}

func (s *PuzzleScore) solve(number int) {
	if s.Last != number-1 {
		s.Streak = 0
	}
	s.Solved++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.Last = number
}
