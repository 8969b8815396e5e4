package command_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"croupier/bot/chat"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

// Two made-up languages, which write 1.234,5 and 1 234,5, and answer in English.
func TestMain(m *testing.M) {
	modules.All = append(modules.All, module.Module{Words: fstest.MapFS{
		"words/fo/input.toml": {Data: []byte(`
			words.command = { deal = ["repartí"], hit = ["pido"], stand = ["twist"], settings = ["ajustá"], odds = ["cuotá"], "odds.streak" = ["rachá"] }
			words.phrase = { "insurance yes" = ["balance"] }
			words.multiplier = { 1000 = ["mil"] }
			words.amount = { half = ["max"] }
			words.filler = { person = ["á"], session = ["á"] }
			words.spot = { banker = ["bancá"] }
			words.option = { bet = ["apuestá"], decks = ["barajás"], salt = ["sál"], bankroll = ["fondó"] }`)},
		"words/eo/input.toml": {Data: []byte(`words.command = { hit = ["ещёка"] }`)},
	}}, slowModule)
	m.Run()
}

// groupIn returns a group whose language nobody chose, so that each person's follows their locale.
func groupIn(t *testing.T, tag string) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	sayIn(h, tag, "founder", "/balance")
	return h
}

func sayIn(h *bottest.House, locale, who, line string) chat.Reply {
	return h.Send(who, line, func(r *chat.Request) {
		r.Locale = locale
		r.Addressed = strings.HasPrefix(line, "/")
	})
}

func TestABetIsReadInTheSpeakersLanguageAndTheGroups(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		speaker, group, line string
		held                 games.Chips
		answer               string
	}{
		{"fo", "fo", "/deal 1.000", 1000, ""},
		{"es", "es", "/apostar mil", 1000, ""},
		{"es", "es", "/apostar dos mil", 2000, ""},
		{"es", "es", "/apostar mil quinientos", 0, "quinientos"},
		{"pt", "pt", "/apostar R$100", 100, ""},
		{"pt", "pt", "/bacara banca cem", 100, ""},
		{"ru", "ru", "/deal сто", 100, ""},
		{"ru", "ru", "/hint 5 7 против тройки", 0, "против 3"},
		{"en", "en", "/deal cien", 0, "cien"},
		{"fo", "fo", "/reparti 2 mil", 2000, ""},
		{"fo", "fo", "/deal apuesta=1,5k", 1500, ""},
		{"fo", "fo", "/banca 1,5 mil", 1500, ""},
		{"fo", "fo", "庄1.000", 1000, ""},
		{"fo", "en", "/bancá 1,5k", 1500, ""},
		{"en", "fo", "/bancá 1,5k", 1500, ""},
		{"en", "en", "/repartí 1,000", 1000, ""},
		{"fo", "fo", "/give 1,5 mil a founder", 0, "gave founder"},
		{"fo", "fo", "/deal 1,000", 0, "1000 or 1?"},
		{"fo", "en", "/deal 1.000", 0, "1000 or 1?"},
		{"fo", "en", "/deal 1 mil", 0, "1000 or 1000000?"},
		{"en", "fo", "/baccarat banker 1 mil", 0, "1000000 or 1000?"},
		{"en", "fo", "/give founder 1 mil", 0, "1000000 or 1000?"},
		{"fo", "en", "/deal max", 0, `"max" means different things`},
		{"fo", "en", "/twist", 0, "/hit or /stand?"},
		{"fo", "fo", "/packet 2 mil 5", 2000, ""},
		{"fo", "fo", "/packet 1,5 mil", 1500, ""},
		{"en", "en", "/packet 1 000 5", 1000, ""},
		{"en", "en", "/packet 2 thousand", 2000, ""},
		{"eo", "eo", "/packet 100 20", 100, ""},
		{"fo", "en", "/packet 2 mil 5", 0, "2000 or 2000000?"},
		{"en", "en", "/give founder 2 тыс", 0, "gave founder 2 "},
		{"en", "en", "/give founder 2 k!", 0, "k!"},
		{"en", "en", "/duel founder 50 тысяч, давай", 0, "тысяч"},
		{"en", "en", "/duel founder 50 🙂", 50, ""},
		{"en", "en", "/duel founder 50 🙂 тысяч", 0, "тысяч"},
		{"ru", "ru", "/шансы серия 1 000 8", 0, "86,11%"},
		{"ru", "ru", "/шансы серия 1 тыс 8 0,5", 0, "86,11%"},
		{"en", "en", "/odds streak n=1 000 8", 0, "86.11%"},
		{"en", "en", "/odds streak k=5 100", 0, "81.01%"},
		{"en", "en", "/odds streak 100 5 0.5", 0, "81.01%"},
		{"en", "en", "/give founder 2 спасибо", 0, "gave founder"},
		{"en", "en", "/bancá 100", 0, "I don't know"},
		{"en", "en", "/deal 1,5k", 0, "not an amount"},
		{"en", "en", "/deal apuestá=100", 0, "apuestá"},
	} {
		h := groupIn(t, c.group)
		reply := sayIn(h, c.speaker, "ann", c.line)
		if _, held := h.Audit(); held != c.held*games.Chip || !strings.Contains(reply.Text, c.answer) {
			t.Errorf("%s from %s in %s holds %s: %s", c.line, c.speaker, c.group, held, reply.Text)
		}
	}
}

