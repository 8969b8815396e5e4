package markup_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"croupier/internal/markup"
	_ "croupier/internal/testkit/seeded"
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

func TestReplaceNameLeavesWhatOnlyLooksLikeIt(t *testing.T) {
	for _, c := range [][3]string{
		{"小明", "王小明 ▸ 小明：100", "王小明 ▸ X：100"},
		{"A", "A ▸ A♠ Ann", "X ▸ A♠ Ann"},
		{"100", "ann has 100", "ann has 100"},
		{"a.b", "a.b, axb, " + markup.Ping("7", "a.b"), "X, axb, X"},
	} {
		if got := markup.ReplaceName(c[1], "7", c[0], "X"); got != c[2] {
			t.Errorf("without %q, %q is %q", c[0], c[1], got)
		}
	}
}
