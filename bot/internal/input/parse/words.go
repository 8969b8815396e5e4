// Package parse reads what users type, in any language. Its errors are text.Problems that name the cause.
package parse

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"croupier/bot/internal/text/format"
)

// MaxLength is the most characters in a command.
const MaxLength = 1000

// Word is a word as typed, and in the form to match it by.
type Word struct{ Raw, Text string }

// NewWord folds letter case, full-width characters, emoji presentation and the digits of every script.
func NewWord(raw string) Word {
	return Word{Raw: raw, Text: strings.Map(fold, norm.NFKC.String(raw))}
}

func fold(r rune) rune {
	switch {
	case unicode.In(r, unicode.Variation_Selector, unicode.Cf):
		return -1
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case signs[r] != 0:
		return signs[r]
	default:
		return unicode.ToLower(r)
	}
}

// signs are the marks that other scripts and smart keyboards put in numbers.
var signs = map[rune]rune{'−': '-', '٫': '.', '٬': ',', '٪': '%', '’': '\''}

// digitValue relies on Unicode keeping each script's ten digits together, in order.
func digitValue(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}

// Unpunctuated drops the marks that end a sentence. A question mark stays, since a question is no order.
func Unpunctuated(typed string) string { return strings.TrimRight(typed, " !.。~,") }

// Join puts words back together.
func Join(words []Word) Word {
	return NewWord(format.Join(words, " ", func(word Word) string { return word.Raw }))
}
