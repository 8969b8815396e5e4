package picture

import (
	"slices"
	"testing"

	"croupier/internal/markup"
)

func TestAComputersMarkIsDrawn(t *testing.T) {
	if name := Name("🤖 Chart 🎲"); name != "🤖 Chart" {
		t.Errorf("it is called %q", name)
	}
	if mark := glyphOf(markup.Computer, 30); mark.advance == 0 || !slices.Contains(mark.mask.Pix, 0xff) {
		t.Error("the mark has no ink")
	}
}
