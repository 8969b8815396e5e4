package markup_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"croupier/internal/markup"
	_ "croupier/internal/seeded"
)

func TestCleanTextStaysOneSpan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := markup.Clean("x" + rapid.String().Draw(t, "name"))
		for style, span := range markup.Spans(markup.Bold.Wrap(name)) {
			if style != markup.Bold || span != name || strings.ContainsAny(span, "\n\x1b\u202e") {
				t.Fatalf("%q came out as %q in style %d", name, span, style)
			}
		}
	})
}

func TestCutLosesNothingButLineBreaks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole, limit := rapid.StringOf(rapid.SampledFrom([]rune("a牛🂡\n\x01"))).Draw(t, "text"), rapid.IntRange(6, 30).Draw(t, "limit")
		var parts strings.Builder
		for rest := whole; rest != ""; {
			var head string
			if head, rest = markup.Cut(rest, limit); markup.Length(head) > limit {
				t.Fatalf("%q is over %d", head, limit)
			}
			parts.WriteString(head)
		}
		joined := parts.String()
		if flat := strings.NewReplacer("\n", "", "\x01", ""); flat.Replace(joined) != flat.Replace(whole) {
			t.Fatalf("%q became %q", whole, joined)
		}
	})
}
