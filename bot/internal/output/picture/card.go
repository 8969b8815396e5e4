package picture

import (
	"image"

	"croupier/bot/internal/text/format"
	"croupier/games/cards"
)

var (
	paper    = Hex(0xfffdf6)
	dimPaper = Hex(0xb9c6bd)
	cardEdge = Hex(0x55615a)
)

// CardHeight returns the height of a card of some width.
func CardHeight(width int) int { return width * 11 / 8 }

// Face is how a card is shown.
type Face struct {
	// Covered says that the next card hides all but its left side.
	Covered bool
	// Dim is for a hand that is out of play, and Marked for the card that came last.
	Dim, Marked bool
}

// Card draws a card face up. Its index fills the left side, so that it reads when small or covered.
func (c *Canvas) Card(card cards.Card, box image.Rectangle, face Face) {
	width := box.Dx()
	radius := width / 8
	ground, ink := paper, Ink
	if face.Dim {
		ground = dimPaper
	}
	if card.Suit() == cards.Hearts || card.Suit() == cards.Diamonds {
		ink = Red
	}
	if face.Marked {
		c.Round(box.Inset(-max(3, width/16)), radius+3, Gold)
	}
	c.Framed(box, radius, max(1, width/48), cardEdge, ground)

	column := image.Pt(box.Min.X+width*31/100, box.Min.Y+width*33/100)
	c.rank(format.Rank(card.Rank()), column, Type{Size: width * 52 / 100, Ink: ink})
	if face.Covered {
		c.Shape(Shape(card.Suit()), image.Pt(column.X, box.Min.Y+width*88/100), width*44/100, ink)
	} else {
		c.Shape(Shape(card.Suit()), image.Pt(box.Min.X+width*58/100, box.Min.Y+width*96/100), width*62/100, ink)
	}
}

// rank closes up the two digits of a ten, which would otherwise run under the next card.
func (c *Canvas) rank(rank string, centre image.Point, t Type) {
	if len(rank) == 1 {
		c.Centred(rank, centre, t)
		return
	}
	t.Size = t.Size * 86 / 100
	c.Centred(rank[:1], centre.Sub(image.Pt(t.Size*29/100, 0)), t)
	c.Centred(rank[1:], centre.Add(image.Pt(t.Size*24/100, 0)), t)
}

// Chip draws a chip around its centre.
func (c *Canvas) Chip(centre image.Point, size int) {
	c.Shape(Disc, centre, size, Red)
	c.Shape(Notches, centre, size, White)
}
