package trainer

import (
	"math"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// askPuzzle is /puzzle. It shows the puzzle, or takes an attempt at the one of some number.
type askPuzzle struct {
	move   games.Move
	number int
}

func (a *askPuzzle) Args(command.Env) arg.List {
	return arg.List{moveArg(&a.move), arg.Int("n", &a.number, 1, math.MaxInt32).Hide()}
}

func (a *askPuzzle) Run(c *command.Call) (command.Outcome, error) {
	p := puzzleOf(c.Tx)
	if c.Given.Has("answer") {
		return a.attempt(c, p)
	}
	if p.Position == nil {
		syllabus, needs := syllabusOf(c, true)
		if needs != nil {
			return command.Outcome{Needs: needs}, nil
		}
		p.open(syllabus, c.Source, c.Request.Place)
		p.plan(c.Settings, c.Now)
	}
	sheet := scene.NewSheet(c.Lines())
	p.pose(sheet, c.Settings.Location())
	return c.Show(sheet), nil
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
	p.Silence = Silence{}
	lines := c.Lines()
	switch score := &recordOf(c.Tx, c.Player).Puzzles; {
	case cost != 0:
		score.Streak = 0
	case p.Aided.has(c):
		score.skip(p.Number)
		lines.Say("puzzle.aided")
	default:
		score.solve(p.Number)
		boards.Of(c.Tx).SetPuzzles(c.Player, score.Solved, score.BestStreak)
		lines.Say("puzzle.streak", text.Count(score.Streak))
		awardPuzzleBadge(c, lines, score)
	}
	// A pop-up clips the end, so the streak comes before the reason.
	lines.Add(judge(c.Lang(), p.Position, a.move, cost == 0))
	return c.Answer(lines.String()).As(chat.Secret), nil
}
