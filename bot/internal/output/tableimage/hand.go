package tableimage

import (
	"image"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
)

// fan is how a hand's cards are spread.
type fan struct {
	// card is the width of one, and step the distance to the next.
	card, step int
	// groupGap is the extra space after the cards that form a group.
	groupGap int
	count    int
	back     scene.Back
}

// spread lays a hand out within a width. Cards close up until only their indices show, and then shrink.
func spread(hand scene.Hand, card, room int) fan {
	f := fan{card: card, count: len(hand.Cards) + hand.Hidden}
	for ; ; f.card -= 2 {
		f.step = f.card + f.card/16
		if hand.Lead > 0 {
			f.groupGap = f.card * 6 / 10
		}
		if f.count > 1 {
			f.step = min(f.step, (room-f.card-f.groupGap)/(f.count-1))
		}
		if f.step >= f.card*56/100 || f.card <= smallestCard {
			return f
		}
	}
}

const smallestCard = 20

func (f fan) width() int { return f.card + f.step*max(f.count-1, 0) + f.groupGap }

// draw starts at the middle of the first card's left edge.
func (f fan) draw(c *picture.Canvas, hand scene.Hand, start image.Point) {
	height := picture.CardHeight(f.card)
	for at := range f.count {
		box := picture.Box(start.X+at*f.step, start.Y-height/2, f.card, height)
		if at >= hand.Lead {
			box = box.Add(image.Pt(f.groupGap, 0))
		}
		if at >= len(hand.Cards) {
			c.Back(box, backOf(f.back))
			continue
		}
		endsGroup := at == f.count-1 || at == hand.Lead-1
		c.Card(hand.Cards[at], box, picture.Face{
			Covered: f.step < f.card && !endsGroup,
			Dim:     hand.Out,
			Marked:  hand.Newest && at == len(hand.Cards)-1,
		})
	}
}

// badgeWidth is 0 for no figure.
func badgeWidth(figure string, size int) int {
	if figure == "" {
		return 0
	}
	return max(picture.Type{Size: size}.Width(figure), size) + size*6/10
}

// badge shows a hand's figure. It starts at the middle of its left edge.
func badge(c *picture.Canvas, figure string, start image.Point, size int) {
	if figure == "" {
		return
	}
	height := size * 3 / 2
	box := picture.Box(start.X, start.Y-height/2, badgeWidth(figure, size), height)
	c.Round(box, size*4/10, well)
	c.Centred(figure, picture.Middle(box), picture.Type{Size: size, Ink: white})
}

// handWords are what is said of a hand beside its figure.
func handWords(hand scene.Hand) string {
	if hand.Status != "" || hand.Figure != "" {
		return picture.Plain(hand.Status)
	}
	return picture.Plain(hand.Worth + " " + hand.Note)
}

// dealer adds one of the house's hands, in the middle of the table.
func (p *page) dealer(hand scene.Hand, card int) {
	const figureSize = 42
	// The words on the left need as much room as the figure on the right.
	const side = 140
	f := spread(hand, card, span-2*side)
	f.back = p.deck
	p.add(picture.CardHeight(card)+8, func(c *picture.Canvas, box image.Rectangle) {
		y, left := picture.Middle(box).Y, (width-f.width())/2
		f.draw(c, hand, image.Pt(left, y))
		badge(c, hand.Figure, image.Pt(left+f.width()+2*gap, y), figureSize)

		owner, words := picture.Plain(hand.Spot), handWords(hand)
		room := left - margin - 2*gap
		if words != "" {
			y -= 18
			c.Right(words, image.Pt(left-2*gap, y+38), picture.Type{Size: 30, Ink: gold}.Shrunk(words, room))
		}
		c.Right(owner, image.Pt(left-2*gap, y), picture.Type{Size: 26, Ink: soft}.Shrunk(owner, room))
	})
	p.note(hand.Sum, soft)
}
