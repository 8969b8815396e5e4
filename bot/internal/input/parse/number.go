package parse

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/internal/text"
)

// longestNumber, in bytes, bounds the work of reading one exactly.
const longestNumber = 100

var (
	// numberPattern matches a sign, the digits, an exponent and whatever follows them.
	numberPattern = regexp.MustCompile(`^([+-]?)((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?)(e\d{1,2})?(\D*)$`)
	// thousandsOrDecimal matches "1.000", which is a thousand in much of the world and one in the rest.
	thousandsOrDecimal = regexp.MustCompile(`^\+?[1-9]\d{0,2}(\.\d{3})+$`)
)

// decimal reads a number such as "-1,000.5", "2.01k" or "49.3%", exactly.
func (r *Reader) decimal(word Word) (*big.Rat, bool) {
	parts := numberPattern.FindStringSubmatch(word.Text)
	if parts == nil || len(word.Text) > longestNumber {
		return nil, false
	}
	sign, digits, exponent, suffix := parts[1], parts[2], parts[3], parts[4]
	if digits == "" || exponent != "" && suffix != "" {
		return nil, false
	}
	value, ok := new(big.Rat).SetString(sign + strings.ReplaceAll(digits, ",", "") + exponent)
	if !ok || suffix == "" {
		return value, ok
	}
	if suffix == "%" {
		return value.Mul(value, big.NewRat(1, 100)), true
	}
	times := r.valueOf(multiplierTopic, suffix)
	return value.Mul(value, big.NewRat(times, 1)), times > 0
}

// multiplierTopic has the words that follow a figure and multiply it, such as "k".
const multiplierTopic text.Topic = "multiplier"

// IsMultiplier reports whether a word is one such as "k", even if the languages disagree on how much it is.
func (r *Reader) IsMultiplier(word string) bool {
	return r.Vocabulary(multiplierTopic).Senses(word) != nil
}

// written returns a multiple of a value as it can be typed in any language.
func written(value *big.Rat, times int64) string {
	product := new(big.Rat).Mul(value, big.NewRat(times, 1))
	decimals, _ := product.FloatPrec()
	// Three decimals would look like thousands.
	if decimals == 3 {
		decimals++
	}
	return product.FloatString(decimals)
}

// valueOf returns the number that a word stands for, or 0.
func (r *Reader) valueOf(topic text.Topic, word string) int64 {
	value, _ := strconv.ParseInt(r.Vocabulary(topic).Meaning(word), 10, 64)
	return value
}

// checkGrouping refuses a number that could be read in two ways.
func (r *Reader) checkGrouping(word Word) error {
	if err := r.checkReadings(word); err != nil {
		return err
	}
	switch {
	case thousandsOrDecimal.MatchString(word.Text):
		return text.Refuse("number.ambiguous", text.Word(word.Raw), text.Var("plain", strings.ReplaceAll(word.Text, ".", "")))
	case spacedGroups.MatchString(word.Text):
		return text.Refuse("number.spaced", text.Word(word.Raw), text.Var("plain", strings.ReplaceAll(word.Text, " ", "")))
	default:
		return nil
	}
}

// Int reads a whole number within a range.
func (r *Reader) Int(word Word, within Range) (int64, error) {
	word = r.Figures(word)
	if err := r.checkGrouping(word); err != nil {
		return 0, err
	}
	if word.Text == "" {
		return 0, within.Missing()
	}
	value, ok := r.decimal(word)
	whole := ok && value.IsInt() && value.Num().IsInt64() && !strings.HasSuffix(word.Text, "%")
	if !whole || !within.Holds(value.Num().Int64()) {
		return 0, within.Refuse(word.Raw)
	}
	return value.Num().Int64(), nil
}

// Ratio reads a decimal, a percentage or a fraction such as "1/6".
func (r *Reader) Ratio(word Word) (*big.Rat, bool) {
	numerator, denominator, divided := strings.Cut(word.Text, "/")
	value, ok := r.fraction(numerator)
	if !ok || !divided {
		return value, ok
	}
	divisor, ok := r.decimal(Word{Text: r.customs().plainly(denominator)})
	if !ok || divisor.Sign() == 0 {
		return nil, false
	}
	return value.Quo(value, divisor), true
}

// fraction reads a number that is seldom in the thousands.
func (r *Reader) fraction(typed string) (*big.Rat, bool) {
	typed, agreed := r.customs().asFraction(typed)
	figure := r.Figures(Word{Text: typed})
	if !agreed || r.checkReadings(figure) != nil {
		return nil, false
	}
	return r.decimal(figure)
}

// Chance reads a Ratio from 0 to 1.
func (r *Reader) Chance(word Word) (*big.Rat, error) {
	value, ok := r.Ratio(word)
	if !ok || value.Sign() < 0 || value.Cmp(big.NewRat(1, 1)) > 0 {
		return nil, text.Refuse("number.chance", text.Word(word.Raw))
	}
	return value, nil
}
