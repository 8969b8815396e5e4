package picture

import (
	"image"
	"testing"
)

func TestAStackKeepsFlatColoursWhenItsPaletteIsFull(t *testing.T) {
	shaded := NewCanvas(1, 1, White)
	for tint := range uint32(300) {
		shaded.index(Hex(tint*0x0101), false)
	}
	flat := NewCanvas(4, 2, Gold)
	flat.Fill(image.Rect(3, 1, 4, 2), Red)
	whole := Stack(shaded, flat)
	for at, want := range map[image.Point]Colour{{X: 3}: White, {Y: 1}: Gold, {X: 3, Y: 2}: Red} {
		if got := whole.At(at.X, at.Y); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

func TestFlatteningKeepsInksAndGreys(t *testing.T) {
	pink, nearlyBlue, grey := Hex(0xf6e0e2), Hex(0x2165ca), Hex(0xe8e8e8)
	drawn := image.NewRGBA(image.Rect(0, 0, 4, 1))
	for x, colour := range []Colour{pink, nearlyBlue, Blue, grey} {
		drawn.SetRGBA(x, 0, colour)
	}
	flat := flatten(drawn, []Colour{Blue})
	if flat.At(1, 0) != Blue || flat.At(2, 0) != Blue || flat.At(3, 0) != grey {
		t.Errorf("the colours are %v, %v and %v", flat.At(1, 0), flat.At(2, 0), flat.At(3, 0))
	}
}
