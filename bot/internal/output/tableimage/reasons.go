package tableimage

import (
	"image"
	"strings"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
)

// tallestSeats is the most height that the seats may take for the sake of their reasons. A chat shrinks a taller
// picture until nothing on it can be read.
const tallestSeats = 1100

// wrapClauses breaks words into lines of a width, at their dots where it can.
func wrapClauses(words string, style picture.Type, room int) (lines []string) {
	const between = " · "
	for clause := range strings.SplitSeq(picture.Plain(words), between) {
		if last := len(lines) - 1; last >= 0 && style.Width(lines[last]+between+clause) <= room {
			lines[last] += between + clause
		} else {
			lines = append(lines, style.Wrap(clause, room)...)
		}
	}
	return lines
}

func columnWidth(columns int) int { return (span+gap)/columns - gap }

func mostLines(texts [][]string) (most int) {
	for _, lines := range texts {
		most = max(most, len(lines))
	}
	return most
}

// reasonsThatFit returns the lines that explain each tile, given a tile's height without them. At a full table the
// sums go first, and then the reasons.
func (m measure) reasonsThatFit(tiles []tile, height int) [][]string {
	rows := (len(tiles) + m.columns - 1) / m.columns
	reasons := make([][]string, len(tiles))
	for _, write := range []func(scene.Hand) string{
		func(hand scene.Hand) string { return format.Dotted(hand.Sum, hand.Why) },
		func(hand scene.Hand) string { return hand.Why },
	} {
		for at, t := range tiles {
			reasons[at] = wrapClauses(write(t.hand), m.reasonType(), columnWidth(m.columns)-2*m.padding())
		}
		if rows*(height+mostLines(reasons)*m.sideLine()+gap) <= tallestSeats {
			return reasons
		}
	}
	return make([][]string, len(tiles))
}

func (m measure) reasonType() picture.Type { return picture.Type{Size: m.sideWord(), Ink: soft} }

// drawReasons writes lines from the top of a box, and returns where they end.
func (m measure) drawReasons(c *picture.Canvas, box image.Rectangle, lines []string) (bottom int) {
	for at, line := range lines {
		c.Left(line, image.Pt(box.Min.X+m.padding(), box.Min.Y+at*m.sideLine()+m.sideLine()/2), m.reasonType())
	}
	return box.Min.Y + len(lines)*m.sideLine()
}
