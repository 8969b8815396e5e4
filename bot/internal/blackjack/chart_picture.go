package blackjack

import (
	"image"

	"croupier/bot/internal/blackjack/phrase"

	"croupier/bot/internal/game"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

const (
	cellWidth  = 60
	cellHeight = 38
	labelWidth = 104
	chartGap   = 16
	chartWidth = labelWidth + 10*cellWidth + chartGap
)

var (
	moveColours = map[byte]picture.Colour{
		'H': picture.Hex(0xf6a9a0), 'S': picture.Hex(0xfbe58a), 'D': picture.Hex(0x9cc8f5), 'P': picture.Hex(0xa3dfa8), 'R': picture.Hex(0xd3b8ee),
	}
	sectionNames = []text.Key{"chart.hard", "chart.soft", "chart.pairs"}
	squareType   = picture.Type{Size: 24, Ink: picture.Ink}
)

func chartKeys(lang *text.Language, rules blackjack.Rules) []picture.Key {
	key := func(code string, name text.Key) picture.Key {
		return picture.Patch(lang.Say(name), code, moveColours[code[0]])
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
	heading := picture.Heading(chartWidth, lang.Say("chart.title"), phrase.Rules(lang, rules), chartKeys(lang, rules))
	parts := []image.Image{heading, drawChart(lang, lang.Say("chart.dealer"), basic, basic)}
	for _, near := range tabulateNearCharlie(basic) {
		parts = append(parts, drawNearCharlie(lang, near))
	}
	return picture.Encode(picture.Stack(parts...))
}

// upcardOf returns the value of the upcard in a column of a printed chart.
func upcardOf(column int) int { return (column+1)%10 + 1 }

func drawColumnHeads(c *picture.Canvas, name string, y int) {
	c.Within(name, picture.Box(0, y, labelWidth, cellHeight), picture.Type{Size: 24, Ink: picture.Grey})
	for column, up := range strategy.Upcards() {
		c.Within(up, picture.Box(labelWidth+column*cellWidth, y, cellWidth, cellHeight), squareType)
	}
}

func drawNearCharlie(lang *text.Language, near nearCharlie) image.Image {
	c := picture.NewCanvas(chartWidth, 4*cellHeight+chartGap, picture.White)
	title := lang.Say("chart.near-charlie", text.Count(near.Cards))
	c.Within(title, picture.Box(labelWidth, 0, 10*cellWidth, cellHeight), picture.Type{Size: 26, Ink: picture.Grey})
	drawColumnHeads(c, "", cellHeight)
	for at, row := range [][]string{near.Hard, near.Soft} {
		y := (2 + at) * cellHeight
		c.Within(lang.Say(sectionNames[at]), picture.Box(0, y, labelWidth, cellHeight), squareType)
		for column, from := range row {
			box, colour := picture.Box(labelWidth+column*cellWidth, y, cellWidth, cellHeight).Inset(1), moveColours['S']
			if from == neverStands {
				colour = moveColours['H']
			}
			c.Fill(box, colour)
			c.Within(from, box, squareType)
		}
	}
	return c
}

// drawChart outlines the squares where the chart does not agree with the standard.
func drawChart(lang *text.Language, title string, chart, standard *strategy.Chart) image.Image {
	sections, standards := chart.Sections(), standard.Sections()
	rows := 1
	for _, section := range sections {
		rows += len(section) + 1
	}
	c := picture.NewCanvas(chartWidth, rows*cellHeight+len(sections)*chartGap, picture.White)
	c.Within(title, picture.Box(labelWidth, 0, 10*cellWidth, cellHeight), picture.Type{Size: 26, Ink: picture.Grey})
	y := cellHeight
	square := func(column int) image.Rectangle {
		return picture.Box(labelWidth+column*cellWidth, y, cellWidth, cellHeight)
	}
	for s, section := range sections {
		drawColumnHeads(c, lang.Say(sectionNames[s]), y)
		for l, line := range section {
			y += cellHeight
			c.Within(line.Hand, picture.Box(0, y, labelWidth, cellHeight), squareType)
			for column, cell := range line.Cells {
				drawSquare(c, square(column), cell.Code(), !cell.Agrees(standards[s][l].Cells[column]))
			}
		}
		y += cellHeight + chartGap
	}
	return c
}

func drawSquare(c *picture.Canvas, box image.Rectangle, code string, outlined bool) {
	box = box.Inset(1)
	if outlined {
		c.Fill(box, picture.Ink)
		box = box.Inset(4)
	}
	c.Fill(box, moveColours[code[0]])
	c.Within(code, box, squareType)
}
