package command

import (
	"context"

	"croupier/bot/internal/coach"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
)

func review(c *Call) error {
	record := c.Coach(c.id())
	play := record.Last
	if waiting := len(record.Ungraded); waiting > 0 {
		play = &record.Ungraded[waiting-1]
	}
	if play == nil {
		return text.Refuse("review.none")
	}
	last := *play
	return c.later(func(_ context.Context, r *report) error {
		grade := coach.Judge(last, true)
		r.Say("review.heading", last.Bet)
		if len(grade.Verdicts) == 0 {
			r.Say("review.no-decisions")
		}
		for _, verdict := range grade.Verdicts {
			r.Add(describeSituation(r.Lang, verdict.Hand, verdict.Up))
			r.Add(view.Indent + describeVerdict(r.Lang, verdict))
		}
		splitResult(&r.Lines, last.Net, grade.Expected, grade.Mistakes)
		return nil
	})
}

func describeVerdict(lang text.Lang, verdict coach.Verdict) string {
	made, best, cost := view.MoveKey(verdict.Move), view.MoveKey(verdict.Best), view.Round(verdict.Cost)
	var line string
	switch {
	case verdict.Mistake() && verdict.Exact:
		line = lang.Say("review.mistake", made, best, cost)
	case verdict.Mistake():
		line = lang.Say("review.off-chart", made, best)
	case verdict.Move == verdict.Best && verdict.Move != verdict.Basic:
		line = lang.Say("review.brilliant", made)
	case verdict.Move == verdict.Best:
		line = lang.Say("review.best", made)
	default:
		line = lang.Say("review.sound", made, best, cost)
	}
	switch {
	case verdict.TimedOut:
		return line + " " + lang.Say("review.timed-out")
	case verdict.Hinted:
		return line + " " + lang.Say("review.hinted")
	default:
		return line
	}
}
