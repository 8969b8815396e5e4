package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
)

// Sheet draws a list of figures.
func Sheet(catalog *text.Catalog, sheet *scene.Sheet) []byte {
	p := &page{lang: catalog.Language(sheet.Language)}
	title := sheet.Title
	if name := picture.Name(sheet.Owner); name != "" {
		title = name
	}
	p.header(title, sheet.Aside)
	if sheet.Headline != "" {
		p.banner(sheet.Headline)
	}
	for _, hand := range sheet.Hands {
		p.sheetHand(hand)
	}
	if sheet.Tray != nil {
		p.tray(sheet.Tray)
	}
	rows := sheet.Rows
	if sheet.Podium {
		top := min(len(rows), len(stepHeights))
		p.podium(rows[:top])
		rows = rows[top:]
	}
	p.rows(rows)
	if len(sheet.Bars) > 0 {
		p.note(sheet.BarsTitle, soft)
		p.bars(sheet.Bars)
	}
	p.note(sheet.Footer, soft)
	return p.png()
}

// bars draws wins above a line and losses below it, each with its amount on the other side.
func (p *page) bars(results []games.Chips) {
	const reach, places = 76, 8
	largest := max(slices.Max(results), -slices.Min(results), 1)
	p.add(2*reach+2*gap, func(c *picture.Canvas, box image.Rectangle) {
		c.Round(box, plateRadius, panel)
		level, each := picture.Middle(box).Y, (span-2*gap)/max(len(results), places)
		c.Fill(picture.Box(box.Min.X+gap, level-1, span-2*gap, 2), soft)
		for at, net := range results {
			x, rise := box.Min.X+gap+at*each, int(float64(net)/float64(largest)*reach)
			c.Fill(image.Rect(x+14, level, x+each-14, level-rise), inkOf(net))
			label := picture.Box(x, level+6, each, 28)
			if net < 0 {
				label = label.Sub(image.Pt(0, 40))
			}
			c.Within(format.BriefNet(net.Whole()), label, picture.Type{Size: 22, Ink: inkOf(net)})
		}
	})
}

// sheetHand draws a few cards large, and a longer row so that none covers another.
func (p *page) sheetHand(hand scene.Hand) {
	const large, mostLarge, mostInARow = 130, 4, 7
	if hand.Spot != "" && len(hand.Cards) <= mostLarge {
		p.dealer(hand, large)
		return
	}
	p.note(hand.Spot, soft)
	p.grid(len(hand.Cards), mostInARow, picture.CardHeight((span+gap)/mostInARow-gap), func(c *picture.Canvas, box image.Rectangle, at int) {
		c.Card(hand.Cards[at], box, picture.Face{})
	})
}

// tray draws the discards in a holder that fits the whole shoe, beside one deck for scale.
func (p *page) tray(tray *scene.Tray) {
	const height, pileWidth, wall, labelHeight = 384, 220, 6, 44
	p.add(height+wall+labelHeight, func(c *picture.Canvas, box image.Rectangle) {
		floor := box.Min.Y + height
		pile := func(left, count int, label string) {
			top := floor - count*height/tray.Room
			c.Fill(image.Rect(left, top, left+pileWidth, floor), white)
			for y := top + 3; y < floor; y += 4 {
				c.Fill(picture.Box(left, y, pileWidth, 1), soft)
			}
			c.Within(picture.Plain(label), picture.Box(left-2*gap, floor+wall, pileWidth+4*gap, labelHeight), picture.Type{Size: 26, Ink: soft})
		}
		left := box.Min.X + (span-2*pileWidth)/3
		c.Fill(picture.Box(left-wall, box.Min.Y, pileWidth+2*wall, height+wall), gold)
		c.Fill(picture.Box(left, box.Min.Y, pileWidth, height), well)
		pile(left, tray.Cards, tray.Label)
		pile(box.Max.X-(span-2*pileWidth)/3-pileWidth, cards.DeckSize, tray.DeckLabel)
	})
}
