package picture

import (
	"bytes"
	"image/png"
	"sync"
)

// PNG returns what has been drawn.
func (c *Canvas) PNG() []byte {
	var out bytes.Buffer
	if err := encoder.Encode(&out, c.Paletted); err != nil {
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
