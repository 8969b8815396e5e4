package blackjack

import (
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Report adds accuracy and luck to /stats.
func (Game) Report(sheet *scene.Sheet, tx *state.Tx, player games.Player) {
	record, lang := coach.Of(tx, player), sheet.Lang
	if record.Last != nil {
		sheet.Gap()
		if tally := record.Accuracy; tally.Decisions > 0 {
			percent := lang.Figure(format.Percent(float64(tally.Sound) / float64(tally.Decisions)))
			decisions := lang.Say("stats.decisions", text.Var("sound", tally.Sound), text.Count(tally.Decisions))
			sheet.ShowRow(scene.Row{Name: lang.Say("stats.accuracy-row"), Detail: decisions, Value: percent, Meter: scene.Filled(tally.Sound, tally.Decisions)},
				lang.Say("stats.accuracy", text.Var("percent", percent), text.Var("sound", tally.Sound), text.Count(tally.Decisions)))
		} else {
			sheet.Say("stats.no-accuracy")
		}
		split := splitResult(format.Round(record.Net), record.Expected, record.Mistakes)
		sheet.Show(split.list(lang, lang.Say("stats.at-blackjack")), split.write(lang))
		luck.Show(sheet, id, record.Luck, record.Serial)
	}
	if waiting := len(record.Ungraded); waiting > 0 {
		sheet.Say("stats.ungraded", text.Count(waiting))
	}
}

// resultParts add up to a result exactly.
type resultParts struct{ edge, mistakes, luck games.Chips }

func splitResult(net games.Chips, expected, mistakes float64) resultParts {
	edge, lost := format.Round(expected), format.Round(-mistakes)
	return resultParts{edge: edge, mistakes: lost, luck: net - edge - lost}
}

// list has a row for each part, with the same detail.
func (p resultParts) list(lang *text.Language, detail string) scene.Block {
	meters := scene.Compared(p.edge.Float(), p.mistakes.Float(), p.luck.Float())
	row := func(at int, name text.Key, net games.Chips) scene.Row {
		return scene.Row{Name: lang.Say(name), Detail: detail, Value: lang.Figure(format.Net(net)), Gain: net, Meter: meters[at]}
	}
	return scene.Block{Kind: scene.List, Rows: []scene.Row{row(0, "stats.expected", p.edge), row(1, "stats.mistakes", p.mistakes), row(2, "stats.luck", p.luck)}}
}

func (p resultParts) write(lang *text.Language) string {
	return lang.Say("stats.split",
		text.Var("net", format.Net(p.edge+p.mistakes+p.luck)),
		text.Var("edge", format.Net(p.edge)),
		text.Var("mistakes", format.Net(p.mistakes)),
		text.Var("luck", format.Net(p.luck)),
	)
}
