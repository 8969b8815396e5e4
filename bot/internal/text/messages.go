package text

import (
	"io/fs"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"croupier/internal/markup"
)

// messages are those of one language.
type messages struct {
	// single has the messages with one form, which are nearly all, and need only to be filled in.
	single map[Key]pieces
	// plural chooses among the forms of the rest.
	plural *i18n.Localizer
}

// styles turns a message's marks into markup. That is done before any placeholder is filled, so a user's asterisks
// stay asterisks.
var styles = strings.NewReplacer("**", string(markup.Bold), "`", string(markup.Code))

func loadMessages(tag string, sources []fs.FS) (*messages, error) {
	written, err := ReadMessages(tag, sources...)
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(language.Make(tag))
	loaded := &messages{single: make(map[Key]pieces, len(written)), plural: i18n.NewLocalizer(bundle, tag)}
	var plural []*i18n.Message
	for _, m := range written {
		for _, form := range []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other} {
			*form = styles.Replace(*form)
		}
		if m.Zero+m.One+m.Two+m.Few+m.Many == "" {
			loaded.single[Key(m.ID)] = parsePieces(m.Other)
		} else {
			plural = append(plural, m)
		}
	}
	return loaded, bundle.AddMessages(language.Make(tag), plural...)
}

// say returns "" if there is no such message.
func (m *messages) say(lang *Language, key Key, args []Arg) string {
	if message, found := m.single[key]; found {
		return message.fill(lang, args)
	}
	// With a copy, the arguments of every other message can stay on the stack.
	kept := filling{lang: lang, args: append([]Arg(nil), args...)}
	request := i18n.LocalizeConfig{MessageID: string(key), TemplateParser: placeholders{}, TemplateData: kept}
	for _, arg := range kept.args {
		if arg.count != nil {
			request.PluralCount = *arg.count
		}
	}
	// A message without the plural form that was asked for comes back in its "other" form, beside an error.
	said, _ := m.plural.Localize(&request)
	return said
}
