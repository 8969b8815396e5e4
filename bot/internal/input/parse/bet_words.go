package parse

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/bot/internal/text"
)

// newBetSpelling joins names of several words, and cuts out unspaced spots and verbs.
func newBetSpelling(lexicon *text.Lexicon) *strings.Replacer {
	pairs := []string{"、", " ", ";", " ", "。", " ", ":", " "}
	for _, topic := range []text.Topic{"amount", spotTopic, "verb"} {
		names := lexicon.Vocabulary(topic)
		for _, name := range names.All() {
			if strings.Contains(name, " ") {
				pairs = append(pairs, name, names.Meaning(name))
			} else if text.Unspaced(name) {
				pairs = append(pairs, name, " "+name+" ")
			}
		}
	}
	return strings.NewReplacer(pairs...)
}

// betWords returns each spot and each amount as one word.
func (r *Reader) betWords(spots Spots, words Word) []Word {
	var split []Word
	typed := Unpunctuated(strings.TrimRightFunc(words.Text, func(c rune) bool { return unicode.Is(unicode.So, c) }))
	for word := range strings.FieldsSeq(r.betSpelling().Replace(typed)) {
		if word = strings.Trim(word, ","); word == "" || r.IsBetVerb(word) {
			continue
		}
		for _, part := range r.unjoin(spots, word) {
			split = append(split, NewWord(part))
		}
	}
	return r.glueFigures(split)
}

// IsBetVerb reports whether a word is one such as "bet", which may lead a spot and adds nothing to it.
func (r *Reader) IsBetVerb(word string) bool { return r.Vocabulary("verb").Meaning(word) != "" }

var spotThenFigure = regexp.MustCompile(`^(\p{Ll}+)([-+]?\p{Sc}?\d.*)$`)

// unjoin splits a spot from a figure that it touches, as in "p50" or "50p".
func (r *Reader) unjoin(spots Spots, word string) []string {
	if parts := spotThenFigure.FindStringSubmatch(word); parts != nil && r.isSpot(spots, parts[1]) {
		return append(parts[1:2], r.unjoin(spots, parts[2])...)
	}
	for at := range word {
		afterFigure := at > 0 && strings.ContainsAny(word[at-1:at], "0123456789k%")
		if !afterFigure {
			continue
		}
		// The spot may have the next figure joined to it in turn, as in "z100x50".
		if rest := r.unjoinLeading(spots, word[at:]); rest != nil {
			return append([]string{word[:at]}, rest...)
		}
	}
	return []string{word}
}

// unjoinLeading is unjoin for a word that starts with a spot. It returns nil for any other word.
func (r *Reader) unjoinLeading(spots Spots, word string) []string {
	name := word[:len(word)-len(strings.TrimLeftFunc(word, unicode.IsLower))]
	if !r.isSpot(spots, name) || name != word && !spotThenFigure.MatchString(word) {
		return nil
	}
	return r.unjoin(spots, word)
}

// runOn returns the name of a spot that ends in a figure and has more figures joined to it, or "". It is then
// unclear where the name stops, and "lucky666" is more likely a cheer than a bet.
func (r *Reader) runOn(spots Spots, words Word, split []Word) string {
	for at, word := range split[:len(split)-1] {
		next, _ := utf8.DecodeRuneInString(split[at+1].Text)
		last, _ := utf8.DecodeLastRuneInString(word.Text)
		// A spelled figure and a written one can be told apart.
		joined := strings.Contains(words.Text, word.Text+string(next)) && unicode.IsDigit(last) == unicode.IsDigit(next)
		if joined && r.isSpot(spots, word.Text) && r.IsFigure(NewWord(string(last))) && r.IsFigure(split[at+1]) {
			return word.Text
		}
	}
	return ""
}
