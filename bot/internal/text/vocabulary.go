package text

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Topic names a table of words in input.toml, such as "spot" or "amount".
type Topic string

// Vocabulary is a Lexicon's words on one topic, with and without their accents. The zero Vocabulary has none.
type Vocabulary struct {
	senses map[string][]string
	// accented has the senses of the words that have accents, by their bare spelling.
	accented map[string][]string
	words    map[string][]string
	all      []string
}

func (v Vocabulary) add(topic Topic, word string, senses []string) {
	if v.senses[word] != nil {
		return
	}
	v.senses[word] = senses
	if isUnclear(topic, senses) {
		return
	}
	for _, meaning := range senses {
		v.words[meaning] = append(v.words[meaning], word)
	}
}

// isUnclear reports whether a word with these senses must not be acted on.
func isUnclear(topic Topic, senses []string) bool { return len(senses) > 1 && topic != FillerTopic }

func longestFirst(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }

// Senses returns all that a word may stand for.
func (v Vocabulary) Senses(word string) []string {
	if senses := v.senses[word]; senses != nil || len(v.accented) == 0 {
		return senses
	}
	return v.accented[Unaccented(word)]
}

// Meaning returns what a word stands for, or "" if that is nothing or is disputed.
func (v Vocabulary) Meaning(word string) string {
	if senses := v.Senses(word); len(senses) == 1 {
		return senses[0]
	}
	return ""
}

// Words returns the words for a meaning.
func (v Vocabulary) Words(meaning string) []string { return v.words[meaning] }

// Meanings returns everything that has a word, in order.
func (v Vocabulary) Meanings() []string { return slices.Sorted(maps.Keys(v.words)) }

// All returns every word, longest first, which is the order in which to look for them inside other text.
func (v Vocabulary) All() []string { return v.all }

// Mentioned returns the meaning of the longest word that stands anywhere in a text, or "".
func (v Vocabulary) Mentioned(typed string) string {
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' }
	spaced := " " + strings.Join(strings.FieldsFunc(typed, isBreak), " ") + " "
	for _, word := range v.all {
		if strings.Contains(spaced, " "+word+" ") || Unspaced(word) && strings.Contains(typed, word) {
			return v.Meaning(word)
		}
	}
	return ""
}

// Unspaced reports whether a word is in a script that is written without spaces, and so may touch its neighbours.
func Unspaced(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
	})
}

// Separate puts spaces around the vocabulary's unspaced words, wherever they stand in a text.
func (v Vocabulary) Separate(typed string) string {
	var pairs []string
	for _, word := range v.all {
		if Unspaced(word) && strings.Contains(typed, word) {
			pairs = append(pairs, word, " "+word+" ")
		}
	}
	if pairs == nil {
		return typed
	}
	return strings.NewReplacer(pairs...).Replace(typed)
}
