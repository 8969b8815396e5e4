package tableimage

import (
	"image"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

func (m measure) sideWord() int { return max(m.word-4, 22) }
func (m measure) sideLine() int { return m.sideWord() * 13 / 10 }

// drawSides gives each side bet a line, from the top of a box.
func (m measure) drawSides(c *picture.Canvas, lang *text.Language, box image.Rectangle, sides []scene.Hand) {
	for at, side := range sides {
		line := picture.Box(box.Min.X+m.padding(), box.Min.Y+at*m.sideLine(), box.Dx()-2*m.padding(), m.sideLine())
		words := picture.Type{Size: m.sideWord(), Ink: soft}
		if side.Net > 0 {
			words.Ink = gold
		}
		net, figure := lang.Figure(format.BriefNet(side.Net)), picture.Type{Size: m.sideWord(), Ink: inkOf(side.Net)}
		bothEnds(c, line, nameSide(side, words, line.Dx()-figure.Width(net)-gap), words, net, figure)
	}
}

// nameSide says as much as there is room for. At the least that is what a winner made, or which bet lost.
func nameSide(side scene.Hand, style picture.Type, room int) string {
	if words := picture.Plain(side.Spot + " · " + side.Worth); style.Width(words) <= room {
		return words
	}
	if side.Net > 0 {
		return picture.Plain(side.Worth)
	}
	return picture.Plain(side.Spot)
}
