package parse

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"croupier/bot/internal/text"
)

// customs are how the speaker's language and the group's write figures. The plain way, as in 1,234.5, is understood
// in every language wherever it cannot be taken for something else.
type customs struct {
	// someComma and allComma say that either language, or that both, put a comma before decimals.
	someComma, allComma bool
	// allDots and allSpaces say that both put that mark between thousands.
	allDots, allSpaces bool
}

func customsOf(speaker, group text.Separators) customs {
	isSpace := func(mark string) bool { return strings.ContainsFunc(mark, unicode.IsSpace) }
	return customs{
		someComma: speaker.Decimal == "," || group.Decimal == ",",
		allComma:  speaker.Decimal == "," && group.Decimal == ",",
		allDots:   speaker.Thousands == "." && group.Thousands == ".",
		allSpaces: isSpace(speaker.Thousands) && isSpace(group.Thousands),
	}
}

var (
	// figureAndSuffix matches a sign, digits with any marks between them, and whatever follows.
	figureAndSuffix = regexp.MustCompile(`^([+-]?)([\d., ]*\d)(\D*)$`)
	// oneGroup has a single mark, before three digits, which may be thousands or decimals.
	oneGroup     = regexp.MustCompile(`^([1-9]\d{0,2})([.,])(\d{3})$`)
	dottedGroups = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	spacedFigure = regexp.MustCompile(`^[1-9]\d{0,2}( \d{3})+([.,]\d\d?)?$`)
	commaDecimal = regexp.MustCompile(`^\d+,\d+$`)
	// innerComma is a decimal comma among other words.
	innerComma = regexp.MustCompile(`(\d),(\d\d?(?:\D|$))`)
)

// plainly rewrites a figure that has a language's own separators. One that can be read in two ways stays as it is.
func (c customs) plainly(typed string) string {
	if !c.someComma {
		return typed
	}
	parts := figureAndSuffix.FindStringSubmatch(typed)
	if parts == nil {
		return typed
	}
	sign, digits, suffix := parts[1], parts[2], parts[3]
	switch group := oneGroup.FindStringSubmatch(digits); {
	case group != nil && suffix == "%":
		// No percentage runs to thousands.
	case group != nil && (group[2] == "," || !c.allDots):
		return typed
	case dottedGroups.MatchString(digits):
		digits = strings.ReplaceAll(digits, ".", "")
	case spacedFigure.MatchString(digits) && (c.allSpaces || clearGroups.MatchString(digits)):
		digits = strings.ReplaceAll(digits, " ", "")
		suffix = strings.TrimSpace(suffix)
	case !commaDecimal.MatchString(digits):
		return typed
	}
	return sign + strings.Replace(digits, ",", ".", 1) + suffix
}

// asFraction is for a value that is seldom in the thousands, where a lone mark is a decimal one. It reports false if
// the languages disagree on that.
func (c customs) asFraction(typed string) (string, bool) {
	group := oneGroup.FindStringSubmatch(typed)
	if group == nil || !c.someComma {
		return typed, true
	}
	// A fourth decimal keeps it from being taken for thousands again.
	return group[1] + "." + group[3] + "0", group[2] == "." || c.allComma
}

// withDecimalPoints rewrites the decimal commas of a text that holds no list.
func (c customs) withDecimalPoints(words Word) Word {
	if c.someComma {
		words.Text = innerComma.ReplaceAllString(words.Text, "$1.$2")
	}
	return words
}

// checkReadings refuses a figure, as Figures left it, that the languages in use could read in two ways.
func (r *Reader) checkReadings(word Word) error {
	if isPlain(word.Text) {
		return nil
	}
	parts := figureAndSuffix.FindStringSubmatch(word.Text)
	if parts == nil {
		return nil
	}
	sign, digits, suffix := parts[1], parts[2], parts[3]
	figures, multipliers := []string{digits}, []string{""}
	if group := oneGroup.FindStringSubmatch(digits); group != nil && r.customs().someComma && suffix != "%" {
		figures = []string{group[1] + group[3], group[1] + "." + group[3]}
	}
	if suffix != "" {
		multipliers = r.Vocabulary(multiplierTopic).Senses(suffix)
	}
	var readings []string
	for _, figure := range figures {
		for _, multiplier := range multipliers {
			value, ok := r.decimal(Word{Text: figure})
			if !ok {
				return nil
			}
			times, _ := strconv.ParseInt(multiplier, 10, 64)
			readings = append(readings, sign+written(value, max(times, 1)))
		}
	}
	if len(readings) < 2 {
		return nil
	}
	return text.Refuse("number.which", text.Word(word.Raw), text.Var("first", readings[0]), text.Var("second", readings[1]))
}
