package parse

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	// spacedGroups is one number with spaces between its thousands, or several numbers.
	spacedGroups = regexp.MustCompile(`^\+?[1-9]\d{0,2}( \d{3})+$`)
	// clearGroups can only be one number: it starts with a single digit, or has a group that no number starts like.
	clearGroups = regexp.MustCompile(`^\+?\d | 0`)
	// markedGroups has the separators of Switzerland and of programs.
	markedGroups = regexp.MustCompile(`^\+?[1-9]\d{0,2}(['_]\d{3})+$`)
	// looseSuffix is a figure and a word that may belong to it. A lone letter may be a card, as in "10 k".
	looseSuffix = regexp.MustCompile(`^([\d.,+]+) ([^a-z\d ]+|\p{Ll}{2,})$`)
	// currencyLetters are those of "R$" or "US$".
	currencyLetters = regexp.MustCompile(`^[a-z]{1,2}(\$)`)
	// trailingDigit matches "1k5", which is 1.5k.
	trailingDigit = regexp.MustCompile(`^(\+?\d+)(\p{Ll})(\d)$`)
)

// Figures rewrites a number in plain figures, however it was spelled or spaced, and without any currency.
// A word that is no number does not become one.
func (r *Reader) Figures(word Word) Word {
	word.Text = Unpunctuated(word.Text)
	if isPlain(word.Text) {
		return word
	}
	word, _ = r.CutMark(word, "chips")
	if figure, isShare := r.CutMark(word, "percent"); isShare {
		word.Text = figure.Text + "%"
	}
	typed, adds := strings.CutPrefix(word.Text, "+")
	typed = currencyLetters.ReplaceAllString(typed, "$1")
	typed = strings.TrimFunc(typed, func(c rune) bool { return unicode.Is(unicode.Sc, c) || c == ' ' })
	if markedGroups.MatchString(typed) || spacedGroups.MatchString(typed) && clearGroups.MatchString(typed) {
		typed = strings.NewReplacer(" ", "", "'", "", "_", "").Replace(typed)
	}
	typed = looseSuffix.ReplaceAllString(r.withNumberWord(typed), "$1$2")
	typed = r.customs().plainly(typed)
	typed = trailingDigit.ReplaceAllString(typed, "$1.$3$2")
	if number, spelled := r.spelledNumber(typed); spelled {
		typed = strconv.FormatInt(number, 10)
	}
	word.Text = typed
	if adds {
		word.Text = "+" + typed
	}
	return word
}

// withNumberWord puts its figure in place of a first word that names a round number.
func (r *Reader) withNumberWord(typed string) string {
	first, _, _ := strings.Cut(typed, " ")
	if figure := r.Vocabulary("number").Meaning(first); figure != "" {
		return figure + strings.TrimPrefix(typed, first)
	}
	return typed
}

// isPlain reports whether a word is only figures, with no leading zero. Most amounts are, and need no pattern.
func isPlain(typed string) bool {
	return typed != "" && typed[0] != '0' && strings.Trim(typed, "0123456789") == ""
}

// IsFigure reports whether words were meant as one number, even one that would be refused.
func (r *Reader) IsFigure(words Word) bool {
	plain := r.Figures(words)
	_, ok := r.decimal(plain)
	return ok || r.checkGrouping(plain) != nil
}

// glueFigures makes one word of each number that was typed as several, such as "1 000" or "25 %".
func (r *Reader) glueFigures(words []Word) []Word {
	var glued []Word
	for _, word := range words {
		if last := len(glued) - 1; last >= 0 && r.Continues(glued[last], word) {
			glued[last] = Join([]Word{glued[last], word})
		} else {
			glued = append(glued, word)
		}
	}
	return glued
}

// Continues reports whether a word is more of the number before it.
func (r *Reader) Continues(number, next Word) bool { return r.IsFigure(Join([]Word{number, next})) }

// IsMoney reports whether words have a currency's sign in them, or end in a word for chips.
func (r *Reader) IsMoney(words Word) bool {
	_, named := r.CutMark(words, "chips")
	return named || strings.ContainsFunc(words.Text, func(c rune) bool { return unicode.Is(unicode.Sc, c) })
}

// ContinuesRange reports whether a word is more of a value such as "1 to 12" or "6 - 5".
func (r *Reader) ContinuesRange(value, next Word) bool {
	words := strings.Fields(value.Text)
	return r.Means(timeTopic, next, "to") || len(words) > 1 && r.Means(timeTopic, NewWord(words[len(words)-1]), "to")
}
