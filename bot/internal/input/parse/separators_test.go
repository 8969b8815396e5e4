package parse_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/games"
)

// The words are made up. The tags are of one language that writes 1.234,5 and one that writes 1 234,5.
const dotted, spaced = "fo", "eo"

var polyglot = func() *parse.Reader {
	catalog, err := text.NewCatalog(append(modules.Get().Words, fstest.MapFS{
		"words/fo/input.toml": {Data: []byte(`words.multiplier = { 1000 = ["mil"], 1000000 = ["millón"] }
			words.mark.chips = ["fichas"]
			words.rank.j = ["valete"]
			words.time = { to = ["a"], mon = ["segunda-feira"], pm = ["de la tarde"], sat = ["sábado"] }`)},
		"words/eo/input.toml": {Data: []byte(`words.multiplier.1000 = ["тыс", "к"]
			words.spot.banker = ["банкир"]`)},
	})...)
	if err != nil {
		panic(err)
	}
	return parse.NewReader(catalog)
}()

func readerOf(speaker, group string) *parse.Reader {
	return polyglot.For(polyglot.Language(speaker), polyglot.Language(group))
}

func TestAmountsInEachPairOfLanguages(t *testing.T) {
	const which, unknown = "number.which", "amount.unknown"
	pairs := [][2]string{{"en", "en"}, {dotted, dotted}, {spaced, spaced}, {"en", dotted}, {dotted, "en"}, {dotted, spaced}}
	for typed, wants := range map[string][6]string{
		"1.000":      {"number.ambiguous", "1,000", which, which, which, which},
		"1,000":      {"1,000", which, which, which, which, which},
		"1.500k":     {"1,500", "1,500,000", which, which, which, which},
		"1.5k":       {"1,500", "1,500", "1,500", "1,500", "1,500", "1,500"},
		"1,5k":       {unknown, "1,500", "1,500", "1,500", "1,500", "1,500"},
		"12,5":       {unknown, "12.50", "12.50", "12.50", "12.50", "12.50"},
		"1.000.000":  {"number.ambiguous", "1,000,000", "1,000,000", "1,000,000", "1,000,000", "1,000,000"},
		"1,000,000":  {"1,000,000", "1,000,000", "1,000,000", "1,000,000", "1,000,000", "1,000,000"},
		"1.234,5":    {unknown, "1,234.50", "1,234.50", "1,234.50", "1,234.50", "1,234.50"},
		"1,234.5":    {"1,234.50", "1,234.50", "1,234.50", "1,234.50", "1,234.50", "1,234.50"},
		"1\u00a0000": {"1,000", "1,000", "1,000", "1,000", "1,000", "1,000"},
		"25 500":     {"number.spaced", "number.spaced", "25,500", "number.spaced", "number.spaced", "number.spaced"},
		"0,5%":       {unknown, "50", "50", "50", "50", "50"},
		"1 mil":      {"1,000,000", "1,000", "1,000,000", which, which, "1,000"},
		"2,5 mil":    {unknown, "2,500", "2,500,000", which, which, "2,500"},
		"1 millón":   {unknown, "1,000,000", unknown, "1,000,000", "1,000,000", "1,000,000"},
		"1 MILLON":   {unknown, "1,000,000", unknown, "1,000,000", "1,000,000", "1,000,000"}, //nolint:misspell // It lacks its accent on purpose.
		"2 тыс.":     {unknown, unknown, "2,000", unknown, unknown, "2,000"},
		"1к5":        {unknown, unknown, "1,500", unknown, unknown, "1,500"},
		"1,2,3":      {unknown, unknown, unknown, unknown, unknown, unknown},
	} {
		for at, pair := range pairs {
			amount, err := readerOf(pair[0], pair[1]).Amount(words(typed))
			if got := outcome(amount.Of(10_000*games.Chip).String(), err); got != wants[at] {
				t.Errorf("%q in %v is %s, want %s", typed, pair, got, wants[at])
			}
		}
	}
}

