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
	return parsePieces(message), nil
}

func parsePieces(message string) (parsed pieces) {
	for message != "" {
		var p piece
		p.words, message, _ = strings.Cut(message, "{{.")
		p.placeholder, message, _ = strings.Cut(message, "}}")
		parsed = append(parsed, p)
	}
	return parsed
}

// piece is some fixed words, and the name of any placeholder after them.
type piece struct{ words, placeholder string }

type pieces []piece

// Execute fills the placeholders from a filling, which go-i18n passes through untyped.
func (all pieces) Execute(data any) (string, error) {
	values := data.(filling)
	return all.fill(values.lang, values.args), nil
}

func (all pieces) fill(lang *Language, args []Arg) string {
	parts := make([]string, 0, 16)
	for _, p := range all {
		parts = append(parts, p.words)
		if p.placeholder != "" {
			parts = append(parts, textFor(p.placeholder, lang, args))
		}
	}
	return strings.Join(parts, "")
}

// filling is a message's arguments, and the language of those that are messages themselves.
type filling struct {
	lang *Language
	args []Arg
}

// textFor returns the text for a placeholder. Of two arguments with its name, the later wins.
func textFor(placeholder string, lang *Language, args []Arg) string {
	for _, arg := range slices.Backward(args) {
		switch {
		case arg.name != placeholder:
		case arg.key != "":
			return lang.Say(arg.key)
		default:
			return arg.text
		}
	}
	return missing
}
