package arg

import (
	"regexp"

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// spanOfFigures matches what span writes.
var spanOfFigures = regexp.MustCompile(`^(-?[\d,.]+)([–…])(-?[\d,.]+)$`)

// AllowedIn returns Allowed, with the ends of a range written in a language's way.
func (s Spec) AllowedIn(lang *text.Language) string {
	parts := spanOfFigures.FindStringSubmatch(s.Allowed)
	if parts == nil {
		return s.Allowed
	}
	return lang.Figure(format.Figure(parts[1])) + parts[2] + lang.Figure(format.Figure(parts[3]))
}
