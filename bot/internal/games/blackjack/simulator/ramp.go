package simulator

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/sim"
	"croupier/games/simulate"
)

const (
	maxRampSteps = simulate.Buckets / 2
	// leastInChips is the lowest of table minimums. Bets that start there may be chips, though they have no sign.
	leastInChips = 5
)

// typedRamp is a list of bets, or a spread that is graded or is to be made optimal.
type typedRamp struct {
	// bets are the list, or the two ends of the spread. They are in chips if money is set, until settleBase has run.
	bets          []int
	spread, money bool
	optimal       bool
	// typed is the bets as they were given, under the argument called name.
	name, typed string
}

func (t *typedRamp) args() arg.List {
	return arg.List{
		arg.Spec{Name: "ramp", Suggested: []string{"optimal", "1,2,4,8"}, Set: t.readRamp}.Continued(continuesBets),
		arg.Spec{Name: "spread", Suggested: []string{"1-4", "1-8", "1-12", "1-16"}, Set: t.readSpread}.Continued(continuesBets),
	}
}

func isRangeMark(c rune) bool { return strings.ContainsRune("-–—~:", c) }

// continuesBets joins the words of "1 to 12", "1, 2, 4" or "10-60 chips".
func continuesBets(r *parse.Reader, value, next parse.Word) bool {
	unit, isMarked := r.CutMark(next, "chips")
	return r.ContinuesRange(value, next) || isMarked && unit.Text == "" || strings.HasSuffix(value.Text, ",") && r.IsFigure(next)
}

var (
	// zeroGroup is a comma before digits that no bet starts with, and signedGroup is one within a sum such as $1,500.
	zeroGroup   = regexp.MustCompile(`(\d),(0\d\d)\b`)
	signedGroup = regexp.MustCompile(`(\p{Sc}\d+),(\d{3})\b`)
	// signedList has a currency's sign on more than its first bet.
	signedList = regexp.MustCompile(`\p{Sc}.*\p{Sc}`)
)

// ungrouped drops the commas of a list that mark thousands.
func ungrouped(list string) string {
	if signedList.MatchString(list) {
		list = signedGroup.ReplaceAllString(list, "$1$2")
	}
	return zeroGroup.ReplaceAllString(list, "$1$2")
}

func (t *typedRamp) readBets(r *parse.Reader, name string, word parse.Word, parts []string) error {
	if t.bets != nil {
		return text.Refuse("input.ramp-or-spread")
	}
	t.name = name
	t.typed = word.Raw
	t.money = slices.ContainsFunc(parts, func(part string) bool { return r.IsMoney(parse.NewWord(parse.Unpunctuated(part))) })
	for _, part := range parts {
		bet, err := r.Int(parse.NewWord(strings.TrimSpace(part)), parse.Range{Name: name, Most: simulation.MaxBase})
		if err != nil {
			return err
		}
		t.bets = append(t.bets, int(bet))
	}
	return nil
}

func (t *typedRamp) readRamp(r *parse.Reader, word parse.Word) error {
	if r.Means("ramp", word, "optimal") {
		t.optimal = true
		return nil
	}
	list := cmp.Or(r.Vocabulary("ramp").Meaning(word.Text), ungrouped(r.Dashed(word)))
	steps := strings.FieldsFunc(list, func(c rune) bool { return strings.ContainsRune(",/、", c) || isRangeMark(c) })
	// Colons in a longer list would pair counts with bets, which is another notation.
	paired := len(steps) > 2 && strings.Contains(list, ":")
	if len(steps) == 0 || !r.IsFigure(parse.NewWord(steps[0])) || len(steps) > maxRampSteps || paired || strings.HasPrefix(list, "-") {
		return text.Refuse("input.ramp", text.Count(maxRampSteps))
	}
	if err := t.readBets(r, "ramp", word, steps); err != nil {
		return err
	}
	t.spread = len(t.bets) == 2 && t.bets[0] <= t.bets[1] && strings.ContainsFunc(list, isRangeMark)
	return nil
}

// readSpread takes a lone number for the top of a spread from one base bet.
func (t *typedRamp) readSpread(r *parse.Reader, word parse.Word) error {
	list := r.Dashed(word)
	ends := strings.FieldsFunc(list, isRangeMark)
	if len(ends) < 1 || len(ends) > 2 || strings.HasPrefix(list, "-") {
		return text.Refuse("input.spread")
	}
	t.spread = true
	return t.readBets(r, "spread", word, ends)
}

func (t *typedRamp) isGiven() bool { return t.bets != nil || t.optimal }

// falls reports whether a list ever bets less at a higher count, as no counter would and as 1-3-2-6 does.
func (t *typedRamp) falls() bool { return !t.spread && !slices.IsSorted(t.bets) }

// settleBase turns the bets into base bets, and returns the base. For money, a base that was not given is the largest
// that measures every bet.
func (t *typedRamp) settleBase(base int64, given bool) (int64, error) {
	// unit is what one base bet is, as the bets were typed.
	unit := 1
	if t.money {
		unit = int(base)
	}
	if t.spread && len(t.bets) == 1 {
		t.bets = []int{min(unit, t.bets[0]), t.bets[0]}
	}
	if t.spread && (t.bets[1] == 0 || t.bets[0] > t.bets[1]) {
		return 0, arg.Blame("spread", text.Refuse("input.spread"))
	}
	measure := commonMeasure(t.bets)
	switch {
	case given || measure == 0:
	case t.money:
		unit = measure
		base = int64(measure)
	case !slices.ContainsFunc(t.bets, func(bet int) bool { return bet > 0 && bet < leastInChips }):
		return 0, arg.Blame(t.name, text.Refuse("input.chips-or-bases", text.Word(t.typed), text.Var("chips", t.written(measure))))
	}
	for at, bet := range t.bets {
		switch {
		case !t.money && bet > sim.MaxUnits:
			return 0, arg.Check(int64(bet), parse.Range{Name: t.name, Most: sim.MaxUnits})
		case bet%unit != 0 || bet/unit > sim.MaxUnits:
			return 0, arg.Blame(t.name, text.Refuse("input.not-in-bases", text.Count(sim.MaxUnits), text.Var("bet", bet), text.Var("base", base)))
		}
		t.bets[at] = bet / unit
	}
	return base, nil
}

// commonMeasure returns the greatest common divisor, which is 0 if no bet is above that.
func commonMeasure(bets []int) (measure int) {
	for _, bet := range bets {
		for bet != 0 {
			measure, bet = bet, measure%bet
		}
	}
	return measure
}

// written returns the arguments that give the bets as chips.
func (t *typedRamp) written(base int) string {
	separator := ","
	if t.spread {
		separator = "-"
	}
	bets := format.Join(t.bets, separator, func(bet int) string { return strconv.Itoa(bet / base) })
	return fmt.Sprintf("%s=%s base=%d", t.name, bets, base)
}

// ends returns the smallest and the largest bet of the spread, or of the default ramp if there is none.
func (t *typedRamp) ends() (least, most int) {
	bets := t.bets
	if !t.spread {
		bets = count.DefaultRamp()
	}
	return bets[0], bets[len(bets)-1]
}

// settle returns the ramp, which is nil for the default and for one that is yet to be made optimal.
func (t *typedRamp) settle() count.Ramp {
	switch {
	case t.optimal:
		return nil
	case t.spread:
		return count.GradedRamp(t.ends())
	default:
		return t.bets
	}
}
