// Package picture draws the bot's PNGs. They hold digits and symbols only; words belong in the caption,
// which is translated.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// The colours. A series takes its colour from the palette, and a caption names it with Swatch.
var (
	Blue   = color.RGBA{0x1f, 0x6f, 0xd6, 0xff}
	Red    = color.RGBA{0xd9, 0x2b, 0x2b, 0xff}
	Green  = color.RGBA{0x1d, 0x9a, 0x4a, 0xff}
	orange = color.RGBA{0xf2, 0x8c, 0x1b, 0xff}
	purple = color.RGBA{0x8e, 0x4e, 0xc6, 0xff}
	brown  = color.RGBA{0x8a, 0x5a, 0x3b, 0xff}
	Ink    = color.RGBA{0x22, 0x22, 0x22, 0xff}
	Rule   = color.RGBA{0xd0, 0xd0, 0xd0, 0xff}

	palette = []color.RGBA{Blue, Red, Green, orange, purple, brown, Ink}
)

// Swatch returns the emoji of a series' colour.
func Swatch(series int) string {
	return []string{"🔵", "🔴", "🟢", "🟠", "🟣", "🟤", "⚫"}[series]
}

var boldFont = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

// must is for drawing in memory with an embedded font, where only a bug can cause an error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Canvas is a surface to draw on.
type Canvas struct{ *gg.Context }

// NewCanvas returns a white canvas.
func NewCanvas(width, height int) Canvas {
	c := Canvas{gg.NewContext(width, height)}
	c.SetColor(color.White)
	c.Clear()
	return c
}

// FontSize sets the size of the labels to come.
func (c Canvas) FontSize(pixels float64) {
	c.SetFontFace(must(opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: pixels, DPI: 72})))
}

// Centred writes a label with its middle at a point.
func (c Canvas) Centred(label string, x, y float64, shade color.Color) {
	c.SetColor(shade)
	c.DrawStringAnchored(label, x, y, 0.5, 0.32)
}

// PNG returns what has been drawn.
func (c Canvas) PNG() []byte { return encode(c.Image()) }

func encode(picture image.Image) []byte {
	var out bytes.Buffer
	must(0, png.Encode(&out, picture))
	return out.Bytes()
}
