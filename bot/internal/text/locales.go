package text

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// locales are those that the languages claim. The language at each place in owners claims the tag at that place.
type locales struct {
	tags    []language.Tag
	owners  []*Language
	matcher language.Matcher
}

func newLocales(languages []*Language) (all locales) {
	for _, l := range languages {
		for _, name := range slices.Concat([]string{l.Tag}, l.Locales) {
			all.tags = append(all.tags, language.Make(name))
			all.owners = append(all.owners, l)
		}
	}
	all.matcher = language.NewMatcher(all.tags)
	return all
}

// match returns the language of a locale, or nil.
func (all locales) match(locale string) *Language {
	// A system's locale may end in an encoding or a variant, as "es_ES.UTF-8@euro" does.
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end]
	}
	wanted := language.Make(locale)
	_, at, confidence := all.matcher.Match(wanted)
	// The matcher also offers a language that many of a locale's people can read, which they may not care to be given.
	asked, _, _ := wanted.Raw()
	offered, _, _ := all.tags[at].Raw()
	if confidence == language.No || asked != offered {
		return nil
	}
	return all.owners[at]
}
