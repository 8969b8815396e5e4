package blackjack

import (
	"context"

	"croupier/bot/internal/blackjack/coach"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

func review(c *command.Call) (command.Outcome, error) {
	latest := coach.Of(c.Records, c.Player).Latest()
	if latest == nil {
		return command.Outcome{}, text.Refuse("review.none")
	}
	hand := *latest
	return c.Later(func(_ context.Context, r *command.Report) error {
		grade := coach.Judge(hand, true)
		r.Say("review.heading", text.Var("bet", hand.Bet))
		if len(grade.Verdicts) == 0 {
			r.Say("review.no-decisions")
		}
		for _, verdict := range grade.Verdicts {
			r.Add(describeSituation(r.Lang, verdict.Hand, verdict.Up))
			r.Add(format.Indent + describeVerdict(r.Lang, verdict))
		}
		splitResult(&r.Lines, hand.Net, grade.Expected, grade.Mistakes)
		return nil
	}), nil
}

func describeVerdict(lang *text.Language, verdict coach.Verdict) string {
	line := lang.Say(verdictKey(verdict),
		text.Var("move", game.MoveKey(verdict.Move)),
		text.Var("best", game.MoveKey(verdict.Best)),
		text.Var("cost", format.Round(verdict.Cost)),
	)
	if verdict.Hinted && !verdict.TimedOut {
		return line + " " + lang.Say("review.hinted")
	}
	return line
}

func verdictKey(verdict coach.Verdict) text.Key {
	switch {
	case verdict.TimedOut:
		return "review.timed-out"
	case verdict.Mistake() && verdict.Exact:
		return "review.mistake"
	case verdict.Mistake():
		return "review.off-chart"
	case verdict.Move == verdict.Best && verdict.Move != verdict.Basic:
		return "review.brilliant"
	case verdict.Move == verdict.Best:
		return "review.best"
	default:
		return "review.sound"
	}
}

// Report adds accuracy and luck to /stats.
func (Game) Report(lines *text.Lines, records state.Records, player games.Player) (rows []scene.Row) {
	record, lang := coach.Of(records, player), lines.Lang
	if record.Last != nil {
		lines.Gap()
		if tally := record.Accuracy; tally.Decisions > 0 {
			percent := format.Percent(float64(tally.Sound) / float64(tally.Decisions))
			lines.Say("stats.accuracy", text.Var("percent", percent), text.Var("sound", tally.Sound), text.Count(tally.Decisions))
			decisions := lang.Say("stats.decisions", text.Var("sound", tally.Sound), text.Count(tally.Decisions))
			rows = append(rows, scene.Row{Name: lang.Say("stats.accuracy-row"), Detail: decisions, Value: percent})
		} else {
			lines.Say("stats.no-accuracy")
		}
		lost, luck := splitResult(lines, format.Round(record.Net), record.Expected, record.Mistakes)
		row := func(name text.Key, net games.Chips) scene.Row {
			return scene.Row{Name: lang.Say(name), Detail: lang.Say("stats.at-blackjack"), Value: format.Net(net), Gain: net}
		}
		rows = append(rows, row("stats.mistakes", lost), row("stats.luck", luck))
	}
	if waiting := len(record.Ungraded); waiting > 0 {
		lines.Say("stats.ungraded", text.Count(waiting))
	}
	return rows
}

// splitResult shows a result as three parts that add up to it exactly.
func splitResult(lines *text.Lines, net games.Chips, expected, mistakes float64) (lost, luck games.Chips) {
	edge := format.Round(expected)
	lost = format.Round(-mistakes)
	luck = net - edge - lost
	lines.Say("stats.split",
		text.Var("net", format.Net(net)),
		text.Var("edge", format.Net(edge)),
		text.Var("mistakes", format.Net(lost)),
		text.Var("luck", format.Net(luck)),
	)
	return lost, luck
}
