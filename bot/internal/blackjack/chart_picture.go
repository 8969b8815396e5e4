package blackjack

import (
	"image/color"

	"croupier/bot/internal/picture"
	"croupier/games/blackjack/strategy"
)

const (
	cellWidth  = 64
	cellHeight = 40
	labelWidth = 96
	chartGap   = 16
)

var moveColors = map[byte]color.RGBA{
	'H': {0xf6, 0xa9, 0xa0, 0xff}, 'S': {0xfb, 0xe5, 0x8a, 0xff}, 'D': {0x9c, 0xc8, 0xf5, 0xff},
	'P': {0xa3, 0xdf, 0xa8, 0xff}, 'R': {0xd3, 0xb8, 0xee, 0xff},
}

// drawChart outlines the squares where the chart does not agree with the standard.
func drawChart(chart, standard *strategy.Chart) picture.Canvas {
	sections, standards := chart.Sections(), standard.Sections()
	rows := 0
	for _, section := range sections {
		rows += len(section) + 1
	}
	c := picture.NewCanvas(labelWidth+10*cellWidth+chartGap, rows*cellHeight+3*chartGap)
	c.FontSize(25)
	y := 0.0
	for s, section := range sections {
		for column, up := range strategy.Upcards() {
			c.Centred(up, labelWidth+(float64(column)+0.5)*cellWidth, y+cellHeight*0.55, picture.Ink)
		}
		for l, line := range section {
			y += cellHeight
			c.Centred(line.Hand, labelWidth/2, y+cellHeight/2, picture.Ink)
			for column, cell := range line.Cells {
				drawSquare(c, labelWidth+float64(column)*cellWidth, y, cell.Code(), !cell.Agrees(standards[s][l].Cells[column]))
			}
		}
		y += cellHeight + chartGap
	}
	return c
}

func drawSquare(c picture.Canvas, x, y float64, code string, outlined bool) {
	c.SetColor(moveColors[code[0]])
	c.DrawRectangle(x+1, y+1, cellWidth-2, cellHeight-2)
	c.Fill()
	c.Centred(code, x+cellWidth/2, y+cellHeight/2, picture.Ink)
	if outlined {
		c.SetLineWidth(4)
		c.DrawRectangle(x+3, y+3, cellWidth-6, cellHeight-6)
		c.Stroke()
	}
}

// drawLearning draws a learning curve above the learned chart, left, and basic strategy, right.
func drawLearning(curve picture.Plot, learned, basic *strategy.Chart) []byte {
	left, right := drawChart(learned, basic).Image(), drawChart(basic, basic).Image()
	width := 2 * left.Bounds().Dx()
	top := curve.Draw(width, width/2)
	c := picture.NewCanvas(width, top.Bounds().Dy()+left.Bounds().Dy())
	c.DrawImage(top, 0, 0)
	c.DrawImage(left, 0, top.Bounds().Dy())
	c.DrawImage(right, width/2, top.Bounds().Dy())
	return c.PNG()
}
