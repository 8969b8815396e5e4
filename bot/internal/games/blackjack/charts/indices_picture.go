package charts

import (
	"image"
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/strategy"
)

const indexHeight = 54

// indexSection holds the plays that are about one move, by row and upcard. No square has two of those.
type indexSection struct {
	move games.Move
	rows map[strategy.Hand]*[11]*count.Play
}

// sortPlays returns the sections that have any plays, in the order in which a player considers their moves.
func sortPlays(plays []count.Play) (sections []indexSection) {
	for _, move := range strategy.Considered() {
		sections = append(sections, indexSection{move: move, rows: map[strategy.Hand]*[11]*count.Play{}})
	}
	for _, play := range plays {
		rows := sections[slices.IndexFunc(sections, func(s indexSection) bool { return s.move == play.About() })].rows
		if rows[play.Hand] == nil {
			rows[play.Hand] = &[11]*count.Play{}
		}
		rows[play.Hand][play.Up] = &play
	}
	return slices.DeleteFunc(sections, func(s indexSection) bool { return len(s.rows) == 0 })
}

// movesIn returns the moves that some plays choose between.
func movesIn(plays []count.Play) []games.Move {
	all := []games.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}
	return slices.DeleteFunc(all, func(move games.Move) bool {
		return !slices.ContainsFunc(plays, func(play count.Play) bool { return play.Involves(move) })
	})
}

func drawIndices(lang *text.Language, title, terms string, plays []count.Play) []byte {
	sections := sortPlays(plays)
	var keys []picture.Key
	for _, move := range movesIn(plays) {
		keys = append(keys, picture.Patch(lang.Say(game.MoveKey(move)), Draft(move), Colour(move)))
	}
	parts := []*picture.Canvas{picture.Heading(Width, title, terms, nil), picture.Heading(Width, "", lang.Say("indices.legend"), keys)}
	for _, section := range sections {
		parts = append(parts, section.draw(lang))
	}
	return picture.Stack(parts...).PNG()
}

func (s indexSection) draw(lang *text.Language) *picture.Canvas {
	c := picture.NewCanvas(Width, RowHeight+len(s.rows)*indexHeight+Gap, picture.White)
	DrawColumnHeads(c, lang.Say(game.MoveKey(s.move)), 0)
	for at, row := range s.hands() {
		y := RowHeight + at*indexHeight
		DrawLabel(c, phrase.Row(lang, row), y, indexHeight)
		for column := range strategy.Upcards() {
			drawIndex(c, lang, SquareBox(column, y, indexHeight).Inset(1), s.rows[row][upcardOf(column)])
		}
	}
	return c
}

// drawIndex shows the move below the index on the left and the one above it on the right, over the index itself.
func drawIndex(c *picture.Canvas, lang *text.Language, box image.Rectangle, play *count.Play) {
	c.Fill(box, EmptySquare)
	if play == nil {
		return
	}
	width, height := box.Dx()/2, box.Dy()*45/100
	for side, move := range []games.Move{play.Below, play.Move} {
		x := box.Min.X + side*width
		c.Fill(picture.Box(x, box.Min.Y, width, box.Dy()), Colour(move))
		c.Within(Draft(move), picture.Box(x, box.Min.Y, width, height), picture.Type{Size: 19, Ink: picture.Ink})
	}
	c.Within(lang.Figure(format.Signed(play.Index, 1)), picture.Box(box.Min.X, box.Min.Y+height, box.Dx(), box.Dy()-height).Inset(2), SquareType)
}
