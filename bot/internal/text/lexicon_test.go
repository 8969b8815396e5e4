package text_test

import (
	"testing"

	"croupier/bot/internal/text"
)

func TestALocaleFindsItsOwnLanguageAndNoNeighbours(t *testing.T) {
	catalog, err := text.NewCatalog(text.Core, files("es/input.toml", "", "pt/input.toml", `locales = ["pt-BR"]`, "ru/input.toml", ""))
	if err != nil {
		t.Fatal(err)
	}
	for want, locales := range map[string][]string{
		"en":      {"en", "en-US", "en_GB.UTF-8", "EN"},
		"es":      {"es", "es-419", "es-ES", "es_ES.UTF-8@euro", "es_MX"},
		"pt":      {"pt", "pt-BR", "pt-br", "pt-PT"},
		"ru":      {"ru", "ru_RU.KOI8-R", "ru-UA"},
		"zh":      {"zh", "zh-CN", "zh-hans", "zh_SG", "zh-Hans-HK", "zh_CN.UTF-8"},
		"zh-hant": {"zh-TW", "zh-HK", "zh-hant", "zh_MO", "zh-Hant-CN", "zh_TW.Big5"},
		"":        {"", "est", "et", "uk", "be", "kk", "gl", "ca", "rue", "C", "C.UTF-8", "POSIX", "und", "und-ES", "-", "xx"},
	} {
		for _, locale := range locales {
			got, found := catalog.Match(locale)
			if found != (want != "") || got != catalog.Language(want) {
				t.Errorf("%q is in %s (%v), want %q", locale, got.Tag, found, want)
			}
		}
	}
}

func TestWhoseWordsCount(t *testing.T) {
	catalog, err := text.NewCatalog(files(
		"en/input.toml", "[words.size]\nbig = ['big', 'mil']",
		"zh/input.toml", "everywhere = true\n[words.size]\nbig = ['大']",
		"fo/input.toml", "[words.size]\nsmall = ['mil', 'big', 'pequeñísimo', 'sí', 'всё', 'мой']\nbig = ['si']\n[words.language]\nfo = ['føroyskt']",
	))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		speaker, group string
		topic          text.Topic
		want           map[string]string
	}{
		{"en", "en", "size", map[string]string{"mil": "big", "大": "big", "si": "", "míl": ""}},
		{"en", "en", "language", map[string]string{"føroyskt": "fo"}},
		{"fo", "fo", "size", map[string]string{
			"mil": "small", "big": "big", "大": "big", "pequenisimo": "small", "pequeñisimo": "small", "sí": "small", "si": "big", "все": "small", "мои": "",
		}},
		{"fo", "zh", "size", map[string]string{"mil": "small"}},
		{"fo", "en", "size", map[string]string{"mil": "", "sí": "small"}},
		{"en", "fo", "size", map[string]string{"mil": "", "sí": "small"}},
	} {
		words := catalog.NewLexicon(catalog.Language(c.speaker), catalog.Language(c.group)).Vocabulary(c.topic)
		for word, want := range c.want {
			if got := words.Meaning(word); got != want {
				t.Errorf("%q from %s in %s means %q, want %q", word, c.speaker, c.group, got, want)
			}
		}
	}
}
