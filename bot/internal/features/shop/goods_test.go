package shop

import (
	"math"
	"os"
	"strings"
	"testing"

	"croupier/bot/internal/output/scene"
)

// luminance is relative luminance, as the web's accessibility guidelines define it.
func luminance(paint scene.Paint) float64 {
	linear := func(shift int) float64 {
		level := float64(paint>>shift&0xff) / 255
		if level <= 0.04045 {
			return level / 12.92
		}
		return math.Pow((level+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(16) + 0.7152*linear(8) + 0.0722*linear(0)
}

func TestALossCanBeReadOnEverySeatColour(t *testing.T) {
	// No words on a seat are darker than those of a loss.
	const lossInk, leastContrast = 0xffaca0, 4.5
	for _, sold := range colours.items() {
		if contrast := (luminance(lossInk) + 0.05) / (luminance(sold.colour) + 0.05); contrast < leastContrast {
			t.Errorf("%s has a contrast of %.1f", sold.id, contrast)
		}
	}
}

func TestThePageHasEveryEmblem(t *testing.T) {
	styles, err := os.ReadFile("../../../../adapters/web/page/looks.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, sold := range backs.items() {
		if !strings.Contains(string(styles), "--emblem-"+string(sold.back.Emblem)+":") {
			t.Errorf("the page cannot draw %s", sold.id)
		}
	}
}
