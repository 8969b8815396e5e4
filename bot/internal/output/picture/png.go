package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"sync"
)

// PNG returns what has been drawn.
func (c *Canvas) PNG() []byte { return Encode(c.Paletted) }

// Encode returns a PNG.
func Encode(picture image.Image) []byte {
	var out bytes.Buffer
	if err := encoder.Encode(&out, picture); err != nil {
		// A buffer takes every write, so only a picture of no size can fail.
		panic(err)
	}
	return out.Bytes()
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &buffers{}}

// buffers lets encodings share their compressors, each of which is over a megabyte.
type buffers struct{ pool sync.Pool }

func (b *buffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *buffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

// Stack returns pictures one above the other, on white.
func Stack(parts ...image.Image) image.Image {
	var size image.Point
	for _, part := range parts {
		size = image.Pt(max(size.X, part.Bounds().Dx()), size.Y+part.Bounds().Dy())
	}
	whole := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(whole, whole.Rect, image.White, image.Point{}, draw.Src)
	top := 0
	for _, part := range parts {
		draw.Draw(whole, part.Bounds().Add(image.Pt(0, top)), part, image.Point{}, draw.Src)
		top += part.Bounds().Dy()
	}
	return whole
}
