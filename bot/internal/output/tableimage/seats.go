package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
)

// measure is the sizes of the tiles at a table of some number of hands.
type measure struct {
	mostHands, columns int
	// card is the width of one. Figure and word are sizes of type.
	card, figure, word int
	// terse tiles have no line under their cards, and show a status or a result in place of the stake.
	terse bool
}

var measures = []measure{
	{mostHands: 1, columns: 1, card: 124, figure: 56, word: 32},
	{mostHands: 4, columns: 2, card: 84, figure: 40, word: 27},
	{mostHands: 10, columns: 2, card: 68, figure: 38, word: 26},
	{mostHands: 15, columns: 3, card: 52, figure: 28, word: 23},
	{columns: 3, card: 42, figure: 26, word: 22, terse: true},
}

func measureFor(hands int) measure {
	at := slices.IndexFunc(measures, func(m measure) bool { return hands <= m.mostHands || m.terse })
	return measures[at]
}

func (m measure) line() int    { return m.word * 14 / 10 }
func (m measure) padding() int { return m.word / 2 }

func (p *page) seats(tiles []tile, m measure) {
	lines := 2
	if m.terse {
		lines = 1
	} else if slices.ContainsFunc(tiles, func(t tile) bool { return t.role+t.standing != "" }) {
		lines = 3
	}
	height := lines*m.line() + picture.CardHeight(m.card) + m.padding()
	sides := 0
	for _, t := range tiles {
		sides = max(sides, len(t.sides))
	}
	above := headroom(tiles)
	reasons := m.reasonsThatFit(tiles, above+height+sides*m.sideLine())
	p.grid(len(tiles), m.columns, above+height+(mostLines(reasons)+sides)*m.sideLine(), func(c *picture.Canvas, box image.Rectangle, at int) {
		box.Min.Y += above
		if endsRow := (at+1)%m.columns == 0; tiles[at].continues && !endsRow {
			// This fills the gap and the corners on either side of it, so that a split's hands lie on one plate.
			c.Fill(picture.Box(box.Max.X-plateRadius, box.Min.Y, gap+2*plateRadius, box.Dy()), tiles[at].ground)
		}
		m.draw(c, box, tiles[at])
		box.Min.Y += height - m.padding()/2
		box.Min.Y = m.drawReasons(c, box, reasons[at])
		m.drawSides(c, p.lang, box, tiles[at].sides)
	})
}

func (m measure) draw(c *picture.Canvas, box image.Rectangle, t tile) {
	plate(c, box, t.deciding, t.ground)
	head := picture.Box(box.Min.X+m.padding(), box.Min.Y+m.padding()/3, box.Dx()-2*m.padding(), m.line())
	m.drawName(c, head, t)
	m.drawCards(c, head, t.hand, t.look.Back)
	if !m.terse {
		m.drawFoot(c, head.Add(image.Pt(0, m.line()+picture.CardHeight(m.card)+m.padding()/3)), t)
	}
}

// drawCards puts a hand and its figure under a tile's first line.
func (m measure) drawCards(c *picture.Canvas, head image.Rectangle, hand scene.Hand, back scene.Back) {
	y := head.Max.Y + picture.CardHeight(m.card)/2 + 1
	figureWidth := badgeWidth(hand.Figure, m.figure)
	cards := spread(hand, m.card, head.Dx()-figureWidth-gap)
	cards.back = back
	cardsX, figureX := head.Min.X, head.Max.X-figureWidth
	// A hand that has the table to itself lies under the dealer's.
	if m.columns == 1 {
		cardsX = max(cardsX, min((width-cards.width())/2, figureX-cards.width()-2*gap))
		figureX = min(figureX, cardsX+cards.width()+2*gap)
	}
	cards.draw(c, hand, image.Pt(cardsX, y))
	badge(c, hand.Figure, image.Pt(figureX, y), m.figure)
}

// drawFoot writes the status and the result on a line, and the role and the standing on the next.
func (m measure) drawFoot(c *picture.Canvas, line image.Rectangle, t tile) {
	next := line.Add(image.Pt(0, m.line()-4))
	status := picture.Type{Size: m.word, Ink: soft}
	switch {
	case t.deciding:
		status.Ink = gold
		line.Min.X = m.pointer(c, line)
	case t.hand.Out:
		status.Ink = loss
	case t.hand.Figure == "":
		status.Ink = white
	}
	// Where both will not fit, a status that explains the result is kept in place of the word for it.
	if t.result != "" && status.Width(t.status+" "+t.result) > line.Dx() {
		if t.hand.Out || t.hand.Figure == "" {
			t.result = t.shortResult
		} else {
			t.status = ""
		}
	}
	bothEnds(c, line, t.status, status, t.result, picture.Type{Size: m.word, Ink: inkOf(t.net)})
	small := picture.Type{Size: m.word - 2, Ink: gold}
	bothEnds(c, next, t.role, small, t.standing, small)
}

// pointer marks a line as that of whoever is awaited, and returns where its words start.
func (m measure) pointer(c *picture.Canvas, line image.Rectangle) int {
	size := m.word * 7 / 10
	c.Shape(picture.Pointer, image.Pt(line.Min.X+size/2, picture.Middle(line).Y), size, gold)
	return line.Min.X + size + 6
}

func (m measure) drawName(c *picture.Canvas, line image.Rectangle, t tile) {
	y, name := picture.Middle(line).Y, picture.Type{Size: m.word, Ink: white}
	switch {
	case m.terse && t.shortResult != "":
		line.Max.X = c.Right(t.shortResult, image.Pt(line.Max.X, y), picture.Type{Size: m.word, Ink: inkOf(t.net)})
	case m.terse && t.hand.Out:
		line.Max.X = c.Right(t.status, image.Pt(line.Max.X, y), picture.Type{Size: m.word, Ink: loss})
	default:
		line.Max.X = c.Right(t.stake, image.Pt(line.Max.X, y), picture.Type{Size: m.word, Ink: gold})
		if m.columns < 3 {
			line.Max.X -= m.word + 2
			c.Chip(image.Pt(line.Max.X+m.word/2-2, y), m.word-4)
		}
	}
	line.Min.X = drawLook(c, line, t)
	if m.terse && t.deciding {
		line.Min.X = m.pointer(c, line)
	}
	room := line.Dx() - gap/2 - name.Width(t.part)
	end := c.Left(name.ClipName(t.name, room), image.Pt(line.Min.X, y), name)
	c.Left(t.part, image.Pt(end, y), picture.Type{Size: m.word, Ink: soft})
}
