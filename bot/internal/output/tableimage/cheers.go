package tableimage

import (
	"image"
	"slices"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// confettiWidth is the room that a rare hand's plate keeps for confetti at each end.
const confettiWidth = 78

// confetti is what is strewn at one end of that plate. Its places are percentages of the room.
var confetti = []struct {
	shape      picture.Shape
	x, y, size int
	ink        picture.Colour
}{
	{picture.Diamond, 34, 24, 30, picture.Red},
	{picture.Disc, 78, 14, 10, white},
	{picture.Club, 74, 46, 24, picture.Green},
	{picture.Disc, 24, 53, 12, picture.Blue},
	{picture.Spade, 40, 78, 26, picture.Ink},
	{picture.Heart, 82, 82, 16, picture.Red},
}

// rareHands gives each rare hand a golden plate.
func (p *page) rareHands(cheers []caption.SharedCheer, seats []scene.Seat) {
	const room, head, leading = span - 2*confettiWidth, 44, 42
	title, style := picture.Type{Size: 26, Ink: picture.Hex(0x7a1420)}, picture.Type{Size: 34, Ink: picture.Ink}
	for _, cheer := range cheers {
		if !cheer.Rare {
			continue
		}
		heading := format.Dotted(p.say("cheer.rare"), p.cheered(cheer, seats))
		lines := wrapClauses(cheer.Words, style, room)
		p.add(head+len(lines)*leading+2*gap, func(c *picture.Canvas, box image.Rectangle) {
			c.Framed(box, plateRadius, 4, white, gold)
			strew(c, box)
			c.Within(heading, picture.Box(box.Min.X+confettiWidth, box.Min.Y+gap/2, room, head), title)
			for at, line := range lines {
				c.Centred(line, image.Pt(width/2, box.Min.Y+head+at*leading+leading/2+gap/2), style)
			}
		})
	}
}

// strew draws confetti at the left end of a box, and the same upside down at its right.
func strew(c *picture.Canvas, box image.Rectangle) {
	for _, piece := range confetti {
		offset := image.Pt(piece.x*confettiWidth/100, piece.y*box.Dy()/100)
		c.Shape(piece.shape, box.Min.Add(offset), piece.size, piece.ink)
		c.Shape(piece.shape, box.Max.Sub(offset), piece.size, piece.ink)
	}
}

// badges gives each new badge a medal and a line.
func (p *page) badges(cheers []caption.SharedCheer, untold int, seats []scene.Seat) {
	const medal, leading, indent = 34, 32, 62
	style := picture.Type{Size: noteSize, Ink: gold}
	for _, cheer := range cheers {
		if cheer.Rare {
			continue
		}
		lines := wrapClauses(format.Dotted(p.cheered(cheer, seats), cheer.Words), style, span-indent-gap)
		p.add(len(lines)*leading+2*gap, func(c *picture.Canvas, box image.Rectangle) {
			plate(c, box, false, well)
			centre := image.Pt(box.Min.X+indent/2, picture.Middle(box).Y)
			c.Shape(picture.Disc, centre, medal, gold)
			c.Shape(picture.Spade, centre, medal*6/10, well)
			for at, line := range lines {
				c.Left(line, image.Pt(box.Min.X+indent, box.Min.Y+gap+at*leading+leading/2), style)
			}
		})
	}
	if untold > 0 {
		p.note(p.lang.Say("cheer.untold", text.Count(untold)), soft)
	}
}

// cheered names people as their seats do, so that a name which cannot be drawn is the same guest in both. Such a name
// that has no seat on show is given a number after theirs.
func (p *page) cheered(cheer caption.SharedCheer, seats []scene.Seat) string {
	return cheer.Who(p.lang, func(name string) string {
		at := slices.IndexFunc(seats, func(seat scene.Seat) bool { return seat.Name == name })
		if at < 0 {
			at = len(seats) + slices.Index(cheer.Names, name)
		}
		return p.name(name, at)
	})
}
