package parse

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	// spacedGroups is one number with spaces between its thousands, or several numbers.
	spacedGroups = regexp.MustCompile(`^\+?[1-9]\d{0,2}( \d{3})+$`)
	// clearGroups can only be one number: it starts with a single digit, or has a group that no number starts like.
	clearGroups = regexp.MustCompile(`^\+?\d | 0`)
	// markedGroups has the separators of Switzerland and of programs.
	markedGroups = regexp.MustCompile(`^\+?[1-9]\d{0,2}(['_]\d{3})+$`)
	// looseSuffix is a figure and a word that may belong to it. A lone letter may be a card, as in "10 k".
	looseSuffix = regexp.MustCompile(`^([\d.,+]+) ([^a-z\d ]+|[a-z]{2,})$`)
	// trailingDigit matches "1k5", which is 1.5k.
	trailingDigit = regexp.MustCompile(`^(\+?\d+)([a-z])(\d)$`)
	// numeral is a short run of figures, or any other character.
	numeral = regexp.MustCompile(`\d{1,4}|\D`)
)

// Figures writes a number plainly, however it was spelled, spaced or priced. Any other word keeps its sense.
func (r *Reader) Figures(word Word) Word {
	word.Text = Unpunctuated(word.Text)
	if isPlain(word.Text) {
		return word
	}
	word, _ = r.CutMark(word, "chips")
	if figure, isShare := r.CutMark(word, "percent"); isShare {
		word.Text = figure.Text + "%"
	}
	typed, adds := strings.CutPrefix(word.Text, "+")
	typed = strings.TrimFunc(typed, func(c rune) bool { return unicode.Is(unicode.Sc, c) || c == ' ' })
	if markedGroups.MatchString(typed) || spacedGroups.MatchString(typed) && clearGroups.MatchString(typed) {
		typed = strings.NewReplacer(" ", "", "'", "", "_", "").Replace(typed)
	}
	typed = looseSuffix.ReplaceAllString(typed, "$1$2")
	typed = trailingDigit.ReplaceAllString(typed, "$1.$3$2")
	if number, spelled := r.spelledNumber(typed); spelled {
		typed = strconv.FormatInt(number, 10)
	}
	word.Text = typed
	if adds {
		word.Text = "+" + typed
	}
	return word
}

// isPlain reports whether a word is only figures, with no leading zero. Most amounts are, and need no pattern.
func isPlain(typed string) bool {
	return typed != "" && typed[0] != '0' && strings.Trim(typed, "0123456789") == ""
}

// IsFigure reports whether words were meant as one number, even one that would be refused.
func (r *Reader) IsFigure(words Word) bool {
	plain := r.Figures(words)
	_, ok := r.Decimal(plain)
	return ok || unambiguous(plain) != nil
}

// GlueFigures makes one word of each number that was typed as several, such as "1 000" or "25 %".
func (r *Reader) GlueFigures(words []Word) []Word {
	var glued []Word
	for _, word := range words {
		if last := len(glued) - 1; last >= 0 && r.Continues(glued[last], word) {
			glued[last] = Join([]Word{glued[last], word})
		} else {
			glued = append(glued, word)
		}
	}
	return glued
}

// Continues reports whether a word is more of the number before it.
func (r *Reader) Continues(number, next Word) bool { return r.IsFigure(Join([]Word{number, next})) }

// myriad is the least of the units that multiply all that comes before them, as "thousand" does in English.
const myriad = 10_000

// spelling is a number being read from digits and falling units.
type spelling struct {
	// total has the myriads, and section what has come since the last of them.
	total, section int64
	// pending is the digit or the figures that wait for their unit.
	pending int64
	// lastUnit and lastMyriad are 0 until there has been one.
	lastUnit, lastMyriad int64
	// skips says that a zero has been spoken since the last unit.
	skips bool
}

// spelledNumber reads digits with units, as in "two thousand five hundred". A last digit is a tenth of the unit
// before it, so "two thousand five" is 2,500 too, unless a zero comes between them.
func (r *Reader) spelledNumber(word string) (int64, bool) {
	var s spelling
	for _, part := range numeral.FindAllString(word, -1) {
		digits, err := strconv.ParseInt(part, 10, 64)
		if err != nil {
			digits, err = strconv.ParseInt(r.Vocabulary("digit").Meaning(part), 10, 64)
		}
		if err == nil && !s.addDigits(digits, part[0] == '0') || err != nil && !s.addUnit(r.valueOf("unit", part)) {
			return 0, false
		}
	}
	if s.lastUnit > 0 && s.pending >= s.lastUnit {
		return 0, false
	}
	if s.pending < 10 && !s.skips {
		s.pending *= max(s.lastUnit/10, 1)
	}
	return s.total + s.section + s.pending, word != ""
}

func (s *spelling) addDigits(digits int64, leadingZero bool) bool {
	fits := s.pending == 0
	s.pending = digits
	s.skips = s.skips || digits == 0 || leadingZero
	return fits
}

func (s *spelling) addUnit(unit int64) bool {
	falls := func(last int64) bool { return last == 0 || unit < last }
	switch {
	case unit >= myriad && falls(s.lastMyriad) && s.section+s.pending > 0:
		s.total += (s.section + s.pending) * unit
		s.section = 0
		s.lastMyriad = unit
	case unit > 0 && falls(s.lastUnit) && (s.pending > 0 || unit == 10):
		s.section += max(s.pending, 1) * unit
	default:
		return false
	}
	s.pending = 0
	s.lastUnit = unit
	s.skips = false
	return true
}
