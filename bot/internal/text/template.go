package text

import (
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// missing is what text/template writes for a placeholder that has no argument.
const missing = "<no value>"

// placeholders is go-i18n's parser for messages. They have no actions but {{.name}}, and so need none of the
// reflection that makes text/template slow.
type placeholders struct{}

func (placeholders) Cacheable() bool { return true }

func (placeholders) Parse(message, _, _ string) (template.ParsedTemplate, error) {
	var parsed pieces
	for message != "" {
		var p piece
		p.words, message, _ = strings.Cut(message, "{{.")
		p.placeholder, message, _ = strings.Cut(message, "}}")
		parsed = append(parsed, p)
	}
	return parsed, nil
}

// piece is some fixed words, and the name of any placeholder after them.
type piece struct{ words, placeholder string }

type pieces []piece

// Execute fills the placeholders from a filling, which go-i18n passes through untyped.
func (all pieces) Execute(data any) (string, error) {
	values := data.(filling)
	parts := make([]string, 0, 16)
	for _, p := range all {
		parts = append(parts, p.words)
		if p.placeholder != "" {
			parts = append(parts, values.of(p.placeholder))
		}
	}
	return strings.Join(parts, ""), nil
}

// filling is a message's arguments, and the language of those that are messages themselves.
type filling struct {
	lang *Language
	args []Arg
}

// of returns the text for a placeholder. Of two arguments with its name, the later wins.
func (f filling) of(placeholder string) string {
	for _, arg := range slices.Backward(f.args) {
		switch {
		case arg.name != placeholder:
		case arg.key != "":
			return f.lang.Say(arg.key)
		default:
			return arg.text
		}
	}
	return missing
}
