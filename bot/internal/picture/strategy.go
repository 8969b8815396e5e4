package picture

import (
	"image"
	"image/color"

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
func drawChart(chart, standard *strategy.Chart) image.Image {
	sections, standards, rows := chart.Sections(), standard.Sections(), 0
	for _, section := range sections {
		rows += len(section) + 1
	}
	c, y := newCanvas(labelWidth+10*cellWidth+chartGap, rows*cellHeight+3*chartGap), 0.0
	c.fontSize(25)
	for s, section := range sections {
		for column, up := range strategy.Upcards() {
			c.centred(up, labelWidth+(float64(column)+0.5)*cellWidth, y+cellHeight*0.55, ink)
		}
		for l, line := range section {
			y += cellHeight
			c.centred(line.Hand, labelWidth/2, y+cellHeight/2, ink)
			for column, cell := range line.Cells {
				c.square(labelWidth+float64(column)*cellWidth, y, cell.Code(), !cell.Agrees(standards[s][l].Cells[column]))
			}
		}
		y += cellHeight + chartGap
	}
	return c.Image()
}

func (c canvas) square(x, y float64, code string, outlined bool) {
	c.SetColor(moveColors[code[0]])
	c.DrawRectangle(x+1, y+1, cellWidth-2, cellHeight-2)
	c.Fill()
	c.centred(code, x+cellWidth/2, y+cellHeight/2, ink)
	if outlined {
		c.SetLineWidth(4)
		c.DrawRectangle(x+3, y+3, cellWidth-6, cellHeight-6)
		c.Stroke()
	}
}

// Strategy draws a chart's hard totals, soft totals and pairs.
func Strategy(chart *strategy.Chart) []byte { return encode(drawChart(chart, chart)) }

// Learning draws a learning curve above the learned chart, left, and basic strategy, right.
func Learning(curve Plot, learned, basic *strategy.Chart) []byte {
	left, right := drawChart(learned, basic), drawChart(basic, basic)
	width := 2 * left.Bounds().Dx()
	top := curve.draw(width, width/2)
	c := newCanvas(width, top.Bounds().Dy()+left.Bounds().Dy())
	c.DrawImage(top, 0, 0)
	c.DrawImage(left, 0, top.Bounds().Dy())
	c.DrawImage(right, width/2, top.Bounds().Dy())
	return encode(c.Image())
}
