package text

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Letters returns each letter that the language's own messages have.
func (l *Language) Letters() []rune {
	found := map[rune]bool{}
	for _, message := range l.messages() {
		for _, p := range message {
			for _, r := range p.words + strings.Join(p.forms, "") {
				// Some emoji count as letters, but belong to no script.
				if unicode.IsLetter(r) && !unicode.Is(unicode.Common, r) {
					found[r] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}
