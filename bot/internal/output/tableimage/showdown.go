package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
)

type backedHand struct {
	hand scene.Hand
	spot scene.Spot
}

// showdown adds the house's hands in pairs, each on the colour of the spot that backs it. A hand that cannot be
// backed is the one that they play against, and lies above them.
func (p *page) showdown(hands []scene.Hand, spots []scene.Spot) {
	var backed []backedHand
	for _, hand := range hands {
		if at := slices.IndexFunc(spots, func(s scene.Spot) bool { return s.Name == hand.Spot }); at >= 0 {
			backed = append(backed, backedHand{hand: hand, spot: spots[at]})
		} else {
			p.dealer(hand, 80)
		}
	}
	look := showdownLook{card: 96, name: 42, head: 62, foot: 10, reason: 24}
	if len(backed) > 2 {
		look = showdownLook{card: 68, name: 32, head: 52, foot: 44, reason: 22}
	}
	const columns = 2
	style, leading := picture.Type{Size: look.reason, Ink: white}, look.reason*13/10
	reasons := make([][]string, len(backed))
	for at, b := range backed {
		reasons[at] = wrapClauses(format.Dotted(b.hand.Sum, b.hand.Why), style, columnWidth(columns)-2*gap)
	}
	top := look.head + picture.CardHeight(look.card) + look.foot
	p.grid(len(backed), columns, top+mostLines(reasons)*leading+gap, func(c *picture.Canvas, box image.Rectangle, at int) {
		look.draw(c, box, backed[at].hand, backed[at].spot)
		for nth, line := range reasons[at] {
			c.Centred(line, image.Pt(picture.Middle(box).X, box.Min.Y+top+nth*leading+leading/2), style)
		}
	})
}

// showdownLook is how a backed hand is laid out, in pixels.
type showdownLook struct {
	// card is a card's width, and name the size of the words above the cards.
	card, name int
	// head and foot are the heights above and below the cards.
	head, foot int
	// reason is the size of the hand's sum and reason, which come last.
	reason int
}

func (l showdownLook) draw(c *picture.Canvas, box image.Rectangle, hand scene.Hand, spot scene.Spot) {
	plate(c, box, spot.Won, grounds[spot.Colour])
	inner := box.Inset(gap)
	head := picture.Box(inner.Min.X, box.Min.Y+4, inner.Dx(), l.head-4)
	c.Within(format.Dotted(hand.Spot, hand.Worth), head, picture.Type{Size: l.name, Ink: white})
	f := spread(hand, l.card, inner.Dx())
	f.draw(c, hand, image.Pt(picture.Middle(box).X-f.width()/2, box.Min.Y+l.head+picture.CardHeight(l.card)/2))
	if hand.Note != "" {
		foot := picture.Box(inner.Min.X, box.Min.Y+l.head+picture.CardHeight(l.card)+4, inner.Dx(), l.foot-4)
		c.Within(hand.Note, foot, picture.Type{Size: 28, Ink: white})
	}
}
