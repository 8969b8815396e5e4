package parse_test

import (
	"fmt"
	"strings"
	"testing"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text/format"
)

// shorthands give the pairs that the first words stand for, and how many words those are.
var shorthands = map[string]string{
	"H17 DAS": "soft17=hit 1", "h 17 , das": "soft17=hit 3", "6d,s17/nrsa": "decks=6 soft17=stand rsa=off 1", "8-deck": "decks=8 1",
	"4.5/6": "decks=6 penetration=4.5/6 1", "2/3": "penetration=67 1", "6/5": "payout=6:5 1", "PEN:80%": "penetration=80% 1",
	"blackjack pays 6 to 5 h17": "payout=6:5 5", "das no surrender": "das=on 1", "no das": "das=off 2", "8副牌软17要牌": "decks=8 soft17=hit 1",
	"6 5": " 0", "8 d9": " 0", "10 pen 75%": " 0", "das:": " 0", "h17x": " 0", "dealer": " 0", "#d": " 0", "不太可投降": " 0", "": " 0",
}

func TestShorthand(t *testing.T) {
	for typed, want := range shorthands {
		pairs, taken := reader.Shorthand("rule", parse.Bare(parse.Split(typed)))
		if got := fmt.Sprint(format.Join(pairs, " ", func(pair parse.Arg) string { return pair.Typed }), " ", taken); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

// Two entries that differ only in their dashes or spaces would hide each other.
func TestEveryListedShorthandReadsAsItsMeaning(t *testing.T) {
	rules := reader.Vocabulary("rule")
	for _, listed := range rules.All() {
		want := strings.NewReplacer("#1", "7", "#2", "7").Replace(rules.Meaning(listed))
		typed := parse.Bare(parse.Split(strings.ReplaceAll(listed, "#", "7")))
		pairs, taken := reader.Shorthand("rule", typed)
		got := format.Join(pairs, " ", func(pair parse.Arg) string { return pair.Typed })
		if want != "filler" && (got != want || taken != len(typed)) {
			t.Errorf("%s: %s from %d words, want %s", listed, got, taken, want)
		}
	}
}

func FuzzShorthand(f *testing.F) {
	for typed := range shorthands {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		bare := parse.Bare(parse.Split(typed))
		pairs, taken := reader.Shorthand("rule", bare)
		if taken > len(bare) || (taken == 0) != (len(pairs) == 0) {
			t.Errorf("%q gives %v from %d words", typed, pairs, taken)
		}
		for _, pair := range pairs {
			if pair.Key == "" || pair.Text == "" || strings.Contains(pair.Text, "#") {
				t.Errorf("%q gives %+v", typed, pair)
			}
		}
		isProblem(t, reader.Lacking(parse.NewWord(typed)))
	})
}
