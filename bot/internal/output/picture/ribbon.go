package picture

import "image"

// RibbonHeight is that of every ribbon.
const RibbonHeight = 30

const ribbonEnd = 10

var (
	ribbonGround = Hex(0xf3e2b3)
	ribbonType   = Type{Size: 22, Ink: Hex(0x3d2b05)}
)

// RibbonWidth returns the room that a ribbon takes, which is none if it has no words.
func RibbonWidth(words string) int {
	if words == "" {
		return 0
	}
	return ribbonType.Width(words) + 2*ribbonEnd
}

// Ribbon writes a word or two on a band of their own, which starts at the middle of its left edge.
func (c *Canvas) Ribbon(words string, start image.Point) {
	if words == "" {
		return
	}
	band := Box(start.X, start.Y-RibbonHeight/2, RibbonWidth(words), RibbonHeight)
	c.Round(band, RibbonHeight/2, ribbonGround)
	c.Centred(words, Middle(band), ribbonType)
}
