package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Separators are the marks that a language puts in a figure.
type Separators struct{ Thousands, Decimal string }

// plainSeparators are those of a figure before it is in any language.
var plainSeparators = Separators{Thousands: ",", Decimal: "."}

func findSeparators(tag string) Separators {
	// Figures always have Latin digits, so the marks must be those that go with them.
	sample := message.NewPrinter(language.Make(tag+"-u-nu-latn")).Sprintf("%.1f", 111222.3)
	marks := strings.FieldsFunc(sample, unicode.IsDigit)
	return Separators{Thousands: marks[0], Decimal: marks[len(marks)-1]}
}

// Separators returns those of the language.
func (l *Language) Separators() Separators { return l.separators() }

// Chips writes an amount with the language's own separators.
func (l *Language) Chips(amount games.Chips) string { return l.Figure(format.Chips(amount)) }

// Figure writes a plain figure, such as "-1,234.5%", with the language's own separators.
func (l *Language) Figure(figure format.Figure) string {
	plain := string(figure)
	if l.neutral {
		return figurePhrase(plain)
	}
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

// withFiguresOf returns a copy of the language that has another's separators. A reader who is given a message in English
// would otherwise take its 1,500 for one and a half.
func (l *Language) withFiguresOf(other *Language) *Language {
	mixed := *l
	mixed.separators = other.separators
	return &mixed
}
