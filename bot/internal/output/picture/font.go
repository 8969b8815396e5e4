package picture

import (
	_ "embed" // The fonts are part of the program.
	"image"
	"image/draw"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

var (
	//go:embed fonts/Inter-Bold.otf
	latinFile []byte
	//go:embed fonts/wqy-microhei.ttf
	hanFile []byte

	// The fonts are read when first needed, so that a command which draws nothing pays nothing.
	latinFont = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(latinFile)) })
	hanFont   = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(hanFile)) })
)

// fontOf returns the font that has a character, or nil.
func fontOf(r rune) *opentype.Font {
	for _, font := range []func() *opentype.Font{latinFont, hanFont} {
		if has(font(), r) {
			return font()
		}
	}
	return nil
}

func has(font *opentype.Font, r rune) bool {
	index, _ := font.GlyphIndex(nil, r)
	return index != 0
}

// drawable remembers what CanDraw found for each language.
var drawable sync.Map

// CanDraw reports whether the fonts have every letter of a language's messages. If not, its words would vanish from
// a picture, so it gets text.
func CanDraw(lang *text.Language) bool {
	can, known := drawable.Load(lang)
	if !known {
		can = !slices.ContainsFunc(lang.Letters(), func(r rune) bool { return fontOf(r) == nil })
		drawable.Store(lang, can)
	}
	return can.(bool)
}

// glyph is a character's ink, placed around the start of its baseline. One that no font has is empty.
type glyph struct {
	mask    *image.Alpha
	advance int
}

type sizedRune struct {
	r    rune
	size int
}

// glyphs holds about 4 MB at most. lru.New fails only on a size below 1.
var glyphs, _ = lru.New[sizedRune, glyph](4096)

func glyphOf(r rune, size int) glyph {
	key := sizedRune{r: r, size: size}
	known, ok := glyphs.Get(key)
	if !ok {
		known = drawGlyph(r, size)
		glyphs.Add(key, known)
	}
	return known
}

func drawGlyph(r rune, size int) glyph {
	if r == markup.Computer {
		return robotGlyph(size)
	}
	font := fontOf(r)
	if font == nil {
		return glyph{mask: &image.Alpha{}}
	}
	face := must(opentype.NewFace(font, &opentype.FaceOptions{Size: float64(size), DPI: 72}))
	box, source, corner, advance, _ := face.Glyph(fixed.Point26_6{}, r)
	// The second font has no bold, so it is struck more than once.
	extra := 0
	if font != latinFont() {
		extra = (size + 12) / 32
	}
	mask := image.NewAlpha(image.Rect(box.Min.X, box.Min.Y, box.Max.X+extra, box.Max.Y))
	for shift := 0; shift <= extra && source != nil; shift++ {
		draw.Draw(mask, box.Add(image.Pt(shift, 0)), source, corner, draw.Over)
	}
	return glyph{mask: mask, advance: advance.Round() + extra}
}

// robotGlyph stands in for the one emoji that a picture cannot do without.
func robotGlyph(size int) glyph {
	side := size * 9 / 10
	mask := *maskOf(Robot, side)
	mask.Rect = mask.Rect.Sub(image.Pt(0, side-size/20))
	return glyph{mask: &mask, advance: side}
}
