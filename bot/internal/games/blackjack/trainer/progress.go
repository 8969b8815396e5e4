package trainer

import (
	"cmp"
	"context"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// costliestShown is how many of a player's worst squares are named.
const costliestShown = 3

// progress is /progress.
type progress struct{}

func (*progress) Args(command.Env) arg.List { return nil }

func (*progress) Run(c *command.Call) (command.Outcome, error) {
	syllabus, needs := syllabusOf(c, false)
	if needs != nil {
		return command.Outcome{Needs: needs}, nil
	}
	card := reportCard{
		Record:   *recordOf(c.Tx, c.Player),
		syllabus: syllabus,
		mistakes: coach.RecentOf(c.Tx, c.Player).Mistakes,
		withheld: withheldSquares(c),
	}
	buttons := []chat.Button{pageButton(c.ForMessage(), "drill.practise", "drill"), pageButton(c.ForMessage(), "drill.others", "drill menu")}
	if c.Request.Live {
		sheet := scene.NewSheet(c.Lines())
		card.showOnPage(sheet)
		sheet.Buttons = [][]chat.Button{buttons}
		return c.Show(sheet), nil
	}
	return c.ForMessage().Later(func(_ context.Context, r *command.Report) error {
		card.report(r)
		r.Buttons = [][]chat.Button{buttons}
		return nil
	}), nil
}

// reportCard is a copy of what is known of a player's training.
type reportCard struct {
	Record
	syllabus *practice.Syllabus
	mistakes []coach.Mistake
	// withheld reports the squares that are shown without their move.
	withheld func(practice.Item) bool
}

// leak is what a square costs a player over all their rounds, as a share of a bet.
type leak struct {
	square practice.Item
	cost   float64
}

// costliest weighs what the latest answers and hands in each square gave away by how often it is dealt.
func (card reportCard) costliest() (leaks []leak) {
	for _, square := range card.syllabus.Squares {
		lost := float64(card.Progress.Memory[square.Key].Lost) / 100
		for _, mistake := range card.mistakes {
			if practice.RowOf(mistake.Hand) == square.Row && mistake.Up == square.Up {
				lost = max(lost, mistake.Cost)
			}
		}
		if lost > 0 {
			leaks = append(leaks, leak{square: square, cost: lost * square.Chance})
		}
	}
	slices.SortStableFunc(leaks, func(a, b leak) int { return cmp.Compare(b.cost, a.cost) })
	return leaks[:min(len(leaks), costliestShown)]
}

func (card reportCard) report(r *command.Report) {
	made := card.Progress
	r.Say("progress.heading", text.Var("rating", made.Rating()))
	if made.Answered == 0 {
		r.Say("progress.none")
	} else {
		r.Say("progress.answers", text.Var("right", made.Right), text.Count(made.Answered), text.Var("run", made.BestRun))
	}
	squares := card.countSquares()
	r.Say("progress.squares",
		text.Var("mastered", squares[practice.Mastered]),
		text.Var("learning", squares[practice.Learning]),
		text.Var("missed", squares[practice.Missed]),
		text.Var("unseen", squares[practice.Unseen]),
	)
	r.Say("progress.how")
	card.sayPuzzles(r.Lines)
	leaks := card.costliest()
	card.sayLeaks(r.Lines, leaks)
	if r.WantsPicture {
		r.Picture = card.draw(r.Lang, r.Line(0), r.Line(1), leaks)
	}
}

// countSquares is indexed by mastery.
func (card reportCard) countSquares() []int {
	counts := make([]int, len(masteryLooks))
	for _, square := range card.syllabus.Squares {
		counts[card.Progress.Mastery(square)]++
	}
	return counts
}

func (card reportCard) sayPuzzles(lines *text.Lines) {
	if card.Puzzles.Solved > 0 {
		lines.Say("progress.puzzles", text.Count(card.Puzzles.Solved), text.Var("streak", card.Puzzles.BestStreak))
	}
}

func (card reportCard) sayLeaks(lines *text.Lines, leaks []leak) {
	const rounds = 1000
	if len(leaks) > 0 {
		lines.Say("progress.costliest")
	}
	for _, worst := range leaks {
		lines.Add(format.Indent + lines.Lang.Say(text.Either(card.withheld(worst.square), "progress.leak-only", "progress.leak"),
			text.Var("hand", phrase.Row(lines.Lang, worst.square.Row)),
			text.Var("up", phrase.Value(worst.square.Up)),
			text.Var("move", game.MoveKey(worst.square.Move)),
			text.Fixed("bets", rounds*worst.cost, 2),
		))
	}
}