func TestAQuestionOffersFiguresThatAnyLanguageReadsAlike(t *testing.T) {
	for typed, want := range map[string]string{"1,000": "1000 or 1?", "1.125": "1125 or 1.1250?", "2 mil": "2000 or 2000000?"} {
		_, err := readerOf(dotted, "en").Amount(words(typed))
		if problem, _ := errors.AsType[*text.Problem](err); problem == nil || !strings.Contains(problem.In(polyglot.Default()), want) {
			t.Errorf("%q was answered %v, want %s", typed, err, want)
		}
	}
}

func TestOtherValuesInAnotherLanguage(t *testing.T) {
	own := readerOf(dotted, dotted)
	for typed, want := range map[string]string{"0,5%": "1/200", "1,125%": "9/800", "1,25": "5/4", "1,125": "9/8", "1.125": "9/8", "4,5/6": "3/4"} {
		if got, ok := own.Ratio(words(typed)); !ok || got.RatString() != want {
			t.Errorf("%q is %v, want %s", typed, got, want)
		}
	}
	if got, ok := readerOf("en", dotted).Ratio(words("1,125")); ok {
		t.Errorf("a disputed ratio is %v", got)
	}
	if seconds, _ := own.Length(words("1,5h")); seconds != 5400 {
		t.Errorf("an hour and a half is %v seconds", seconds)
	}
	if when, _, _ := own.Recurrence(words("segunda-feira sabado 5 de la tarde")); strings.Join(when.Days, " ") != "mon sat" || when.Hour != 17 {
		t.Errorf("the schedule is %+v", when)
	}
	if got := own.Dashed(words("10 a 60 fichas")); got != "10 - 60 fichas" {
		t.Errorf("the range is %q", got)
	}
	if _, _, found := own.Versus(words("valete 5")); found {
		t.Error("a rank was cut in two")
	}
	if bets, err := readerOf(spaced, spaced).Bets(spots, words("банкир1,5к")); err != nil || bets[0].Amount.Of(0) != 1500*games.Chip {
		t.Errorf("the bet is %v, %v", bets, err)
	}
}

// Whoever copies a figure that the bot wrote, in any language, stakes that much or is asked.
func TestAWrittenFigureIsNeverReadAsAnother(t *testing.T) {
	languages := rapid.SampledFrom(polyglot.Languages)
	rapid.Check(t, func(r *rapid.T) {
		speaker, group := languages.Draw(r, "speaker"), languages.Draw(r, "group")
		chips := games.Chips(rapid.Int64Range(1, 1e7).Draw(r, "chips")) * rapid.SampledFrom([]games.Chips{1, games.Chip}).Draw(r, "unit")
		typed := languages.Draw(r, "writer").Chips(chips)
		if amount, err := polyglot.For(speaker, group).Amount(words(typed)); err == nil && amount.Of(0) != chips {
			r.Fatalf("%q is %s", typed, amount.Of(0))
		}
		if amount, err := polyglot.For(group, group).Amount(words(group.Chips(chips))); err != nil || amount.Of(0) != chips {
			r.Fatalf("%s cannot read its own %s: %v", group.Tag, chips, err)
		}
	})
}

// It makes no difference which of two languages is the speaker's.
func FuzzSeparators(f *testing.F) {
	for _, seed := range []string{"1.000", "1,5k", "+1 234,5", "2 mil", "1,125%", "1.234.567,89 fichas"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, other := range []string{"en", spaced} {
			one, oneErr := readerOf(dotted, other).Amount(words(typed))
			two, twoErr := readerOf(other, dotted).Amount(words(typed))
			if (oneErr == nil) != (twoErr == nil) || one.Of(games.MaxChips) != two.Of(games.MaxChips) {
				t.Errorf("%q is %v and %v", typed, one, two)
			}
		}
	})
}
