package parse

import (
	"cmp"
	"regexp"
	"strconv"
)

// myriad is the least of the units that multiply all that comes before them, as "thousand" does in English.
const myriad = 10_000

// numeral matches a short run of figures, or any other character.
var numeral = regexp.MustCompile(`\d{1,4}|\D`)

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
		var fits bool
		if digits, isDigits := r.digits(part); isDigits {
			fits = s.addDigits(digits, part[0] == '0')
		} else {
			fits = s.addUnit(r.valueOf("unit", part))
		}
		if !fits {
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

// digits reads a run of figures, or the word for one digit.
func (r *Reader) digits(part string) (int64, bool) {
	value, err := strconv.ParseInt(cmp.Or(r.Vocabulary("digit").Meaning(part), part), 10, 64)
	return value, err == nil
}

// addDigits reports false if other digits are still waiting for their unit.
func (s *spelling) addDigits(digits int64, leadingZero bool) bool {
	fits := s.pending == 0
	s.pending = digits
	s.skips = s.skips || digits == 0 || leadingZero
	return fits
}

// addUnit reports false if the unit is 0, is out of order, or has nothing to multiply. Only "ten" may stand alone.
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
