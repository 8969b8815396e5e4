package arg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Int declares a whole number.
func Int[T ~int | ~int64](name string, value *T, least, most int64) Spec {
	return scaled(name, value, 1, least, most)
}

// AnyFigure returns the argument as one that takes the first figure, wherever that stands among the words.
func (s Spec) AnyFigure() Spec {
	s.Recognizes = (*parse.Reader).IsFigure
	return s.At(Anywhere)
}

// Chips declares a whole number of chips.
func Chips(name string, value *games.Chips, least, most int64) Spec {
	return scaled(name, value, games.Chip, least, most).AsText()
}

// scaled stores the typed number times a unit.
func scaled[T ~int | ~int64](name string, value *T, unit T, least, most int64) Spec {
	within := parse.Range{Name: name, Least: least, Most: most}
	return Spec{
		Name:    name,
		Type:    chat.Number,
		Range:   within,
		Allowed: span(grouped(least), grouped(most)),
		Get: func() string {
			// A default outside the range stands for none.
			if n := int64(*value / unit); within.Holds(n) {
				return strconv.FormatInt(n, 10)
			}
			return ""
		},
		More:      func() []Offer { return []Offer{{Values: neighbours(int64(*value/unit), within)}} },
		continues: continuesWhole,
		Set: func(r *parse.Reader, word parse.Word) error {
			n, err := r.Int(word, within)
			if err == nil {
				*value = T(n) * unit
			}
			return err
		},
	}
}

// continuesWhole reports whether a word can only be more of a whole number, as in "1 000" or "2 thousand". Any other
// figure may be the next argument, and a lone "k" may be a card.
func continuesWhole(r *parse.Reader, number, next parse.Word) bool {
	mayBeACard := len(next.Text) == 1 && r.IsMultiplier(next.Text)
	return isOnlyAPart(r, next) && !mayBeACard && r.Continues(number, next)
}

// isOnlyAPart reports whether a word makes no number by itself, like "000" or "thousand".
func isOnlyAPart(r *parse.Reader, word parse.Word) bool {
	return strings.HasPrefix(word.Text, "0") || r.IsMultiplier(word.Text)
}

// neighbours returns a number and the round numbers on either side of it, so that buttons alone can step through
// a range.
func neighbours(n int64, within parse.Range) []string {
	down, up := stepAt(n-1), stepAt(n)
	below, above := (n-1)/down*down, n/up*up+up
	write := func(value int64) string { return strconv.FormatInt(min(max(value, within.Least), within.Most), 10) }
	return slices.Compact([]string{write(below), write(n), write(above)})
}

// stepAt returns the distance between round numbers near n: the first of 1, 5, 10, 50, 100… that is over a tenth of it.
func stepAt(n int64) int64 {
	step := int64(1)
	for _, factor := range slices.Repeat([]int64{5, 2}, 9) {
		if n < 10*step {
			break
		}
		step *= factor
	}
	return step
}

// span writes a range. One that starts below zero has dots, since a dash would be hard to tell from the minus sign.
func span(least, most string) string {
	if strings.HasPrefix(least, "-") {
		return least + "…" + most
	}
	return least + "–" + most
}

// grouped puts commas in a whole number.
func grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// Check refuses a number that is outside a range which other arguments have narrowed.
func Check(value int64, within parse.Range) error {
	if within.Holds(value) {
		return nil
	}
	return Blame(within.Name, within.Refuse(strconv.FormatInt(value, 10)))
}

// Seconds declares a length of time, typed as "30", "30s" or "2m".
func Seconds[T ~int](name string, value *T, least, most int64) Spec {
	spec := Int(name, value, least, most).AsText()
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		seconds, err := r.Seconds(word, spec.Range)
		if err == nil {
			*value = T(seconds)
		}
		return err
	}
	spec.continues = func(r *parse.Reader, _, next parse.Word) bool { return r.IsUnitOfTime(next) }
	return spec
}

// Ratio declares a number that may be a decimal, a percentage or a fraction.
func Ratio(name string, value *float64, least, most float64) Spec {
	from, to := fmt.Sprint(least), fmt.Sprint(most)
	return Spec{
		Name:      name,
		Allowed:   span(from, to),
		Get:       func() string { return fmt.Sprint(*value) },
		continues: (*parse.Reader).Continues,
		Set: func(r *parse.Reader, word parse.Word) error {
			ratio, ok := r.Ratio(word)
			if ok {
				*value, _ = ratio.Float64()
			}
			if !ok || r.IsMoney(word) || *value < least || *value > most {
				return text.Refuse("number.between", text.Var("name", name), text.Var("least", format.Figure(from)), text.Var("most", format.Figure(to)))
			}
			return nil
		},
	}
}

// Share declares a Ratio that people think of as a percentage, and may type without the sign. A plain figure is asked
// about if it is above sureUpTo, and would be in range as a percentage.
func Share(name string, value *float64, least, most, sureUpTo float64) Spec {
	spec := Ratio(name, value, least, most)
	readRatio := spec.Set
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		figure := r.Figures(word).Text
		if plain, err := strconv.ParseFloat(figure, 64); err == nil && plain > sureUpTo && plain <= 100*most {
			whole := strconv.FormatFloat(100*plain, 'g', 10, 64)
			return text.Refuse("number.which-percent", text.Var("name", name), text.Var("figure", format.Figure(figure)), text.Var("whole", format.Figure(whole)))
		}
		return readRatio(r, word)
	}
	return spec
}

var usualAmounts = []string{"100", "500", "1000", "min", "half", "all"}

// Amount declares chips or a share of a wallet, in the words that are left.
func Amount(name string, value *parse.Amount) Spec {
	return Spec{
		Name:      name,
		Position:  Rest,
		Suggested: usualAmounts,
		Topic:     "amount",
		continues: (*parse.Reader).Continues,
		Set: func(r *parse.Reader, word parse.Word) (err error) {
			*value, err = r.Amount(word)
			return err
		},
	}
}
