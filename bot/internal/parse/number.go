package parse

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/internal/text"
)

const longestNumber = 100

var (
	// numberPattern matches a sign, the digits, an exponent and whatever follows them.
	numberPattern = regexp.MustCompile(`^([+-]?)((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?)(e\d{1,2})?(\D*)$`)
	// thousandsOrDecimal is a thousand and more in much of the world, and about one in the rest.
	thousandsOrDecimal = regexp.MustCompile(`^\+?[1-9]\d{0,2}(\.\d{3})+$`)
)

// Decimal reads a number such as "-1,000.5", "2.01k" or "49.3%", exactly.
func (r *Reader) Decimal(word Word) (*big.Rat, bool) {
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
	times := r.valueOf("multiplier", suffix)
	return value.Mul(value, big.NewRat(times, 1)), times > 0
}

// valueOf returns the number that a word stands for, or 0.
func (r *Reader) valueOf(topic text.Topic, word string) int64 {
	value, _ := strconv.ParseInt(r.Vocabulary(topic).Meaning(word), 10, 64)
	return value
}

func unambiguous(word Word) error {
	switch {
	case thousandsOrDecimal.MatchString(word.Text):
		return text.Refuse("number.ambiguous", text.Word(word.Raw), text.Var("plain", strings.ReplaceAll(word.Text, ".", "")))
	case spacedGroups.MatchString(word.Text):
		return text.Refuse("number.spaced", text.Word(word.Raw), text.Var("plain", strings.ReplaceAll(word.Text, " ", "")))
	default:
		return nil
	}
}

// Range bounds a whole number.
type Range struct {
	// A refusal calls the number by its Title if it has one, or else by its Name.
	Name        string
	Title       text.Key
	Least, Most int64
}

// Int reads a whole number within a range.
func (r *Reader) Int(word Word, within Range) (int64, error) {
	word = r.Figures(word)
	if err := unambiguous(word); err != nil {
		return 0, err
	}
	if word.Text == "" {
		return 0, within.Missing()
	}
	value, ok := r.Decimal(word)
	whole := ok && value.IsInt() && value.Num().IsInt64() && !strings.HasSuffix(word.Text, "%")
	if !whole || !within.Holds(value.Num().Int64()) {
		return 0, within.Refuse(word.Raw)
	}
	return value.Num().Int64(), nil
}

// Holds reports whether a number is within the range.
func (r Range) Holds(n int64) bool { return n >= r.Least && n <= r.Most }

func (r Range) called() text.Arg {
	if r.Title != "" {
		return text.Var("name", r.Title)
	}
	return text.Var("name", r.Name)
}

// Missing returns the problem of giving no number.
func (r Range) Missing() error {
	return text.Refuse("number.missing", r.called(), text.Var("least", r.Least), text.Var("most", r.Most))
}

// Refuse returns the problem of giving something that is not a number in the range.
func (r Range) Refuse(typed string) error {
	return text.Refuse("number.range", r.called(), text.Var("least", r.Least), text.Var("most", r.Most), text.Word(typed))
}

// Ratio reads a decimal, a percentage or a fraction such as "1/6".
func (r *Reader) Ratio(word Word) (*big.Rat, bool) {
	above, below, divided := strings.Cut(word.Text, "/")
	value, ok := r.Decimal(r.Figures(Word{Text: above}))
	if !ok || !divided {
		return value, ok
	}
	divisor, ok := r.Decimal(Word{Text: below})
	if !ok || divisor.Sign() == 0 {
		return nil, false
	}
	return value.Quo(value, divisor), true
}

// Chance reads a Ratio from 0 to 1.
func (r *Reader) Chance(word Word) (*big.Rat, error) {
	value, ok := r.Ratio(word)
	if !ok || value.Sign() < 0 || value.Cmp(big.NewRat(1, 1)) > 0 {
		return nil, text.Refuse("number.chance", text.Word(word.Raw))
	}
	return value, nil
}
