package simulator

import (
	"regexp"
	"strings"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/sim"
	"croupier/games/simulate"
)

const maxRampSteps = simulate.Buckets / 2

// typedRamp is a list of bets, or a spread that is graded or is to be made optimal.
type typedRamp struct {
	listed      count.Ramp
	least, most int
	optimal     bool
}

func (t *typedRamp) args() arg.List {
	return arg.List{
		{Name: "ramp", Suggested: []string{"optimal", "1,2,4,8"}, Set: t.readRamp},
		arg.Spec{Name: "spread", Suggested: []string{"1-4", "1-8", "1-12", "1-16"}, Set: t.readSpread}.Continued(continuesRange),
	}
}

func isRangeMark(c rune) bool { return strings.ContainsRune("-–—~:", c) }

// continuesRange joins the words of "1 to 12".
func continuesRange(r *parse.Reader, value, next parse.Word) bool {
	words := strings.Fields(value.Text)
	return r.Means("time", next, "to") || len(words) > 1 && r.Means("time", parse.NewWord(words[len(words)-1]), "to")
}

var wordBetweenFigures = regexp.MustCompile(`\d(\s*(\pL+|\p{Pd})\s*)\d`)

// dashed puts a dash in place of any language's "to", as in 1to12.
func dashed(r *parse.Reader, word parse.Word) parse.Word {
	found := wordBetweenFigures.FindStringSubmatch(word.Text)
	if found == nil || !r.Means("time", parse.NewWord(found[2]), "to") {
		return word
	}
	return parse.NewWord(strings.Replace(word.Text, found[1], "-", 1))
}

func readBets(r *parse.Reader, name string, typed []string) (bets []int, err error) {
	for _, word := range typed {
		units, err := r.Int(parse.NewWord(word), parse.Range{Name: name, Most: sim.MaxUnits})
		if err != nil {
			return nil, err
		}
		bets = append(bets, int(units))
	}
	return bets, nil
}

func (t *typedRamp) readRamp(r *parse.Reader, word parse.Word) (err error) {
	if r.Means("ramp", word, "optimal") {
		t.optimal = true
		return nil
	}
	word = dashed(r, word)
	steps := strings.FieldsFunc(word.Text, func(c rune) bool { return c == ',' || c == '/' || isRangeMark(c) })
	// Colons in a longer list would pair counts with bets, which is another notation.
	paired := len(steps) > 2 && strings.Contains(word.Text, ":")
	if len(steps) == 0 || len(steps) > maxRampSteps || paired || strings.HasPrefix(word.Text, "-") {
		return text.Refuse("input.ramp", text.Count(maxRampSteps))
	}
	bets, err := readBets(r, "ramp", steps)
	if len(bets) == 2 && bets[0] <= bets[1] && strings.ContainsFunc(word.Text, isRangeMark) {
		return t.setSpread(bets[0], bets[1])
	}
	t.listed = bets
	return err
}

// readSpread takes a lone number for the top of a spread from 1.
func (t *typedRamp) readSpread(r *parse.Reader, word parse.Word) error {
	ends := strings.FieldsFunc(dashed(r, word).Text, isRangeMark)
	if len(ends) == 1 {
		ends = []string{"1", ends[0]}
	}
	if len(ends) != 2 || strings.HasPrefix(word.Text, "-") {
		return text.Refuse("input.spread")
	}
	bets, err := readBets(r, "spread", ends)
	if err != nil {
		return err
	}
	return t.setSpread(bets[0], bets[1])
}

func (t *typedRamp) setSpread(least, most int) error {
	switch {
	case t.most > 0:
		return text.Refuse("input.ramp-or-spread")
	case most == 0 || least > most:
		return text.Refuse("input.spread")
	}
	t.least, t.most = least, most
	return nil
}

func (t *typedRamp) isGiven() bool { return t.listed != nil || t.most > 0 || t.optimal }

// settle returns the ramp, which is nil for the default and for one that is yet to be made optimal.
func (t *typedRamp) settle() (count.Ramp, error) {
	switch {
	case t.listed != nil && t.most > 0:
		return nil, arg.Blame("spread", text.Refuse("input.ramp-or-spread"))
	case t.optimal && t.most == 0:
		usual := count.DefaultRamp()
		t.least, t.most = usual[0], usual[len(usual)-1]
		return nil, nil
	case t.most > 0 && !t.optimal:
		return count.GradedRamp(t.least, t.most), nil
	default:
		return t.listed, nil
	}
}
