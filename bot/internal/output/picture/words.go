package picture

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"croupier/internal/markup"
)

// Type is how words are set. Size is in pixels.
type Type struct {
	Size int
	Ink  Colour
}

// noBreakSpace parts the thousands in some languages, and keeps such a figure on one line.
const noBreakSpace = '\u00a0'

// Plain returns a message without its styles, and without the characters that no font has, such as emoji.
func Plain(message string) string {
	kept := strings.Map(func(r rune) rune {
		switch {
		case r == noBreakSpace:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.M), fontOf(r) == nil && r != markup.Computer:
			return -1
		default:
			return r
		}
	}, markup.Strip(message))
	return strings.Join(strings.FieldsFunc(kept, func(r rune) bool { return r == ' ' }), " ")
}

// Name returns a person's name as it can be drawn, or "" if too little of it can for anyone to know it.
func Name(name string) string {
	// This turns the fancy alphabets that people favour into plain letters.
	name = norm.NFKC.String(name)
	drawn := Plain(name)
	if !markup.Visible(drawn) || 2*letters(drawn) < letters(name) {
		return ""
	}
	return drawn
}

func letters(words string) (count int) {
	for _, r := range words {
		if unicode.IsLetter(r) {
			count++
		}
	}
	return count
}

// Width returns how wide words are.
func (t Type) Width(words string) (width int) {
	for _, r := range words {
		width += glyphOf(r, t.Size).advance
	}
	return width
}

// Clip shortens words to a width, with an ellipsis.
func (t Type) Clip(words string, width int) string {
	if t.Width(words) <= width {
		return words
	}
	room := width - t.Width("…")
	for at, r := range words {
		if room -= glyphOf(r, t.Size).advance; room < 0 {
			return strings.TrimRight(words[:at], " .") + "…"
		}
	}
	return words
}

// ClipName is Clip from the middle, since two names in one group more often differ at their ends.
func (t Type) ClipName(name string, width int) string {
	const kept = 2
	runes := []rune(name)
	if t.Width(name) <= width || len(runes) <= 2*kept {
		return t.Clip(name, width)
	}
	head, tail := string(runes[:len(runes)-kept]), string(runes[len(runes)-kept:])
	if room := width - t.Width(tail); room >= 3*t.Size/2 && !strings.HasSuffix(tail, "…") {
		return t.Clip(head+tail, room) + tail
	}
	return t.Clip(name, width)
}

// Shrunk returns the type made smaller, by up to a third, until words fit a width.
func (t Type) Shrunk(words string, width int) Type {
	for least := 2 * t.Size / 3; t.Size > least && t.Width(words) > width; {
		t.Size--
	}
	return t
}

// Wrap breaks words into lines of a width, at spaces where there are any.
func (t Type) Wrap(words string, width int) (lines []string) {
	for t.Width(words) > width {
		end := len(strings.TrimSuffix(t.Clip(words, width), "…"))
		if space := strings.LastIndexByte(words[:end+1], ' '); space > end/2 {
			end = space
		} else if next, _ := utf8.DecodeRuneInString(words[end:]); unicode.IsPunct(next) {
			// No line starts with a comma.
			_, size := utf8.DecodeLastRuneInString(words[:end])
			end -= size
		}
		lines = append(lines, words[:end])
		words = strings.TrimSpace(words[end:])
	}
	if words == "" {
		return lines
	}
	return append(lines, words)
}

// Left writes words that start at a point, which is halfway up their capitals. It returns where they end.
func (c *Canvas) Left(words string, at image.Point, t Type) int {
	at.Y += t.Size * 37 / 100
	for _, r := range words {
		g := glyphOf(r, t.Size)
		c.stamp(g.mask, g.mask.Rect, at, t.Ink)
		at.X += g.advance
	}
	return at.X
}

// Right writes words that end at a point, and returns where they start.
func (c *Canvas) Right(words string, at image.Point, t Type) int {
	at.X -= t.Width(words)
	c.Left(words, at, t)
	return at.X
}

// Centred writes words around a point.
func (c *Canvas) Centred(words string, at image.Point, t Type) {
	at.X -= t.Width(words) / 2
	c.Left(words, at, t)
}

// Within writes words in the middle of a box, made smaller or shorter to fit it.
func (c *Canvas) Within(words string, box image.Rectangle, t Type) {
	t = t.Shrunk(words, box.Dx())
	c.Centred(t.Clip(words, box.Dx()), Middle(box), t)
}
