package trainer

import (
	"math"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// askPuzzle is /puzzle. It shows the puzzle, or takes an attempt at the one of some number.
// On the live page a number alone asks for the votes on a puzzle that has ended.
type askPuzzle struct {
	move   games.Move
	number int
}

func (a *askPuzzle) Args(command.Env) arg.List {
	return arg.List{moveArg(&a.move), arg.Int("n", &a.number, 1, math.MaxInt32).Hide()}
}

func (a *askPuzzle) Run(c *command.Call) (command.Outcome, error) {
	p := puzzleOf(c.Tx)
	if c.Request.Live && c.Given.Has("n") && !p.isOpen(a.number, c.Now) {
		return p.showEnded(c, a.number), nil
	}
	if c.Given.Has("answer") {
		return a.attempt(c, p)
	}
	repeat := p.Position != nil
	if !repeat {
		syllabus, needs := syllabusOf(c, true)
		if needs != nil {
			return command.Outcome{Needs: needs}, nil
		}
		p.open(syllabus, c.Source, c.Request.Place)
		p.Ends = p.plannedEnd(c.Tx)
	}
	if c.Request.Live {
		return p.onPage(c, ""), nil
	}
	return p.inChat(c, repeat), nil
}

// inChat shows the open puzzle, so that asking again adds nothing lasting to a tidy group.
func (p *puzzle) inChat(c *command.Call, repeat bool) command.Outcome {
	shown := c.Show(p.posed(c))
	tidy := c.Settings.Tidy && !c.Request.Private && c.Tx.Limits(c.Request.Place).Revisable
	switch {
	case tidy && command.IsPosted(c.Request, shown.Reply):
		p.repost(c.ForAll(), repeat)
		return c.Receipt("puzzle.posted")
	case tidy && repeat:
		return shown.As(chat.Private)
	default:
		return shown
	}
}

// repost puts the puzzle at the foot of the chat, in place of the copy that was last asked for there.
func (p *puzzle) repost(c *command.Call, repeat bool) {
	draft := outbox.DraftOf(c.Tx, p.posed(c))
	// The scheduled post stays, since it may hold the challenge too. So it is the copy that goes, as a ping does.
	if repeat && puzzleTimes(c.Settings).Spec != "" {
		draft.Tenure = outbox.Summons
	}
	notice := outbox.Notice{Name: puzzlePrefix + c.Request.Place.Topic, Afresh: true}
	notice.Post(c.Tx, c.Request.Place, draft)
}

func (p *puzzle) posed(c *command.Call) *scene.Sheet {
	sheet := scene.NewSheet(c.Lines())
	p.pose(sheet, c.Settings.Location())
	return sheet
}

func (a *askPuzzle) attempt(c *command.Call, p *puzzle) (command.Outcome, error) {
	switch {
	case c.Request.Event != chat.Pressed:
		return command.Outcome{}, text.Refuse("trainer.by-button")
	case c.Request.User.Shared:
		return command.Outcome{}, text.Refuse("command.anonymous")
	case !p.isOpen(a.number, c.Now):
		return command.Outcome{}, text.Refuse("puzzle.over")
	}
	player := c.Wallets.Open(c.Request.User)
	cost, legal := p.Position.Cost(a.move)
	switch {
	case player.PuzzleTried == p.Number && c.Request.Live:
		return p.onPage(c, ""), nil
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
	p.Silence = Silence{}
	news := p.score(c, a.move, cost == 0)
	if c.Request.Live {
		return p.onPage(c, news), nil
	}
	lead, rest := leadWithMove(c.Lang(), p.Position, a.move), c.Lines()
	rest.Gap()
	rest.Add(compareWithBest(c.Lang(), p.Position, a.move))
	rest.AddIfAny(news)
	answer := c.Answer(lead + rest.String()).As(chat.Secret)
	// A pop-up has its reason cut short, since a figure cut short would mislead.
	if room := c.Request.AlertLength - markup.Length(markup.Strip(rest.String())); room > 0 {
		answer.Reply.Alert = markup.Clip(markup.Strip(lead), room) + rest.String()
	}
	return answer, nil
}

// score adds an attempt to its player's record, and returns what they are told of that.
func (p *puzzle) score(c *command.Call, move games.Move, right bool) string {
	lines, score := c.Lines(), &recordOf(c.Tx, c.Player).Puzzles
	score.choose(p.Number, move)
	switch {
	case !right:
		score.Streak = 0
	case p.Aided.has(c):
		score.skip(p.Number)
		lines.Say("puzzle.aided")
	default:
		score.solve(p.Number)
		boards.Of(c.Tx).SetPuzzles(c.Player, score.Solved, score.BestStreak)
		// The page has the streak in its heading.
		if !c.Request.Live {
			lines.Say("puzzle.streak", text.Count(score.Streak))
		}
		awardPuzzleBadge(c, lines, score)
	}
	return lines.String()
}
