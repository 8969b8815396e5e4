package tableimage

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
)

var toneInks = map[scene.Tone]picture.Colour{"": soft, scene.Gold: gold, scene.Warning: loss}

// Draw returns the PNG of an illustration.
func Draw(catalog *text.Catalog, illustration *scene.Illustration) []byte {
	p := &page{lang: catalog.Language(illustration.Language)}
	for _, block := range illustration.All() {
		p.block(block)
	}
	return p.png()
}

// block adds nothing for one that is empty.
func (p *page) block(block scene.Block) {
	switch block.Kind {
	case scene.Heading:
		p.header(cmp.Or(picture.Name(block.Name), block.Words), block.Aside)
	case scene.Banner:
		if block.Name != "" {
			block.Words = strings.Replace(block.Words, block.Name, p.name(block.Name, 0), 1)
		}
		p.banner(block.Words)
	case scene.Note:
		p.note(block.Words, toneInks[block.Tone])
	case scene.Figures:
		p.figures(block.Rows)
	case scene.Plaques:
		p.plaques(block.Rows)
	case scene.List:
		p.rows(p.named(block.Rows))
	case scene.Podium:
		p.podium(block.Rows)
	case scene.CardList:
		p.cardRows(p.named(block.Rows))
	case scene.Cards:
		for _, hand := range block.Hands {
			p.laidOut(hand)
		}
	case scene.Deck:
		p.dealer(scene.Hand{Hidden: 2}, 92)
	case scene.Discards:
		p.tray(block.Tray)
	case scene.Chart:
		p.bars(block.Words, block.Bars)
	case scene.Looks:
		p.looks(block.Words, block.Rows)
	case scene.Felt:
		p.felt(block.Table)
	}
}

func (p *page) figures(rows []scene.Row) {
	const name, value = 34, 46
	p.grid(len(rows), len(rows), name+value+gap, func(c *picture.Canvas, box image.Rectangle, at int) {
		plate(c, box, false, panel)
		box = box.Inset(gap / 2)
		c.Within(picture.Plain(rows[at].Name), picture.Box(box.Min.X, box.Min.Y, box.Dx(), name), picture.Type{Size: noteSize, Ink: soft})
		c.Within(picture.Plain(rows[at].Value), picture.Box(box.Min.X, box.Min.Y+name, box.Dx(), value), picture.Type{Size: 34, Ink: gold})
	})
}

// plaques are spread evenly over as few lines as will do, and fill each.
func (p *page) plaques(rows []scene.Row) {
	const mostInALine, height = 3, 122
	rows = p.named(rows)
	for lines := (len(rows) + mostInALine - 1) / mostInALine; lines > 0; lines-- {
		line := rows[:(len(rows)+lines-1)/lines]
		rows = rows[len(line):]
		p.grid(len(line), len(line), height, func(c *picture.Canvas, box image.Rectangle, at int) { drawPlaque(c, box, line[at]) })
	}
}

func drawPlaque(c *picture.Canvas, box image.Rectangle, row scene.Row) {
	plate(c, box, row.Marked, panel)
	box = image.Rect(box.Min.X+gap, box.Min.Y+gap/2, box.Max.X-gap, box.Max.Y-gap/2)
	line := func(nth int) image.Rectangle {
		return picture.Box(box.Min.X, box.Min.Y+2+nth*box.Dy()/3, box.Dx(), box.Dy()/3-2)
	}
	c.Within(picture.Plain(row.Detail), line(0), picture.Type{Size: 22, Ink: soft})
	name := picture.Type{Size: 26, Ink: white}
	c.Centred(name.ClipName(row.Name, box.Dx()), picture.Middle(line(1)), name)
	value, words := picture.Type{Size: noteSize, Ink: gold}, picture.Plain(row.Value)
	if row.Gain != 0 {
		value.Ink = inkOf(row.Gain)
	}
	if row.Rival != "" {
		words += " " + value.ClipName(row.Rival, box.Dx()-value.Width(words+" "))
	}
	c.Within(words, line(2), value)
}

// bars draws wins above a line and losses below it, each with its amount on the other side.
func (p *page) bars(title string, results []games.Chips) {
	const reach, places = 76, 8
	if len(results) == 0 {
		return
	}
	p.note(title, soft)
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
			c.Within(p.lang.Figure(format.BriefNet(net.Whole())), label, picture.Type{Size: 22, Ink: inkOf(net)})
		}
	})
}

// laidOut draws a few cards large, and a longer row so that none covers another.
func (p *page) laidOut(hand scene.Hand) {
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
	if tray == nil {
		return
	}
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
