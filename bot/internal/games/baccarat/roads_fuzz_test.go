package baccarat_test

import (
	"errors"
	"slices"
	"testing"

	"croupier/bot/internal/games/baccarat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	rules "croupier/games/baccarat"
)

// FuzzResults checks that text is either refused in words, or read as results that can be written out and read again.
func FuzzResults(f *testing.F) {
	for _, typed := range []string{"BBPTPPB", "庄家，閒 和?", "🔴🔵\ufe0f🟢", "banker-x", " ?", "b\xff", "b…´p"} {
		f.Add(typed)
	}
	reader := parse.NewReader(modules.Get().Catalog)
	f.Fuzz(func(t *testing.T, typed string) {
		coups, err := baccarat.ReadResults(reader, parse.NewWord(typed))
		if _, refused := errors.AsType[*text.Problem](err); refused {
			return
		}
		written := format.Join(coups, " ", func(coup rules.Coup) string { return string(coup.Winner()) })
		if again, err := baccarat.ReadResults(reader, parse.NewWord(written)); err != nil || !slices.Equal(again, coups) {
			t.Errorf("%q was read as %q, and that as %v: %v", typed, written, again, err)
		}
	})
}
