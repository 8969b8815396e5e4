package text_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

func files(pairs ...string) fstest.MapFS {
	made := fstest.MapFS{}
	for at := 0; at < len(pairs); at += 2 {
		made["words/"+pairs[at]] = &fstest.MapFile{Data: []byte(pairs[at+1])}
	}
	return made
}

// newCatalog has a core with English and Polish, and a game that has only English.
func newCatalog(t *testing.T) *text.Catalog {
	core := files(
		"en/input.toml", `locales = ["en"]`,
		"en/messages.toml", `"hello.you" = "Hello, **{{.name}}**"`,
		"pl/input.toml", "locales = [\"pl\"]\n[words.amount]\nhalf = [\"połowa\"]",
		"pl/messages.toml", `"rules.decks" = "{{.count|# talia|# talie|# talii}}"`,
		"pt-br/input.toml", `locales = ["pt-BR"]`,
		"pt/input.toml", `locales = ["pt"]`,
	)
	catalog, err := text.NewCatalog(core, files("en/messages.toml", `"game.snap" = "Snap"`))
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestALanguageIsOnlyData(t *testing.T) {
	catalog := newCatalog(t)
	polish, _ := catalog.Match("pl_PL.UTF-8")
	for count, want := range map[int]string{1: "1 talia", 2: "2 talie", 5: "5 talii", 22: "22 talie", 1012: "1\u00a0012 talii"} {
		if got := polish.Say("rules.decks", text.Count(count)); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
	if got := polish.Say("hello.you", text.Var("name", text.Key("game.snap"))); markup.Strip(got) != "Hello, Snap" {
		t.Errorf("a message that Polish lacks came as %q", got)
	}
	if meaning := catalog.NewLexicon(polish, polish).Vocabulary("amount").Meaning("połowa"); meaning != "half" {
		t.Errorf("the word means %q", meaning)
	}
}

func TestAUsersTextStaysText(t *testing.T) {
	const name = "**`{{.name}}`** <b>"
	if got := newCatalog(t).Default().Say("hello.you", text.Var("name", name)); got != "Hello, "+markup.Bold.Wrap(name) {
		t.Errorf("%q", got)
	}
}

func TestAMistakeInAFileIsNamed(t *testing.T) {
	_, err := text.NewCatalog(files("en/input.toml", "[examples]\ndeal = [{ line = \"/deal\", chatt = true }]"))
	if err == nil || !strings.Contains(err.Error(), "en/input.toml") || !strings.Contains(err.Error(), "chatt") {
		t.Error(err)
	}
}
