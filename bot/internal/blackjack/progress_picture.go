package blackjack

import (
	"image"
	"slices"

	"croupier/bot/internal/blackjack/phrase"
	"croupier/bot/internal/blackjack/practice"
	"croupier/bot/internal/picture"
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
	practice.Unseen:   {"progress.unseen", "", emptySquare, picture.Ink},
	practice.Missed:   {"progress.missed", "!", picture.Hex(0xf6a9a0), picture.Ink},
	practice.Learning: {"progress.learning", "", picture.Hex(0xfbe58a), picture.Ink},
	practice.Mastered: {"progress.mastered", "", picture.Hex(0x1d7a46), picture.White},
}

func (look masteryLook) draw(c *picture.Canvas, box image.Rectangle, letter string, outlined bool) {
	if outlined {
		c.Fill(box, picture.Ink)
		box = box.Inset(4)
	}
	c.Fill(box, look.ground)
	// A square that has yet to be asked keeps its answer to itself.
	if look.ground != emptySquare {
		c.Within(letter+look.mark, box, picture.Type{Size: squareType.Size, Ink: look.ink})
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
	parts := []image.Image{picture.Heading(chartWidth, title, terms, keys)}
	for kind, name := range sectionNames {
		parts = append(parts, card.drawSection(lang, name, card.syllabus.Of(strategy.Kind(kind)), leaks))
	}
	return picture.Encode(picture.Stack(parts...))
}

func (card reportCard) drawSection(lang *text.Language, name text.Key, squares []practice.Item, leaks []leak) image.Image {
	// The ace comes last, in the rows as in the columns.
	place := func(value int) int { return (value + 8) % 10 }
	rowOf := func(row strategy.Hand) int {
		if row.Kind == strategy.Pair {
			return place(row.Value)
		}
		return row.Value - slices.MinFunc(squares, func(a, b practice.Item) int { return a.Row.Value - b.Row.Value }).Row.Value
	}
	c := picture.NewCanvas(chartWidth, (1+len(squares)/10)*cellHeight+chartGap, picture.White)
	drawColumnHeads(c, lang.Say(name), 0)
	for _, square := range squares {
		y := (1 + rowOf(square.Row)) * cellHeight
		if square.Up == 1 {
			c.Within(phrase.Row(lang, square.Row), picture.Box(0, y, labelWidth, cellHeight), squareType)
		}
		box := picture.Box(labelWidth+place(square.Up)*cellWidth, y, cellWidth, cellHeight).Inset(1)
		costly := slices.ContainsFunc(leaks, func(worst leak) bool { return worst.square.Key == square.Key })
		masteryLooks[card.Progress.Mastery(square)].draw(c, box, moveLetters[square.Move], costly)
	}
	return c
}
