package learner

import (
	"image"
	"math"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
)

const playHeight = 54

// drawLearning draws the table's curve above its chart, left, and basic strategy, right.
func drawLearning(lang *text.Language, l learning) []byte {
	left := charts.Draw(lang, "chart.learned", l.learned, l.basic)
	right := charts.Draw(lang, "chart.title", l.basic, l.basic)
	return drawUnderCurve(lang, "chart.learning", l, beside(left, right))
}

// drawNetwork draws the network's curve above its chart, left, and its indices and the analyzer's, right.
func drawNetwork(lang *text.Language, l learning, plays []learnedPlay) []byte {
	left := charts.Draw(lang, "learn.at-zero", l.learned, l.basic)
	return drawUnderCurve(lang, "learn.title", l, beside(left, drawPlayLines(lang, plays)))
}

func plotCurve(lang *text.Language, title text.Key, l learning) picture.Plot {
	var curve, target []picture.Point
	for _, point := range l.figures.Curve {
		x := math.Log10(float64(point.Hands))
		curve = append(curve, picture.Point{X: x, Y: point.EV})
		target = append(target, picture.Point{X: x, Y: l.figures.BasicEV})
	}
	return picture.Plot{
		Write:   lang.Figure,
		Title:   lang.Say(title),
		Terms:   phrase.Rules(lang, l.rules),
		Across:  lang.Say("chart.hands"),
		Up:      lang.Say("chart.ev"),
		Lines:   []picture.Line{{Name: lang.Say("chart.learner"), Points: curve}, {Name: lang.Say("chart.title"), Points: target}},
		Percent: true,
		Powers:  true,
	}
}

func drawUnderCurve(lang *text.Language, title text.Key, l learning, below *picture.Canvas) []byte {
	differs := picture.Key{
		Name: lang.Say("chart.differs"),
		Draw: func(c *picture.Canvas, box image.Rectangle) { charts.DrawSquare(c, box, "H", true) },
	}
	legend := picture.Heading(2*charts.Width, "", "", append(charts.Legend(lang, l.rules), differs))
	return picture.Stack(plotCurve(lang, title, l).Draw(2*charts.Width, 5*charts.Width/4), legend, below).PNG()
}

func beside(left, right *picture.Canvas) *picture.Canvas {
	both := picture.NewCanvas(2*charts.Width, max(left.Rect.Dy(), right.Rect.Dy()), picture.White)
	both.Paste(left, image.Point{})
	both.Paste(right, image.Pt(charts.Width, 0))
	return both
}

func drawPlayLines(lang *text.Language, plays []learnedPlay) *picture.Canvas {
	const handWidth, moveWidth, indexWidth = 240, 170, 145
	// The type is larger than a chart's, so that it can be read on a phone.
	large := picture.Type{Size: 36, Ink: picture.Ink}
	small := picture.Type{Size: 26, Ink: picture.Grey}
	c := picture.NewCanvas(charts.Width, 2*charts.RowHeight+len(plays)*playHeight+charts.Gap, picture.White)
	indexBox := func(column, y, height int) image.Rectangle {
		return picture.Box(handWidth+moveWidth+column*indexWidth, y, indexWidth, height).Inset(1)
	}
	c.Within(lang.Say("learn.from"), picture.Box(0, 0, charts.Width-charts.Gap, charts.RowHeight), small)
	c.Within(lang.Say("learn.found"), indexBox(0, charts.RowHeight, charts.RowHeight), small)
	c.Within(lang.Say("learn.derived"), indexBox(1, charts.RowHeight, charts.RowHeight), small)
	for at, play := range plays {
		y := 2*charts.RowHeight + at*playHeight
		moveBox := picture.Box(handWidth, y, moveWidth, playHeight).Inset(1)
		if play.Move != blackjack.Insure {
			hand := lang.Say("learn.hand", text.Var("hand", phrase.Row(lang, play.row)), text.Var("up", play.Up))
			c.Within(hand, picture.Box(0, y, handWidth, playHeight), large)
			c.Fill(moveBox, charts.Colour(play.Move))
		}
		c.Within(lang.Say(game.MoveKey(play.Move)), moveBox, large)
		for column, index := range []*float64{play.Found, play.Derived} {
			c.Fill(indexBox(column, y, playHeight), charts.EmptySquare)
			c.Within(lang.Figure(nameIndex(index)), indexBox(column, y, playHeight), large)
		}
	}
	return c
}
