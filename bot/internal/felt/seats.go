package felt

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"croupier/bot/internal/format"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/render"
	"croupier/bot/internal/scene"
	"croupier/games"
)

// tile is one hand's place at the table. A player who has split has one for each hand.
type tile struct {
	name string
	// part tells a player's hands apart.
	part string
	hand scene.Hand
	// deciding marks the hand that the table is waiting for.
	deciding bool
	status   string
	// role and standing share a line of their own.
	role, standing string
	// result is empty until the round is settled.
	result, shortResult string
	net                 games.Chips
	// sides are the player's side bets, which have a line each under their first hand.
	sides []scene.Hand
}

// measure is the sizes of the tiles at a table of some number of hands.
type measure struct {
	mostHands, columns int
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

func (p *page) tiles(table *scene.Table) (tiles []tile) {
	for at, seat := range table.Seats {
		for nth, hand := range seat.Hands {
			t := tile{name: p.name(seat.Name, at), hand: hand, status: handWords(hand), net: seat.MainNet()}
			t.deciding = seat.Awaited && (hand.Active || len(seat.Hands) == 1)
			if t.deciding {
				t.status = cmp.Or(picture.Plain(table.Asked), p.say("picture.deciding"))
			}
			if len(seat.Hands) > 1 {
				t.part = fmt.Sprintf(" #%d", nth+1)
				t.net = hand.Net
			}
			if nth == 0 {
				t.role, t.standing = picture.Plain(seat.Role), standing(seat)
				t.sides = seat.Sides
			}
			// A result may crowd a status out, and the role is what explains it.
			if t.status == "" && table.Stage != scene.Settled {
				t.status, t.role = t.role, ""
			}
			if table.Stage == scene.Settled {
				t.shortResult = format.BriefNet(t.net)
				t.result = p.result(t.net)
			}
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// result is the outcome in a word, with its amount.
func (p *page) result(net games.Chips) string {
	if net == 0 {
		return render.Outcome(p.lang, net)
	}
	return render.Outcome(p.lang, net) + " " + format.BriefNet(net)
}

// standing is an entrant's place and stack after a tournament's hand.
func standing(seat scene.Seat) string {
	if seat.Standing.Place == 0 {
		return ""
	}
	return fmt.Sprintf("#%d · %s", seat.Standing.Place, seat.Chips)
}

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
	p.grid(len(tiles), m.columns, height+sides*m.sideLine(), func(c *picture.Canvas, box image.Rectangle, at int) {
		m.draw(c, box, tiles[at])
		box.Min.Y += height - m.padding()/2
		m.drawSides(c, box, tiles[at].sides)
	})
}

func inkOf(net games.Chips) picture.Colour {
	switch {
	case net > 0:
		return gain
	case net < 0:
		return loss
	default:
		return white
	}
}

func (m measure) draw(c *picture.Canvas, box image.Rectangle, t tile) {
	plate(c, box, t.deciding, panel)
	inner := picture.Box(box.Min.X+m.padding(), box.Min.Y+m.padding()/3, box.Dx()-2*m.padding(), m.line())
	m.drawName(c, inner, t)

	cardsY := inner.Max.Y + picture.CardHeight(m.card)/2 + 1
	figureWidth := badgeWidth(t.hand.Figure, m.figure)
	cards := spread(t.hand, m.card, inner.Dx()-figureWidth-gap)
	cardsX, figureX := inner.Min.X, inner.Max.X-figureWidth
	// A hand that has the table to itself lies under the dealer's.
	if m.columns == 1 {
		cardsX = max(cardsX, min((width-cards.width())/2, figureX-cards.width()-2*gap))
		figureX = min(figureX, cardsX+cards.width()+2*gap)
	}
	cards.draw(c, t.hand, image.Pt(cardsX, cardsY))
	badge(c, t.hand.Figure, image.Pt(figureX, cardsY), m.figure)
	if m.terse {
		return
	}

	foot := inner.Add(image.Pt(0, m.line()+picture.CardHeight(m.card)+m.padding()/3))
	status := picture.Type{Size: m.word, Ink: soft}
	last := foot.Add(image.Pt(0, m.line()-4))
	switch {
	case t.deciding:
		status.Ink = gold
		foot.Min.X = m.pointer(c, foot)
	case t.hand.Out:
		status.Ink = loss
	case t.hand.Figure == "":
		status.Ink = white
	}
	result := picture.Type{Size: m.word, Ink: inkOf(t.net)}
	// Where both will not fit, a status that explains the result is kept in place of the word for it.
	switch fits := status.Width(t.status+" "+t.result) <= foot.Dx(); {
	case fits || t.result == "":
	case t.hand.Out || t.hand.Figure == "":
		t.result = t.shortResult
	default:
		t.status = ""
	}
	pair(c, foot, t.status, status, t.result, result)
	small := picture.Type{Size: m.word - 2, Ink: gold}
	pair(c, last, t.role, small, t.standing, small)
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
		line.Max.X = c.Right(format.Brief(t.hand.Stake), image.Pt(line.Max.X, y), picture.Type{Size: m.word, Ink: gold})
		if m.columns < 3 {
			line.Max.X -= m.word + 2
			c.Chip(image.Pt(line.Max.X+m.word/2-2, y), m.word-4)
		}
	}
	if m.terse && t.deciding {
		line.Min.X = m.pointer(c, line)
	}
	room := line.Dx() - gap/2 - name.Width(t.part)
	end := c.Left(name.ClipName(t.name, room), image.Pt(line.Min.X, y), name)
	c.Left(t.part, image.Pt(end, y), picture.Type{Size: m.word, Ink: soft})
}

// pair writes something at each end of a line. The right has first claim on the room.
func pair(c *picture.Canvas, line image.Rectangle, left string, leftType picture.Type, right string, rightType picture.Type) {
	y := picture.Middle(line).Y
	room := c.Right(right, image.Pt(line.Max.X, y), rightType) - line.Min.X - gap/2
	c.Left(leftType.Clip(left, room), image.Pt(line.Min.X, y), leftType)
}