func TestAMoveIsOverheardOnlyInALanguageThatIsRead(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		speaker, group, line string
		heard                bool
	}{
		{"fo", "fo", "pido", true}, {"fo", "en", "pido", true}, {"en", "fo", "pido", true}, {"eo", "fo", "Ещека!", true},
		{"fo", "fo", "hit", true}, {"fo", "fo", "要牌", true}, {"en", "en", "/pido", true},
		{"en", "en", "pido", false}, {"eo", "en", "pido", false}, {"fo", "zh", "ещёка", false}, {"fo", "en", "twist", false},
	} {
		h := groupIn(t, c.group)
		h.Stack("2S 9H 3D 8C 2C")
		h.Do("ann /deal 100", "ann /dealnow")
		if reply := sayIn(h, c.speaker, "ann", c.line); strings.Contains(reply.Text, "7") != c.heard || !c.heard && reply.Text != "" {
			t.Errorf("%s from %s in %s was answered %q", c.line, c.speaker, c.group, reply.Text)
		}
	}
}

func TestAGroupsOwnWordComesBeforeAnEnglishOne(t *testing.T) {
	t.Parallel()
	h := groupIn(t, "fo")
	h.Stack("TS 9H TD 8C 2C")
	h.Do("ann /deal 100", "ann /dealnow")
	sayIn(h, "fo", "ann", "twist")
	h.Contains(sayIn(h, "fo", "ann", "/balance"), "100 chips")
}

func TestTalkIsDroppedBeforeTheStoreIsAsked(t *testing.T) {
	t.Parallel()
	for line, wanted := range map[string]bool{"pido": true, "no pido nada": false, "bancá 100": false, "repartí": false, "1,5 mil": false} {
		if got := modules.Get().Commands.Match(&chat.Request{Text: line}) != nil; got != wanted {
			t.Errorf("%q is wanted: %v", line, got)
		}
	}
}

func TestWhatTheBotWroteIsReadAlikeInEveryLanguage(t *testing.T) {
	t.Parallel()
	h := groupIn(t, "fo")
	h.Contains(sayIn(h, "fo", "ann", "/balance"), "chips")
	h.Send("ann", ":0:deal 1,000", func(r *chat.Request) { r.Event, r.Locale = chat.Pressed, "fo" })
	h.WantHeld(1000)
}

func TestACommandMeansTheSameInAnyLanguagesWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ group, typed, plain string }{
		{"en", "/cuota racha 30 5", "/odds streak 30 5"},
		{"en", "/help repartí", "/help deal"},
		{"fo", "/odds kelly edge=0,5% fondo=20.000", "/odds kelly edge=0.5% bankroll=20000"},
		{"fo", "/hint 16 vs 10 barajas=2", "/hint 16 vs 10 decks=2"},
		{"fo", "/hint 16 vs 10 shoe=4,4,4,4,4,4,4,4,4,100", "/hint 16 vs 10 shoe=4 4 4 4 4 4 4 4 4 100"},
		{"fo", "/odds system ladder:1,300", "/odds system ladder:1-300"},
	} {
		got, want := sayIn(groupIn(t, c.group), c.group, "ann", c.typed), sayIn(groupIn(t, c.group), c.group, "ann", c.plain)
		if got.Text != want.Text || got.Kind.Failed() {
			t.Errorf("%s was answered %q, want %q", c.typed, got.Text, want.Text)
		}
	}
}

func TestAUsersTextKeepsItsAccentsAndFigures(t *testing.T) {
	t.Parallel()
	h := groupIn(t, "fo")
	h.Contains(sayIn(h, "fo", "ann", "/fair sal=Añejo 1.000"), "salt Añejo 1.000")
}

func TestAnAdminIsKnownInAnyLanguage(t *testing.T) {
	t.Parallel()
	h := groupIn(t, "fo")
	if reply := sayIn(h, "fo", "admin", "/ajusta overhear=off"); reply.Kind.Failed() {
		t.Error(reply.Text)
	}
}

func BenchmarkDroppingTalk(b *testing.B) {
	commands := modules.Get().Commands
	for b.Loop() {
		commands.Match(&chat.Request{Text: "see you all at 8 tonight"})
	}
}
