package text

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// spellings holds the meanings of one language's words on a topic.
type spellings struct {
	// exact has the words as they are listed, and bare has those with accents once more without them.
	exact, bare map[string][]string
}

func (l *Language) indexSpellings(topic Topic) spellings {
	s := spellings{exact: map[string][]string{}, bare: map[string][]string{}}
	for _, meaning := range l.Meanings(topic) {
		for _, word := range l.Words(topic, meaning) {
			s.exact[word] = append(s.exact[word], meaning)
			if bare := Unaccented(word); bare != word {
				s.bare[bare] = append(s.bare[bare], meaning)
			}
		}
	}
	return s
}

// Meanings returns everything on a topic that this language has a word for, in order.
func (l *Language) Meanings(topic Topic) []string { return slices.Sorted(maps.Keys(l.words[topic])) }

// senses returns what a word means in this language. It may lack some or all of its accents.
func (l *Language) senses(topic Topic, word string) []string {
	index := l.spellings[topic]
	if index == nil {
		return nil
	}
	s := index()
	if exact := s.exact[word]; exact != nil || len(s.bare) == 0 {
		return exact
	}
	return s.bare[Unaccented(word)]
}

// Unaccented returns a word in lower case as it is typed in a hurry. The marks of most other scripts than Latin and
// Greek make different letters, as that of й does, so they stay.
func Unaccented(word string) string {
	if !strings.ContainsFunc(word, mayHaveAccent) {
		return word
	}
	return strings.Map(func(r rune) rune {
		if !mayHaveAccent(r) {
			return r
		}
		return []rune(norm.NFD.String(string(r)))[0]
	}, word)
}

func mayHaveAccent(r rune) bool {
	return r > unicode.MaxASCII && (r == 'ё' || unicode.In(r, unicode.Latin, unicode.Greek))
}
