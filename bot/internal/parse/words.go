// Package parse reads what users type, in any language. Its errors are text.Problems that name the cause.
package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"croupier/internal/markup"
)

// MaxLength is the most characters in a command.
const MaxLength = 1000

// Word is a word as typed, and in the form to match it by.
type Word struct{ Raw, Text string }

// NewWord folds letter case, full-width characters, emoji presentation and the digits of every script.
func NewWord(raw string) Word {
	return Word{raw, strings.Map(func(r rune) rune {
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
	}, norm.NFKC.String(raw))}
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

// Arg is a bare word, or with a Key the value of key=value.
type Arg struct {
	Key string
	Word
	// Typed is the whole argument, less any quotes, in the case that it was typed.
	Typed string
}

func isEquals(r rune) bool { return r == '=' || r == '＝' }
func isQuote(r rune) bool  { return strings.ContainsRune(`"“”＂`, r) }

// Split cuts a line at spaces outside double quotes. Spaces around an equals sign do not count.
func Split(line string) []Arg {
	var args []Arg
	for rest := strings.TrimSpace(markup.Clean(line)); rest != ""; {
		var arg Arg
		var word string
		word, rest = cutWord(rest, func(r rune) bool { return unicode.IsSpace(r) || isEquals(r) })
		if value := strings.TrimLeftFunc(rest, isEquals); value != rest {
			arg.Key = NewWord(word).Text
			arg.Typed = word + "="
			word, rest = cutWord(strings.TrimSpace(value), unicode.IsSpace)
		}
		arg.Word = NewWord(word)
		arg.Typed += word
		if arg.Key != "" || arg.Text != "" {
			args = append(args, arg)
		}
	}
	return args
}

func cutWord(line string, ends func(rune) bool) (word, rest string) {
	if first, size := utf8.DecodeRuneInString(line); isQuote(first) {
		line, ends = line[size:], isQuote
	}
	end := strings.IndexFunc(line, ends)
	if end < 0 {
		return line, ""
	}
	word, rest = line[:end], line[end:]
	if closing, size := utf8.DecodeRuneInString(rest); isQuote(closing) {
		rest = rest[size:]
	}
	return word, strings.TrimSpace(rest)
}

// Bare returns the words that are not the values of key=value.
func Bare(args []Arg) []Word {
	var words []Word
	for _, arg := range args {
		if arg.Key == "" {
			words = append(words, arg.Word)
		}
	}
	return words
}

// Join puts words back together.
func Join(words []Word) Word {
	raws := make([]string, len(words))
	for i, word := range words {
		raws[i] = word.Raw
	}
	return NewWord(strings.Join(raws, " "))
}
