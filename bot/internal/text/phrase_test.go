package text_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// phraseMarks are as they are stored.
const phraseMarks = "\u0091\u0092\u0093\u0098\u009c"

func phraseCatalog(tb testing.TB) *text.Catalog {
	catalog, err := text.NewCatalog(files(
		"en/input.toml", `locales = ["en"]`,
		"en/messages.toml", `
			"table.comma" = ", "
			"game.snap" = "Snap"
			"duel.won" = "**{{.name}}** won {{.chips|# chip|# chips}} at {{.game}}"`,
		"pl/input.toml", `locales = ["pl"]`,
		"pl/messages.toml", `
			"table.comma" = "; "
			"duel.won" = "{{.game}}: **{{.name}}** ma {{.chips|# żeton|# żetony|# żetonów|# żetonu}}"`,
	))
	if err != nil {
		tb.Fatal(err)
	}
	return catalog
}

func sayWon(lang *text.Language, name string, chips games.Chips) string {
	return lang.Say("duel.won", text.Var("name", name), text.Var("chips", chips), text.Var("game", text.Key("game.snap")))
}

func sayAnything(lang *text.Language, random *rand.Rand, depth int) string {
	switch random.IntN(3 + depth) {
	case 0:
		return markup.Clean([]string{"", "ann", "牛 · #1", "{{.chips}}", "a" + phraseMarks}[random.IntN(5)])
	case 1:
		return lang.Figure("-1,234.5%")
	case 2:
		return lang.Say("game.snap")
	case 3:
		return lang.List([]string{sayAnything(lang, random, depth-1), sayAnything(lang, random, depth-1)})
	default:
		return sayWon(lang, sayAnything(lang, random, depth-1), games.Chips(random.IntN(5000))*games.Chip/2)
	}
}

func TestAPhraseComesOutAsIfItHadBeenSaidInTheLanguage(t *testing.T) {
	catalog := phraseCatalog(t)
	for seed := range uint64(500) {
		say := func(lang *text.Language) string { return sayAnything(lang, rand.New(rand.NewPCG(seed, 31)), 6) }
		for _, lang := range catalog.Languages {
			if got, want := lang.Render(say(catalog.Neutral())), say(lang); got != want {
				t.Fatalf("seed %d in %s: got %q, want %q", seed, lang.Tag, got, want)
			}
		}
	}
}

func TestStoredPhrasesStayReadable(t *testing.T) {
	stored := strings.NewReplacer("[", "\u0098", "]", "\u009c", "&", "\u0091", "=", "\u0092", "#", "\u0093")
	for phrase, want := range map[string]string{
		"[duel.won&name=ann&chips#2&game=[game.snap]]!": "Snap: ann ma 2 żetony!",
		"[#1,234.5]":                          "1\u00a0234,5",
		"words of an earlier release":         "words of an earlier release",
		"a [dropped.key&name=[game.snap]] b":  "a … b",
		"[duel.won&name=ann] lacks arguments": "… lacks arguments",
	} {
		if got := markup.Strip(phraseCatalog(t).Language("pl").Render(stored.Replace(phrase))); got != want {
			t.Errorf("%s: got %q, want %q", phrase, got, want)
		}
	}
}

func TestAMistakenKeyIsSeenWhenItsPhraseIsWritten(t *testing.T) {
	if got := phraseCatalog(t).Neutral().Say("no.such"); got != "⟦no.such⟧" {
		t.Errorf("got %q", got)
	}
}

func TestANameIsErasedFromAPhraseWhateverItLooksLike(t *testing.T) {
	catalog := phraseCatalog(t)
	for _, name := range []string{"ann", "duel", "name", "snap", "25"} {
		said := name + ": " + sayWon(catalog.Neutral(), name, 25*games.Chip) + " " + name
		erased := text.EditVerbatim(said, func(stretch string) string { return strings.ReplaceAll(stretch, name, "X") })
		if got := markup.Strip(catalog.Default().Render(erased)); got != "X: X won 25 chips at Snap X" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func FuzzPhrase(f *testing.F) {
	catalog := phraseCatalog(f)
	whole := sayWon(catalog.Neutral(), "ann", 1500*games.Chip)
	for cut := range whole {
		f.Add(whole[:cut])
		f.Add(whole + whole[cut:])
	}
	f.Fuzz(func(t *testing.T, damaged string) {
		// A record is JSON, and so its text is valid.
		damaged = strings.ToValidUTF8(damaged, "")
		got := catalog.Language("pl").Render(catalog.Neutral().Say("game.snap") + damaged)
		if strings.ContainsAny(got, phraseMarks) || !strings.HasPrefix(got, "Snap") {
			t.Errorf("%q came out as %q", damaged, got)
		}
	})
}
