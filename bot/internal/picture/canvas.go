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

// The series colours. Captions name them with these emoji, in this order.
var (
	blue   = color.RGBA{0x1f, 0x6f, 0xd6, 0xff}
	red    = color.RGBA{0xd9, 0x2b, 0x2b, 0xff}
	green  = color.RGBA{0x1d, 0x9a, 0x4a, 0xff}
	orange = color.RGBA{0xf2, 0x8c, 0x1b, 0xff}
	purple = color.RGBA{0x8e, 0x4e, 0xc6, 0xff}
	brown  = color.RGBA{0x8a, 0x5a, 0x3b, 0xff}
	ink    = color.RGBA{0x22, 0x22, 0x22, 0xff}
	rule   = color.RGBA{0xd0, 0xd0, 0xd0, 0xff}

	palette = []color.RGBA{blue, red, green, orange, purple, brown, ink}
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

type canvas struct{ *gg.Context }

func newCanvas(width, height int) canvas {
	c := canvas{gg.NewContext(width, height)}
	c.SetColor(color.White)
	c.Clear()
	return c
}

func (c canvas) fontSize(pixels float64) {
	c.SetFontFace(must(opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: pixels, DPI: 72})))
}

func (c canvas) centred(label string, x, y float64, shade color.Color) {
	c.SetColor(shade)
	c.DrawStringAnchored(label, x, y, 0.5, 0.32)
}

func encode(picture image.Image) []byte {
	var out bytes.Buffer
	must(0, png.Encode(&out, picture))
	return out.Bytes()
}
