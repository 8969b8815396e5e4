package text

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"croupier/internal/markup"
)

// Language is one language that the bot speaks.
type Language struct {
	// Tag is the name of the language's folder, such as "en".
	Tag string
	// Locales are the platforms' names for the language, such as "en-GB".
	Locales []string

	// fallback has whatever this language lacks. The default language has none.
	fallback *Language
	words    map[Topic]map[string][]string
	examples map[string][]Example
	// messages are read when first needed, so that a shell command does not pay for every language.
	messages func() *i18n.Localizer
}

// Example is a way to type a command.
type Example struct {
	Line string
	// Chat marks an example that does not work from the shell.
	Chat bool
	// Shows names the argument whose problems this example answers.
	Shows string
	// Form is the example as a form's fields, where that cannot be worked out from the Line.
	Form string
}

// Say writes a message. One that no language has comes out as its key, which the tests look for.
func (l *Language) Say(key Key, args ...Arg) string {
	request := i18n.LocalizeConfig{MessageID: string(key), TemplateParser: placeholders{}, TemplateData: filling{l, args}}
	for _, arg := range args {
		if arg.count != nil {
			request.PluralCount = *arg.count
		}
	}
	// A message without the plural form that was asked for comes back in its "other" form, beside an error.
	said, _ := l.messages().Localize(&request)
	switch {
	case said != "":
		return said
	case l.fallback != nil:
		return l.fallback.Say(key, args...)
	default:
		return "⟦" + string(key) + "⟧"
	}
}

// List joins items with the language's comma.
func (l *Language) List(items []string) string { return strings.Join(items, l.Say("table.comma")) }

// Words returns this language's own words for a meaning.
func (l *Language) Words(topic Topic, meaning string) []string { return l.words[topic][meaning] }

// Examples returns the examples of a command, whose path is as in "odds.streak".
func (l *Language) Examples(path string) []Example {
	if len(l.examples[path]) == 0 && l.fallback != nil {
		return l.fallback.Examples(path)
	}
	return l.examples[path]
}

// inputFile is the content of an input.toml.
type inputFile struct {
	Locales  []string
	Words    map[Topic]map[string][]string
	Examples map[string][]Example
}

func readLanguage(tag string, sources []fs.FS) (*Language, error) {
	l := &Language{Tag: tag, words: map[Topic]map[string][]string{}, examples: map[string][]Example{}}
	files, err := readEach(sources, tag+"/input.toml")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		var input inputFile
		err := toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&input)
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			return nil, fmt.Errorf("%s/input.toml: %s means nothing", tag, strings.Join(unknown.Errors[0].Key(), "."))
		}
		if err != nil {
			return nil, fmt.Errorf("%s/input.toml: %w", tag, err)
		}
		l.add(input)
	}
	l.messages = sync.OnceValue(func() *i18n.Localizer {
		localizer, err := newLocalizer(tag, sources)
		if err != nil {
			// The files are built into the program, and its tests read them all.
			panic(err)
		}
		return localizer
	})
	return l, nil
}

func (l *Language) add(input inputFile) {
	l.Locales = append(l.Locales, input.Locales...)
	for topic, meanings := range input.Words {
		if l.words[topic] == nil {
			l.words[topic] = map[string][]string{}
		}
		for meaning, words := range meanings {
			l.words[topic][meaning] = append(l.words[topic][meaning], words...)
		}
	}
	for path, examples := range input.Examples {
		l.examples[path] = append(l.examples[path], examples...)
	}
}

// ReadMessages returns a language's messages as they are written.
func ReadMessages(tag string, sources ...fs.FS) ([]*i18n.Message, error) {
	path := tag + "/messages.toml"
	files, err := readEach(sources, path)
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, file := range files {
		parsed, err := i18n.ParseMessageFileBytes(file, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		messages = append(messages, parsed.Messages...)
	}
	return messages, nil
}

// Styles are turned into markup before any placeholder is filled, so a user's asterisks stay asterisks.
var styles = strings.NewReplacer("**", string(markup.Bold), "`", string(markup.Code))

func newLocalizer(tag string, sources []fs.FS) (*i18n.Localizer, error) {
	messages, err := ReadMessages(tag, sources...)
	if err != nil {
		return nil, err
	}
	for _, m := range messages {
		for _, form := range []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other} {
			*form = styles.Replace(*form)
		}
	}
	bundle := i18n.NewBundle(language.Make(tag))
	err = bundle.AddMessages(language.Make(tag), messages...)
	return i18n.NewLocalizer(bundle, tag), err
}
