package text

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Separators are the marks that a language puts in a figure.
type Separators struct{ Thousands, Decimal string }

// plainSeparators are those of a figure before it is in any language.
var plainSeparators = Separators{Thousands: ",", Decimal: "."}

func findSeparators(tag string) Separators {
	sample := message.NewPrinter(language.Make(tag)).Sprintf("%.1f", 111222.3)
	_, rest, _ := strings.Cut(sample, "111")
	thousands, rest, _ := strings.Cut(rest, "222")
	return Separators{Thousands: thousands, Decimal: strings.TrimSuffix(rest, "3")}
}

// Separators returns those of the language.
func (l *Language) Separators() Separators { return l.separators() }

// Figure writes a plain figure, such as "-1,234.5%", with the language's own separators.
func (l *Language) Figure(plain string) string {
	own := l.separators()
	if own == plainSeparators {
		return plain
	}
	whole, fraction, hasFraction := strings.Cut(plain, plainSeparators.Decimal)
	whole = strings.ReplaceAll(whole, plainSeparators.Thousands, own.Thousands)
	if hasFraction {
		return whole + own.Decimal + fraction
	}
	return whole
}
