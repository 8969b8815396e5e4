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

// Vocabulary is the words of every language on one topic. The zero Vocabulary has none.
type Vocabulary struct {
	meanings map[string]string
	words    map[string][]string
	all      []string
}

func gatherVocabularies(languages []*Language) map[Topic]Vocabulary {
	gathered := map[Topic]Vocabulary{}
	for _, l := range languages {
		for topic, meanings := range l.words {
			v, started := gathered[topic]
			if !started {
				v = Vocabulary{meanings: map[string]string{}, words: map[string][]string{}}
			}
			for meaning, words := range meanings {
				v.add(meaning, words)
			}
			gathered[topic] = v
		}
	}
	for topic, v := range gathered {
		v.all = slices.SortedFunc(maps.Keys(v.meanings), longestFirst)
		gathered[topic] = v
	}
	return gathered
}

func (v Vocabulary) add(meaning string, words []string) {
	for _, word := range words {
		v.meanings[word] = meaning
		if !slices.Contains(v.words[meaning], word) {
			v.words[meaning] = append(v.words[meaning], word)
		}
	}
}

func longestFirst(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }

// Meaning returns what a word stands for, or "".
func (v Vocabulary) Meaning(word string) string { return v.meanings[word] }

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
			return v.meanings[word]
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
