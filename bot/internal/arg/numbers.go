package arg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Int declares a whole number.
func Int[T ~int | ~int64](name string, value *T, least, most int64) Spec {
	return scaled(name, value, 1, least, most)
}

// Chips declares a whole number of chips.
func Chips(name string, value *games.Chips, least, most int64) Spec {
	spec := scaled(name, value, games.Chip, least, most).AsText()
	spec.continues = (*parse.Reader).Continues
	return spec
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
		More: func() []Offer { return []Offer{{Values: neighbours(int64(*value/unit), within)}} },
		Set: func(r *parse.Reader, word parse.Word) error {
			n, err := r.Int(word, within)
			if err == nil {
				*value = T(n) * unit
			}
			return err
		},
	}
}

// neighbours returns the round numbers on either side of one, by which buttons alone can go through a range.
func neighbours(n int64, within parse.Range) (values []string) {
	step := func(at int64) int64 {
		size := int64(1)
		for _, factor := range slices.Repeat([]int64{5, 2}, 9) {
			if at < 10*size {
				break
			}
			size *= factor
		}
		return size
	}
	down, up := step(n-1), step(n)
	for _, next := range []int64{(n - 1) / down * down, n, n/up*up + up} {
		values = append(values, strconv.FormatInt(min(max(next, within.Least), within.Most), 10))
	}
	return slices.Compact(values)
}

// span writes a range. A dash would be hard to tell from a minus sign.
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
	return Spec{
		Name:      name,
		Allowed:   span(fmt.Sprint(least), fmt.Sprint(most)),
		Get:       func() string { return fmt.Sprint(*value) },
		continues: (*parse.Reader).Continues,
		Set: func(r *parse.Reader, word parse.Word) error {
			ratio, ok := r.Ratio(word)
			if ok {
				*value, _ = ratio.Float64()
			}
			if !ok || *value < least || *value > most {
				return NotBetween(name, least, most)
			}
			return nil
		},
	}
}

// NotBetween returns the problem of a Ratio that is missing or out of range.
func NotBetween(name string, least, most float64) error {
	return text.Refuse("number.between", text.Var("name", name), text.Var("least", fmt.Sprint(least)), text.Var("most", fmt.Sprint(most)))
}

var usualAmounts = []string{"100", "500", "1000", "min", "half", "all"}

// Amount declares chips or a share of a wallet, in the words that are left.
func Amount(name string, value *parse.Amount) Spec {
	return Spec{Name: name, Position: Rest, Suggested: usualAmounts, continues: (*parse.Reader).Continues, Set: func(r *parse.Reader, word parse.Word) (err error) {
		*value, err = r.Amount(word)
		return err
	}}
}
