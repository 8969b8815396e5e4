package trainer

import (
	"image"
	"slices"

	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/strategy"
)

// masteryLook tells the degrees apart by a mark and by lightness, as well as by colour.
type masteryLook struct {
	name        text.Key
	mark        string
	ground, ink picture.Colour
}

var masteryLooks = [...]masteryLook{
	practice.Unseen:   {name: "progress.unseen", ground: charts.EmptySquare, ink: picture.Ink},
	practice.Missed:   {name: "progress.missed", mark: "!", ground: picture.Hex(0xf6a9a0), ink: picture.Ink},
	practice.Learning: {name: "progress.learning", ground: picture.Hex(0xfbe58a), ink: picture.Ink},
	practice.Mastered: {name: "progress.mastered", ground: picture.Hex(0x1d7a46), ink: picture.White},
}

func (look masteryLook) draw(c *picture.Canvas, box image.Rectangle, letter string, outlined bool) {
	box = charts.FillSquare(c, box, look.ground, outlined)
	// A square that has yet to be asked keeps its answer to itself.
	if look.ground != charts.EmptySquare {
		c.Within(letter+look.mark, box, picture.Type{Size: charts.SquareType.Size, Ink: look.ink})
	}
}

// draw colours the chart by mastery, and outlines the costliest squares.
func (card reportCard) draw(lang *text.Language, title, terms string, leaks []leak) []byte {
	key := func(name text.Key, look masteryLook, outlined bool) picture.Key {
		return picture.Key{Name: lang.Say(name), Draw: func(c *picture.Canvas, box image.Rectangle) { look.draw(c, box, "H", outlined) }}
	}
	var keys []picture.Key
	for _, look := range slices.Backward(masteryLooks[:]) {
		keys = append(keys, key(look.name, look, false))
	}
	keys = append(keys, key("progress.costly", masteryLooks[practice.Missed], true))
	parts := []*picture.Canvas{picture.Heading(charts.Width, title, terms+"\n"+lang.Say("progress.letters"), keys)}
	for kind, name := range charts.SectionNames {
		parts = append(parts, card.drawSection(lang, name, card.syllabus.Of(strategy.Kind(kind)), leaks))
	}
	return picture.Stack(parts...).PNG()
}

func (card reportCard) drawSection(lang *text.Language, name text.Key, squares []practice.Item, leaks []leak) *picture.Canvas {
	top := rowOrder(slices.MinFunc(squares, byRow).Row)
	c := picture.NewCanvas(charts.Width, (1+len(squares)/10)*charts.RowHeight+charts.Gap, picture.White)
	charts.DrawColumnHeads(c, lang.Say(name), 0)
	for _, square := range squares {
		y := (1 + rowOrder(square.Row) - top) * charts.RowHeight
		if square.Up == 1 {
			charts.DrawLabel(c, phrase.Row(lang, square.Row), y, charts.RowHeight)
		}
		box := charts.SquareBox(charts.Column(square.Up), y, charts.RowHeight).Inset(1)
		costly := slices.ContainsFunc(leaks, func(worst leak) bool { return worst.square.Key == square.Key })
		masteryLooks[card.Progress.Mastery(square)].draw(c, box, card.letter(square), costly)
	}
	return c
}

// letter returns a square's move, unless that would be help.
func (card reportCard) letter(square practice.Item) string {
	if card.withheld(square) {
		return "?"
	}
	return charts.Draft(square.Move)
}
