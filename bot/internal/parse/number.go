package parse

import (
	"math/big"
	"regexp"
	"strings"

	"croupier/bot/internal/text"
)

var (
	numberPattern = regexp.MustCompile(`^([+-]?)((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?)(k|m|w|千|万|萬|亿|e\d{1,2}|%|)$`)
	// thousandsOrDecimal is a thousand and more in much of the world, and about one in the rest.
	thousandsOrDecimal = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+$`)
	suffixes           = map[string]string{"k": "e3", "千": "e3", "w": "e4", "万": "e4", "萬": "e4", "m": "e6", "亿": "e8", "%": "e-2"}
)

// Decimal reads a number such as "-1,000.5", "2.01k", "1万" or "49.3%", exactly.
func Decimal(word Word) (*big.Rat, bool) {
	parts := numberPattern.FindStringSubmatch(word.Text)
	if parts == nil || parts[2] == "" || len(word.Text) > 100 {
		return nil, false
	}
	exponent, named := suffixes[parts[3]]
	if !named {
		exponent = parts[3]
	}
	return new(big.Rat).SetString(parts[1] + strings.ReplaceAll(parts[2], ",", "") + exponent)
}

func unambiguous(word Word) error {
	if thousandsOrDecimal.MatchString(word.Text) {
		return text.Refuse("number.ambiguous", word.Quoted(), strings.ReplaceAll(word.Text, ".", ""))
	}
	return nil
}

// Int reads a whole number within bounds. Name is what the message calls it.
func Int(word Word, name string, least, most int64) (int64, error) {
	if err := unambiguous(word); err != nil {
		return 0, err
	}
	value, ok := Decimal(word)
	if word.Text == "" {
		return 0, text.Refuse("number.missing", name, least, most)
	}
	if !ok || strings.HasSuffix(word.Text, "%") || !value.IsInt() || value.Cmp(big.NewRat(least, 1)) < 0 || value.Cmp(big.NewRat(most, 1)) > 0 {
		return 0, text.Refuse("number.range", name, least, most, word.Quoted())
	}
	return value.Num().Int64(), nil
}

// Ratio reads a decimal, a percentage or a fraction such as "1/6".
func Ratio(word Word) (*big.Rat, bool) {
	above, below, divided := strings.Cut(word.Text, "/")
	value, ok := Decimal(Word{Text: above})
	if !ok || !divided {
		return value, ok
	}
	divisor, ok := Decimal(Word{Text: below})
	if !ok || divisor.Sign() == 0 {
		return nil, false
	}
	return value.Quo(value, divisor), true
}

// Chance reads a Ratio from 0 to 1.
func Chance(word Word) (*big.Rat, error) {
	value, ok := Ratio(word)
	if !ok || value.Sign() < 0 || value.Cmp(big.NewRat(1, 1)) > 0 {
		return nil, text.Refuse("number.chance", word.Quoted())
	}
	return value, nil
}
