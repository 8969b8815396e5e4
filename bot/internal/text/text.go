// Package text holds every word that the bot says, in English and Simplified Chinese.
//
// A catalog entry is a format string in which **bold** and `code` mark styles. An entry written as
// "one || other" chooses by its first argument.
package text

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"croupier/internal/markup"
)

// Lang is a language that has a catalog.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Match returns the language for a tag such as "zh-CN".
func Match(tag string) Lang {
	if strings.HasPrefix(strings.ToLower(tag), string(Chinese)) {
		return Chinese
	}
	return English
}

// Key names a catalog entry. As an argument of Say it stands for that entry's text.
type Key string

//go:embed *.toml
var files embed.FS

// Catalog returns a language's entries as they are written.
func Catalog(lang Lang) map[Key]string {
	var entries map[Key]string
	if _, err := toml.DecodeFS(files, string(lang)+".toml", &entries); err != nil {
		panic(err)
	}
	return entries
}

var (
	englishPrinter = sync.OnceValue(func() *message.Printer { return newPrinter(English) })
	chinesePrinter = sync.OnceValue(func() *message.Printer { return newPrinter(Chinese) })
)

func newPrinter(lang Lang) *message.Printer {
	tag, builder := language.Make(string(lang)), catalog.NewBuilder()
	styles := strings.NewReplacer("**", string(markup.Bold), "`", string(markup.Code))
	for key, entry := range Catalog(lang) {
		entry = styles.Replace(entry)
		compiled := catalog.String(entry)
		if one, other, counted := strings.Cut(entry, " || "); counted {
			compiled = plural.Selectf(1, "%d", "=1", one, "other", other)
		}
		if err := builder.Set(tag, string(key), compiled); err != nil {
			panic(fmt.Sprintf("text: %s %s: %v", lang, key, err))
		}
	}
	return message.NewPrinter(tag, message.Catalog(builder))
}

func (l Lang) printer() *message.Printer {
	if l == Chinese {
		return chinesePrinter()
	}
	return englishPrinter()
}

// Say formats a catalog entry.
func (l Lang) Say(key Key, args ...any) string {
	translated := make([]any, len(args))
	for i, arg := range args {
		translated[i] = arg
		if inner, isKey := arg.(Key); isKey {
			translated[i] = l.printer().Sprintf(string(inner))
		}
	}
	return l.printer().Sprintf(string(key), translated...)
}

// Problem is an error that a user can be told about, in their language.
type Problem struct {
	Key  Key
	args []any
}

// Refuse returns a Problem.
func Refuse(key Key, args ...any) error { return &Problem{key, args} }

// In returns the explanation.
func (p *Problem) In(lang Lang) string { return lang.Say(p.Key, p.args...) }

func (p *Problem) Error() string { return markup.Strip(p.In(English)) }

// Quote makes a user's word fit to repeat in a message.
func Quote(word string) string { return markup.Clip(markup.Clean(word), 40) }
