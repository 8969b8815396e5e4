package modules_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

// contrary is a made-up language that disagrees with the others as much as it can.
var contrary = fstest.MapFS{"words/fo/input.toml": {Data: []byte(`
	words.multiplier = { 10 = ["mil", "k", "тыс"] }
	words.amount = { all = ["一半", "mitad", "100"] }
	words.command = { double = ["要牌", "twist", "pedir"] }
	words.everyday = { unheard = ["hit"] }`)}}

// without hides one language's folder.
type without struct {
	fs.FS
	tag string
}

func (w without) Open(name string) (fs.File, error) {
	if strings.HasPrefix(name+"/", "words/"+w.tag+"/") {
		return nil, fs.ErrNotExist
	}
	return w.FS.Open(name)
}

func readerWithout(t *testing.T, tag string) *parse.Reader {
	var sources []fs.FS
	for _, source := range slices.Concat(modules.Get().Words, []fs.FS{contrary}) {
		sources = append(sources, without{source, tag})
	}
	catalog, err := text.NewCatalog(sources...)
	if err != nil {
		t.Fatal(err)
	}
	return parse.NewReader(catalog)
}

// readings returns what a group's reader makes of some languages' words, and of amounts that have those words in them.
func readings(reader *parse.Reader, group string, languages []*text.Language) map[string]string {
	reader = reader.For(reader.Language(group), reader.Language(group))
	read := map[string]string{}
	amounts := []string{"100", "1.000", "1,000", "1 000", "25 500", "1,5k", "1.5k", "12,5", "1.234,5", "1,234.5", "0,5%", "50%"}
	for _, lang := range languages {
		for _, topic := range modules.Get().Catalog.Topics() {
			for _, meaning := range lang.Meanings(topic) {
				for _, word := range lang.Words(topic, meaning) {
					for _, typed := range []string{word, text.Unaccented(word)} {
						read[string(topic)+" "+typed] = strings.Join(reader.Vocabulary(topic).Senses(typed), ", ")
					}
					if slices.Contains([]text.Topic{"amount", "multiplier", "mark", "digit", "unit"}, topic) {
						amounts = append(amounts, word, "2"+word, "1,5 "+word, "1.500 "+word)
					}
				}
			}
		}
	}
	for _, typed := range amounts {
		amount, err := reader.Amount(parse.NewWord(typed))
		read["the amount "+typed] = fmt.Sprint(amount.Of(1000*games.Chip), err)
	}
	return read
}

func TestAddingALanguageChangesNoGroup(t *testing.T) {
	t.Parallel()
	whole := readerWithout(t, "")
	with := map[string]map[string]string{}
	for _, group := range whole.Languages {
		with[group.Tag] = readings(whole, group.Tag, whole.Languages)
	}
	for _, added := range whole.Languages[1:] {
		lacking := readerWithout(t, added.Tag)
		if len(lacking.Languages) != len(whole.Languages)-1 {
			t.Fatalf("%s was not left out", added.Tag)
		}
		// A language that is understood everywhere gives its own words a meaning, but must leave all others alone.
		tried := whole.Languages
		for _, group := range lacking.Languages {
			if added.Everywhere {
				tried = lacking.For(group, group).Understood()
			}
			for typed, before := range readings(lacking, group.Tag, tried) {
				isNewName := before == "" && strings.HasPrefix(typed, "language ")
				if after := with[group.Tag][typed]; after != before && !isNewName {
					t.Errorf("in %s, adding %s turns %s from %q to %q", group.Tag, added.Tag, typed, before, after)
				}
			}
		}
	}
}

// The commands read some words themselves, so the reader's own answers do not vouch for them.
func TestAnotherLanguagesWordAfterAnAmountIsLikeAnyUnknownWord(t *testing.T) {
	t.Parallel()
	catalog := modules.Get().Catalog
	reader := parse.NewReader(catalog)
	isKnown := func(word string) bool {
		understood := func(topic text.Topic) bool { return reader.Vocabulary(topic).Senses(word) != nil }
		return slices.ContainsFunc(catalog.Topics(), understood) || strings.ContainsAny(word, " #")
	}
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /balance", "bob /balance")
	moved := func(word string) (chips []games.Chips) {
		for _, line := range []string{"/give bob 2 ", "/duel bob 20 ", "/packet 20 ", "/deal 20 ", "/baccarat banker 20 "} {
			before, _ := h.Audit()
			h.Say("ann", line+word)
			after, _ := h.Audit()
			chips = append(chips, before["ann"]-after["ann"])
		}
		return chips
	}
	want := moved("zzqx")
	for _, lang := range catalog.Languages {
		for _, topic := range []text.Topic{"amount", "multiplier", "unit"} {
			for _, meaning := range lang.Meanings(topic) {
				for _, word := range slices.DeleteFunc(slices.Clone(lang.Words(topic, meaning)), isKnown) {
					if got := moved(word); !slices.Equal(got, want) {
						t.Fatalf("%s, which is %s, moves %v and not %v", word, lang.Tag, got, want)
					}
				}
			}
		}
	}
}

func TestOnlyTheLanguagesThatWerePromisedAreUnderstoodEverywhere(t *testing.T) {
	for _, lang := range modules.Get().Catalog.Languages {
		if lang.Everywhere != slices.Contains([]string{"en", "zh", "zh-hant"}, lang.Tag) {
			t.Errorf("%s has everywhere = %v, which changes what words mean in every group", lang.Tag, lang.Everywhere)
		}
	}
}
