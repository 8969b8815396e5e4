package blackjack

import (
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Report adds accuracy and luck to /stats.
func (Game) Report(lines *text.Lines, tx *state.Tx, player games.Player) (rows []scene.Row) {
	record, lang := coach.Of(tx, player), lines.Lang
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
