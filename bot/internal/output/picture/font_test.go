package picture

import (
	"slices"
	"strings"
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

func TestBothFontsHaveSpanishPortugueseAndRussian(t *testing.T) {
	const letters = "áéíóúüñàâãçêôõабвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	for _, r := range letters + strings.ToUpper(letters) + "\u00a0¿¡«»№ºª–—…±×" {
		if !has(latinFont(), r) || !has(hanFont(), r) {
			t.Errorf("%q: in the bold font %v, in the axes' %v", r, has(latinFont(), r), has(hanFont(), r))
		}
	}
}

func TestAnAxisTakesTheFontThatHasItsName(t *testing.T) {
	for _, name := range []string{"局数", "Число раундов", "Số ván được chơi"} {
		if strings.ContainsFunc(name, func(r rune) bool { return !has(axisFont(name), r) }) {
			t.Errorf("%s loses letters", name)
		}
	}
}

func TestAFigureIsNotBrokenAtItsThousands(t *testing.T) {
	style := Type{Size: 24}
	lines := style.Wrap(Plain("Ваша ставка 12\u00a0345"), style.Width("Ваша ставка 12\u00a034"))
	if !slices.Equal(lines, []string{"Ваша ставка", "12\u00a0345"}) {
		t.Errorf("the lines are %q", lines)
	}
	if style.Width("\u00a0") != style.Width(" ") {
		t.Error("the no-break space is not as wide as a space")
	}
}
