package tableimage_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/output/tableimage"
)

func decode(t *testing.T, drawn []byte) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(drawn))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// extent returns the smallest box around the pixels of a colour.
func extent(drawn image.Image, colour picture.Colour) (box image.Rectangle) {
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			if drawn.At(x, y) == colour {
				box = box.Union(picture.Box(x, y, 1, 1))
			}
		}
	}
	return box
}

func TestALoneWinnerStandsInTheMiddle(t *testing.T) {
	sheet := &scene.Sheet{Podium: true, Rows: []scene.Row{{Place: 1, Name: "alice"}}}
	drawn := decode(t, tableimage.Sheet(modules.Get().Catalog, sheet))
	if got, want := picture.Middle(extent(drawn, picture.Gold)).X, drawn.Bounds().Dx()/2; got != want {
		t.Errorf("the step is around x=%d, want %d", got, want)
	}
}

func TestARowMayGoWithoutItsMedal(t *testing.T) {
	gilded := func(row scene.Row) bool {
		drawn := decode(t, tableimage.Sheet(modules.Get().Catalog, &scene.Sheet{Rows: []scene.Row{row}}))
		return !extent(drawn, picture.Gold).Empty()
	}
	if !gilded(scene.Row{Place: 1}) || gilded(scene.Row{Place: 1, NoMedal: true}) {
		t.Error("the medal does not follow the row")
	}
}
