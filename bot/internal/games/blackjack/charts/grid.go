package charts

import (
	"image"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/strategy"
)

// The sizes of a chart's picture, in pixels.
const (
	RowHeight = 38
	// Gap follows each section, and the last column.
	Gap   = 16
	Width = labelWidth + 10*columnWidth + Gap

	columnWidth = 60
	labelWidth  = 104
)

var (
	// EmptySquare is the colour of a square that has no move.
	EmptySquare = picture.Hex(0xf1f1f1)
	// SquareType is what a square is lettered in.
	SquareType = picture.Type{Size: 24, Ink: picture.Ink}

	titleType = picture.Type{Size: 26, Ink: picture.Grey}

	// SectionNames is indexed by strategy.Kind.
	SectionNames = [...]text.Key{"chart.hard", "chart.soft", "chart.pairs"}

	letters = map[games.Move]string{
		blackjack.Hit: "H", blackjack.Stand: "S", blackjack.Double: "D", blackjack.Split: "P", blackjack.Surrender: "R",
	}
	// colours is indexed by the first letter of a square's code.
	colours = map[byte]picture.Colour{
		'H': picture.Hex(0xf6a9a0), 'S': picture.Hex(0xfbe58a), 'D': picture.Hex(0x9cc8f5), 'P': picture.Hex(0xa3dfa8), 'R': picture.Hex(0xd3b8ee),
	}
)

// Draft returns the letter of any move but those of insurance.
func Draft(move games.Move) string { return letters[move] }

// Colour returns the colour of a move that has a Draft.
func Colour(move games.Move) picture.Colour { return colours[letters[move][0]] }

// Column returns where a card's value comes in a chart's order, which has the ace last.
func Column(value int) int { return (value + 8) % 10 }

// upcardOf is the inverse of Column.
func upcardOf(column int) int { return (column+1)%10 + 1 }

// SquareBox returns the place of a square in a row that starts at y.
func SquareBox(column, y, height int) image.Rectangle {
	return picture.Box(labelWidth+column*columnWidth, y, columnWidth, height)
}

// DrawLabel names a row.
func DrawLabel(c *picture.Canvas, name string, y, height int) {
	c.Within(name, picture.Box(0, y, labelWidth, height), SquareType)
}

// DrawColumnHeads draws the row of upcards that starts a section.
func DrawColumnHeads(c *picture.Canvas, section string, y int) {
	c.Within(section, picture.Box(0, y, labelWidth, RowHeight), picture.Type{Size: 24, Ink: picture.Grey})
	for column, up := range strategy.Upcards() {
		c.Within(up, SquareBox(column, y, RowHeight), SquareType)
	}
}

// FillSquare colours a square, within an outline if it is to stand out. It returns the room for its letters.
func FillSquare(c *picture.Canvas, box image.Rectangle, ground picture.Colour, outlined bool) image.Rectangle {
	if outlined {
		c.Fill(box, picture.Ink)
		box = box.Inset(4)
	}
	c.Fill(box, ground)
	return box
}

// DrawSquare draws a square by its code, such as "Ds".
func DrawSquare(c *picture.Canvas, box image.Rectangle, code string, outlined bool) {
	c.Within(code, FillSquare(c, box.Inset(1), colours[code[0]], outlined), SquareType)
}

func drawTitle(c *picture.Canvas, title string) {
	c.Within(title, picture.Box(labelWidth, 0, 10*columnWidth, RowHeight), titleType)
}
