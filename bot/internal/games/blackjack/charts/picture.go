package charts

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

// Legend returns the keys to the moves that the rules allow.
func Legend(lang *text.Language, rules blackjack.Rules) []picture.Key {
	key := func(code string, name text.Key) picture.Key {
		return picture.Patch(lang.Say(name), code, colours[code[0]])
	}
	keys := []picture.Key{
		key("H", game.MoveKey(blackjack.Hit)),
		key("S", game.MoveKey(blackjack.Stand)),
		key("P", game.MoveKey(blackjack.Split)),
		key("D", "chart.double-hit"),
		key("Ds", "chart.double-stand"),
	}
	if rules.LateSurrender || rules.EarlySurrender != "" {
		keys = append(keys, key("R", game.MoveKey(blackjack.Surrender)))
	}
	return keys
}

// drawBasic draws a chart under its rules and its legend.
func drawBasic(lang *text.Language, rules blackjack.Rules, basic *strategy.Chart) []byte {
	heading := picture.Heading(Width, lang.Say("chart.title"), phrase.Rules(lang, rules), Legend(lang, rules))
	return picture.Stack(heading, Draw(lang, "chart.dealer", basic, basic)).PNG()
}

// Draw draws a chart, with any rows for hands that are near a Charlie. It outlines the squares in which the chart
// does not agree with the standard.
func Draw(lang *text.Language, title text.Key, chart, standard *strategy.Chart) *picture.Canvas {
	parts := []*picture.Canvas{drawSections(lang, lang.Say(title), chart, standard)}
	for _, near := range tabulateNearCharlie(chart) {
		parts = append(parts, drawNearCharlie(lang, near))
	}
	return picture.Stack(parts...)
}

func drawNearCharlie(lang *text.Language, near nearCharlie) *picture.Canvas {
	c := picture.NewCanvas(Width, 4*RowHeight+Gap, picture.White)
	drawTitle(c, lang.Say("chart.near-charlie", text.Count(near.Cards)))
	DrawColumnHeads(c, "", RowHeight)
	for at, row := range [][]string{near.Hard, near.Soft} {
		y := (2 + at) * RowHeight
		DrawLabel(c, lang.Say(SectionNames[at]), y, RowHeight)
		for column, from := range row {
			box := SquareBox(column, y, RowHeight).Inset(1)
			colour := Colour(blackjack.Stand)
			if from == neverStands {
				colour = Colour(blackjack.Hit)
			}
			c.Fill(box, colour)
			c.Within(from, box, SquareType)
		}
	}
	return c
}

func drawSections(lang *text.Language, title string, chart, standard *strategy.Chart) *picture.Canvas {
	sections, standards := chart.Sections(), standard.Sections()
	rows := 1
	for _, section := range sections {
		rows += len(section) + 1
	}
	c := picture.NewCanvas(Width, rows*RowHeight+len(sections)*Gap, picture.White)
	drawTitle(c, title)
	y := RowHeight
	for s, section := range sections {
		DrawColumnHeads(c, lang.Say(SectionNames[s]), y)
		for l, line := range section {
			y += RowHeight
			DrawLabel(c, line.Hand, y, RowHeight)
			for column, cell := range line.Cells {
				DrawSquare(c, SquareBox(column, y, RowHeight), cell.Code(), !cell.Agrees(standards[s][l].Cells[column]))
			}
		}
		y += RowHeight + Gap
	}
	return c
}
