package text

import (
	"slices"
	"strings"
)

// missing stands for a placeholder that has no argument.
const missing = "<no value>"

// template is a message, cut at its placeholders.
type template []piece

// piece is some fixed words, and any placeholder after them.
type piece struct {
	words, placeholder string
	// forms, if any, are words that agree with the placeholder's figure, and stand in its place. A "#" in one is the figure.
	forms []string
}

func parseTemplate(message string) (parsed template) {
	for message != "" {
		var p piece
		var inside string
		p.words, message, _ = strings.Cut(message, "{{.")
		inside, message, _ = strings.Cut(message, "}}")
		parts := strings.Split(inside, "|")
		p.placeholder, p.forms = parts[0], parts[1:]
		parsed = append(parsed, p)
	}
	return parsed
}

// Placeholders returns the names that a message must be given, in order and each once.
func Placeholders(message string) (names []string) {
	for _, p := range parseTemplate(message) {
		if p.placeholder != "" {
			names = append(names, p.placeholder)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (t template) fill(lang *Language, args []Arg) string {
	parts := make([]string, 0, 16)
	for _, p := range t {
		parts = append(parts, p.words)
		if p.placeholder != "" {
			parts = append(parts, p.fill(lang, args))
		}
	}
	return strings.Join(parts, "")
}

// fill returns the text for the placeholder. Of two arguments with its name, the later wins.
func (p piece) fill(lang *Language, args []Arg) string {
	for _, arg := range slices.Backward(args) {
		switch {
		case arg.name != p.placeholder:
		case len(p.forms) > 0:
			return strings.ReplaceAll(lang.plurals().choose(arg.text, p.forms), "#", arg.in(lang))
		default:
			return arg.in(lang)
		}
	}
	return missing
}
