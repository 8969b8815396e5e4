package text

import (
	"regexp"
	"slices"
	"strings"
)

// A phrase is a message or a figure that is not yet in any language. It lies inside a string, so it is joined to other
// text, given as an argument and stored just as words are. Its marks are control characters, which markup.Clean takes
// out of whatever a user supplies, and which JSON need not escape. They are part of the stored format.
//
// With the marks written as brackets and signs, a message is "[key,name=text,name#figure]" and a figure "[#figure]".
// An argument's text may have phrases in it.
const (
	phraseStart = "\u0098"
	phraseEnd   = "\u009c"
	argMark     = "\u0091"
	textMark    = "\u0092"
	figureMark  = "\u0093"

	marks    = phraseStart + phraseEnd + argMark + textMark + figureMark
	markSize = len(phraseStart)
)

// unsayable stands for a stored phrase whose message has since been dropped, or has gained a placeholder. It is not
// empty, since it may be a button's whole label.
const unsayable = "…"

// Neutral returns the language that writes phrases, for text whose readers are not yet known. Such text must not be
// measured, cut or searched until Render has put it into words.
func (c *Catalog) Neutral() *Language {
	return &Language{neutral: true, fallback: c.Default(), separators: func() Separators { return plainSeparators }}
}

// phrase is Say for the neutral language. A mistaken call is put into words at once, where the tests will see it.
func (l *Language) phrase(key Key, args []Arg) string {
	if !l.canSay(key, args) {
		return l.fallback.Say(key, args...)
	}
	parts := append(make([]string, 0, 24), phraseStart, string(key))
	for _, arg := range args {
		if arg.figure {
			parts = append(parts, argMark, arg.name, figureMark, arg.text)
		} else {
			parts = append(parts, argMark, arg.name, textMark, arg.in(l))
		}
	}
	return strings.Join(append(parts, phraseEnd), "")
}

// figurePhrase is Figure for the neutral language. A figure with no separator is alike in all languages.
func figurePhrase(plain string) string {
	if !strings.ContainsAny(plain, plainSeparators.Thousands+plainSeparators.Decimal) {
		return plain
	}
	return phraseStart + figureMark + plain + phraseEnd
}

// canSay reports whether there is a message, and an argument for each of its placeholders.
func (l *Language) canSay(key Key, args []Arg) bool {
	if l.fallback != nil {
		return l.fallback.canSay(key, args)
	}
	message, has := l.messages()[key]
	return has && !slices.ContainsFunc(message, func(p piece) bool {
		return p.placeholder != "" && !slices.ContainsFunc(args, func(arg Arg) bool { return arg.name == p.placeholder })
	})
}

// Render puts a text's phrases into words, and leaves the rest as it is.
func (l *Language) Render(said string) string {
	if l.neutral || !strings.Contains(said, phraseStart) {
		return said
	}
	reader := phraseReader{lang: l, rest: said}
	parts := []string{reader.readText()}
	// Only damage leaves a mark outside any phrase.
	for reader.rest != "" {
		reader.rest = reader.rest[markSize:]
		parts = append(parts, reader.readText())
	}
	return strings.Join(parts, "")
}

// phraseReader puts a text into words as it goes through it.
type phraseReader struct {
	lang *Language
	rest string
}

// readText reads up to the first mark that belongs to none of the text's own phrases.
func (r *phraseReader) readText() string {
	parts := append(make([]string, 0, 8), r.readPlain())
	for r.skip(phraseStart) {
		parts = append(parts, r.readPhrase(), r.readPlain())
	}
	return strings.Join(parts, "")
}

// readPhrase reads what follows a phrase's start.
func (r *phraseReader) readPhrase() string {
	defer r.skip(phraseEnd)
	if r.skip(figureMark) {
		return Arg{text: r.readPlain(), figure: true}.in(r.lang)
	}
	key, args := Key(r.readPlain()), make([]Arg, 0, 4)
	for r.skip(argMark) {
		arg := Arg{name: r.readPlain(), figure: r.skip(figureMark)}
		r.skip(textMark)
		arg.text = r.readText()
		args = append(args, arg)
	}
	if !r.lang.canSay(key, args) {
		return unsayable
	}
	return r.lang.Say(key, args...)
}

// readPlain reads up to the next mark.
func (r *phraseReader) readPlain() (plain string) {
	end := strings.IndexFunc(r.rest, isMark)
	if end < 0 {
		end = len(r.rest)
	}
	plain, r.rest = r.rest[:end], r.rest[end:]
	return plain
}

// isMark spares most letters the search.
func isMark(letter rune) bool {
	return letter >= '\u0080' && letter <= '\u009f' && strings.ContainsRune(marks, letter)
}

func (r *phraseReader) skip(mark string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, mark)
	return found
}

// verbatim matches a stretch of text that Render copies, with any mark that leads up to it.
var verbatim = regexp.MustCompile("(^|[" + textMark + phraseEnd + "])[^" + marks + "]+")

// EditVerbatim changes the parts of a text that are the same in every language, such as people's names. The keys and
// figures of its phrases are left alone.
func EditVerbatim(said string, edit func(string) string) string {
	return verbatim.ReplaceAllStringFunc(said, func(match string) string {
		stretch := strings.TrimLeft(match, marks)
		return strings.TrimSuffix(match, stretch) + edit(stretch)
	})
}
