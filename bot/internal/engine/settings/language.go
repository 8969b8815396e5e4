package settings

import (
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// AutoLanguage is typed in place of a language's tag, to take a choice back.
const AutoLanguage = "auto"

// LanguageChoice declares an argument that is a language's tag or AutoLanguage, which has the given label.
// Each language is labelled with its own name.
func LanguageChoice(tag *string, languages []*text.Language, auto text.Key) arg.Spec {
	tags := format.Each(languages, func(l *text.Language) string { return l.Tag })
	spec := arg.OneOf("language", tag, "language", append(tags, AutoLanguage)...)
	for at, lang := range languages {
		spec.Choices[at].Label, spec.Choices[at].In = "language.name", lang
	}
	spec.Choices[len(languages)].Label = auto
	return spec
}

// languageSetting leaves the language as it is for AutoLanguage. Whether it was chosen is kept by the community.
func (s *Settings) languageSetting(catalog *text.Catalog) arg.Spec {
	tag := s.Language
	return LanguageChoice(&tag, catalog.Languages, "language.auto-group").Then(func() {
		if tag != AutoLanguage {
			s.Language = tag
		}
	})
}
