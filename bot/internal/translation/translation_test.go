package translation

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
)

const english = `# The table
"table.round" = "round {{.round}}"
"table.chips" = "**{{.chips|# chip|# chips}}**"
"table.hello" = """
Hello.
# Sit down."""
`

const french = `# La table
"table.round" = "manche {{.round}}"
"table.chips" = "**{{.chips|# jeton|# jetons}}**"
"table.hello" = """
Bonjour.
# Assieds-toi."""
# Fin
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// deskAt returns a desk with the bot's commands, and with only the given messages in English.
func deskAt(t *testing.T, root, messages string) *Desk {
	folder := filepath.Join(root, "words", "en")
	must(t, os.MkdirAll(folder, 0o755))
	must(t, os.WriteFile(filepath.Join(folder, messagesFile), []byte(messages), 0o644))
	must(t, os.WriteFile(filepath.Join(folder, inputFile), []byte("[words.amount]\nall = ['all']\nhalf = ['half']"), 0o644))
	all := modules.Get()
	d, err := Open(root, &module.Set{Schema: all.Schema, Commands: all.Commands, Words: []fs.FS{os.DirFS(root)}})
	must(t, err)
	return d
}

func run(t *testing.T, d *Desk, tag string, accept bool) string {
	t.Helper()
	var out strings.Builder
	must(t, d.Run(&out, tag, accept))
	return out.String()
}

func wantAll(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is not in:\n%s", part, got)
		}
	}
}

// inFrench returns a desk whose French is whole and accepted.
func inFrench(t *testing.T) *Desk {
	d := deskAt(t, t.TempDir(), english)
	run(t, d, "fr", false)
	must(t, d.write("fr", messagesFile, french))
	wantAll(t, run(t, d, "fr", false), "0 missing, 0 out of date, 3 not yet accepted")
	wantAll(t, run(t, d, "fr", true), "fr: the messages match the English")
	return d
}

func TestANewLanguageIsStartedAndGivenTheEnglishToPaste(t *testing.T) {
	d := deskAt(t, t.TempDir(), english)
	pasted, err := decode(run(t, d, "pt_BR", false))
	must(t, err)
	if !maps.Equal(pasted, messagesOf(d.english)) || len(pasted) != 3 {
		t.Errorf("the output holds %q", pasted)
	}
	catalog, err := text.NewCatalog(os.DirFS(d.root))
	must(t, err)
	if locales := catalog.Language("pt-br").Locales; !slices.Equal(locales, []string{"pt-BR"}) {
		t.Errorf("its locales are %q", locales)
	}
}

func TestAChangeInTheEnglishIsListedUntilItIsAccepted(t *testing.T) {
	changed := strings.NewReplacer(`"round `, `"hand `, "table.hello", "table.welcome").Replace(english)
	d := deskAt(t, inFrench(t).root, changed)
	wantAll(t, run(t, d, "", false), "fr: 1 missing, 1 out of date, 0 not yet accepted, 1 unused",
		`en: "hand {{.round}}"`, `fr: "manche {{.round}}"`, "\n\"table.welcome\" = ", "#   table.hello\n")

	wantAll(t, run(t, d, "", true), "fr: 1 missing, 0 out of date, 0 not yet accepted, 0 unused")
	kept, err := os.ReadFile(d.path("fr", messagesFile))
	must(t, err)
	if before, _, _ := strings.Cut(french, `"table.hello"`); string(kept) != before+"# Fin\n" {
		t.Errorf("the file is now:\n%s", kept)
	}
}

func TestAWronglyWrittenMessageIsNamedEvenOnceAccepted(t *testing.T) {
	for wrong, want := range map[string]string{
		"manche":             "table.round lacks {{.round}}",
		"{{.round}} {{.n}}":  "has {{.n}}, which the English does not",
		"**{{.round}}":       "has an unmatched **",
		"`{{.round}}":        "has an unmatched `",
		"{{.round}} {round}": "has a brace",
		"{{.round|a|b|c}}":   "has too many forms in {{.round|a|b|c}}; the language has those for 1 | 2",
	} {
		d := inFrench(t)
		must(t, d.write("fr", messagesFile, strings.Replace(french, "manche {{.round}}", wrong, 1)))
		wantAll(t, run(t, d, "fr", true), "1 wrongly written", want)
	}
}

func TestEachLanguageHasItsOwnForms(t *testing.T) {
	for tag, want := range map[string]string{"en": "1 2", "zh": "1", "ru": "1 2 5 2.5", "ar": "0 1 2 3 11 100"} {
		if got := strings.Join(text.FormSamples(tag), " "); got != want {
			t.Errorf("%s has forms for %s", tag, got)
		}
	}
}

func TestAMeaningWithNoWordIsOnlyAdvice(t *testing.T) {
	d := inFrench(t)
	must(t, d.write("fr", inputFile, "[words.amount]\nall = ['tapis']\n[words.command]\ndaily = ['bonus']"))
	got := run(t, d, "fr", false)
	wantAll(t, got, "the messages match the English", "[words.amount] half\n", "odds.streak", "[words.option] ", "bankroll")
	if strings.Contains(got, "daily") {
		t.Errorf("a command that has a word is listed:\n%s", got)
	}
}

func TestASlipIsRefusedWithItsCause(t *testing.T) {
	d := inFrench(t)
	must(t, d.write("fr", messagesFile, french+`"table.more" = "unclosed`))
	for tag, want := range map[string]string{
		"fr": "messages.toml: line 8", "French": "not a language's tag", "../fr": "not a language's tag", "en": "words/en", "de": "no language de",
	} {
		if err := d.Run(&strings.Builder{}, tag, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", tag, err)
		}
	}
}

func TestTheRecordIsNotBuiltIntoTheBot(t *testing.T) {
	onDisk, _ := fs.Glob(os.DirFS("../text"), "words/*/"+recordFile)
	if built, _ := fs.Glob(text.Core, "words/*/"+recordFile); len(onDisk) == 0 || len(built) > 0 {
		t.Errorf("of %q, the bot has %q", onDisk, built)
	}
}

func FuzzEntries(f *testing.F) {
	for _, file := range []string{english, french, "a = 'b' # c\r\n\r\nd = '''\ne = 'f'\n'''"} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		entries, tail, err := splitEntries(file)
		if err != nil {
			return
		}
		var joined strings.Builder
		for _, e := range entries {
			joined.WriteString(e.above + e.written)
		}
		if whole, _ := decode(file); joined.String()+tail != file || !maps.Equal(whole, messagesOf(entries)) {
			t.Errorf("%q was cut into %q and %q", file, entries, tail)
		}
	})
}
