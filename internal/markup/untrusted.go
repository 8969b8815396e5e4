package markup

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Computer starts a computer player's name. It is taken out of people's, so that nobody can pass for one.
const Computer = '🤖'

// joiner is invisible, and ends whatever a platform would have made a link, a mention or a command of.
const joiner = "\u2060"

// Clean makes a user's text safe to embed: one line of valid UTF-8, with no control characters and
// nothing that reverses the text after it.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		case unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		default:
			return r
		}
	}, text)
}

// Visible reports whether text shows anything. Unicode counts fillers and the blank braille pattern as letters and
// symbols, so they are ruled out first.
func Visible(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		blank := r == '\u2800' || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
		return !blank && unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S)
	})
}

// Isolate keeps right-to-left text from reversing what stands beside it. Other text is left as it is.
func Isolate(text string) string {
	rightToLeft := strings.ContainsFunc(text, func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		class := properties.Class()
		return class == bidi.R || class == bidi.AL || class == bidi.AN
	})
	if !rightToLeft {
		return text
	}
	return "\u2068" + text + "\u2069"
}

var commandOrTag = regexp.MustCompile(`(^|\s)([/#$])(\pL)`)

// Name makes a person's name fit to stand in a line of text.
func Name(name string) string {
	if !Visible(name) {
		return "?"
	}
	// A tap on a name such as "/deal" would otherwise send that command.
	return Isolate(commandOrTag.ReplaceAllString(name, "$1$2"+joiner+"$3"))
}

// linkLike matches the mark in the middle of an address or a mention, and what must follow it.
var linkLike = regexp.MustCompile(`(\.)(\pL|\d+\.\d)|(:)(//)|(@)(\w)`)

// Unlink keeps a platform from finding links and mentions in text. The bot writes none of its own.
func Unlink(text string) string { return linkLike.ReplaceAllString(text, "$1$3$5"+joiner+"$2$4$6") }

// ReplaceName puts other words in a finished text wherever it has a person's name or pings them. A name that is only
// part of a word, a figure or a card is left, and so is one with no letter, which could be an amount.
func ReplaceName(text, id, name, other string) string {
	text = strings.ReplaceAll(text, Ping(id, Name(name)), other)
	if !strings.ContainsFunc(name, unicode.IsLetter) {
		return text
	}
	standsAlone := regexp.MustCompile(`(^|[^\pL\d])` + regexp.QuoteMeta(Name(name)) + `($|[^\pL\d♠♥♣♦])`)
	return standsAlone.ReplaceAllString(text, "${1}"+other+"${2}")
}
