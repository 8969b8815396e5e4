// Package parse reads what users type. Its errors are text.Problems that name the cause.
package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// MaxLength is the most characters in a command.
const MaxLength = 1000

// Word is a word as typed, and in the form to match it by.
type Word struct{ Raw, Text string }

// NewWord folds letter case, full-width characters and emoji presentation.
func NewWord(raw string) Word {
	return Word{raw, strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Variation_Selector, unicode.Cf):
			return -1
		case r == '−':
			return '-'
		default:
			return unicode.ToLower(r)
		}
	}, norm.NFKC.String(raw))}
}

// Quoted returns the word for use in a message.
func (w Word) Quoted() string { return text.Quote(w.Raw) }

// Arg is a bare word, or with a Key the value of key=value.
type Arg struct {
	Key string
	Word
	// Typed is the whole argument, less any quotes, in the case that it was typed.
	Typed string
}

// Args are the arguments that a command has not yet taken.
type Args []Arg

func isEquals(r rune) bool { return r == '=' || r == '＝' }
func isQuote(r rune) bool  { return strings.ContainsRune(`"“”＂`, r) }

// Split cuts a line at spaces outside double quotes. Spaces around an equals sign do not count.
func Split(line string) Args {
	var args Args
	for rest := strings.TrimSpace(markup.Clean(line)); rest != ""; {
		var arg Arg
		var word string
		word, rest = cutWord(rest, func(r rune) bool { return unicode.IsSpace(r) || isEquals(r) })
		if value := strings.TrimLeftFunc(rest, isEquals); value != rest {
			arg.Key, arg.Typed = NewWord(word).Text, word+"="
			word, rest = cutWord(strings.TrimSpace(value), unicode.IsSpace)
		}
		arg.Word, arg.Typed = NewWord(word), arg.Typed+word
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

func (a *Args) take(matches func(Arg) bool) (Word, bool) {
	at := slices.IndexFunc(*a, matches)
	if at < 0 {
		return Word{}, false
	}
	word := (*a)[at].Word
	*a = slices.Delete(*a, at, at+1)
	return word, true
}

// Next takes the first bare word.
func (a *Args) Next() (Word, bool) { return a.take(func(arg Arg) bool { return arg.Key == "" }) }

// Rest takes all the bare words.
func (a *Args) Rest() []Word {
	var words []Word
	for word, ok := a.Next(); ok; word, ok = a.Next() {
		words = append(words, word)
	}
	return words
}

// Flag takes the first bare word that is one of the names.
func (a *Args) Flag(names ...string) bool {
	_, ok := a.take(func(arg Arg) bool { return arg.Key == "" && slices.Contains(names, arg.Text) })
	return ok
}

// Option takes the value of key=value.
func (a *Args) Option(key string) (Word, bool) {
	return a.take(func(arg Arg) bool { return arg.Key == key })
}

// OptionOrNext takes key=value, or failing that the first bare word.
func (a *Args) OptionOrNext(key string) (Word, bool) {
	if word, ok := a.Option(key); ok {
		return word, true
	}
	return a.Next()
}

// Pick takes the first bare word that is a key of the vocabulary, and returns its meaning.
func Pick[T any](args *Args, vocabulary map[string]T) (T, bool) {
	word, ok := args.take(func(arg Arg) bool {
		_, known := vocabulary[arg.Text]
		return known && arg.Key == ""
	})
	return vocabulary[word.Text], ok
}

// Check refuses an option that is given twice.
func (a Args) Check() error {
	for at, arg := range a {
		if arg.Key != "" && slices.ContainsFunc(a[:at], func(earlier Arg) bool { return earlier.Key == arg.Key }) {
			return text.Refuse("args.twice", text.Quote(arg.Key))
		}
	}
	return nil
}

// Done refuses whatever has not been taken.
func (a Args) Done() error {
	switch {
	case len(a) == 0:
		return nil
	case a[0].Key != "":
		return text.Refuse("args.option", text.Quote(a[0].Key))
	default:
		return text.Refuse("args.word", a[0].Quoted())
	}
}

// Join puts words back together.
func Join(words []Word) Word {
	raws := make([]string, len(words))
	for i, word := range words {
		raws[i] = word.Raw
	}
	return NewWord(strings.Join(raws, " "))
}
