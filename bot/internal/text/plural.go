package text

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// plurals are a language's rule for the forms of a word that follows a figure.
type plurals struct {
	tag language.Tag
	// order has the forms that the language uses, as a message lists them.
	order []plural.Form
}

// sampled is past the first number of every form that any language has for whole numbers.
const sampled = 200

func newPlurals(tag string) plurals {
	p := plurals{tag: language.Make(tag)}
	used := map[plural.Form]bool{plural.Other: true}
	for n := range sampled {
		used[p.form(strconv.Itoa(n))] = true
	}
	all := []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}
	p.order = slices.DeleteFunc(all, func(form plural.Form) bool { return !used[form] })
	return p
}

// choose returns the form that goes with a figure such as "-1,021.5". The last serves for any that are not listed.
func (p plurals) choose(figure string, forms []string) string {
	return forms[min(slices.Index(p.order, p.form(figure)), len(forms)-1)]
}

func (p plurals) form(figure string) plural.Form {
	whole, fraction, _ := strings.Cut(strings.TrimLeft(strings.ReplaceAll(figure, ",", ""), "+-±"), ".")
	digits := []byte(whole + fraction)
	for at := range digits {
		if digits[at] -= '0'; digits[at] > 9 {
			return plural.Other
		}
	}
	return plural.Cardinal.MatchDigits(p.tag, digits, len(whole), len(fraction))
}

// FormSamples returns a figure for each form that a word may have in a language, in the order of {{.n|form|form}}.
func FormSamples(tag string) []string {
	p := newPlurals(tag)
	var candidates []string
	for n := 1; n < sampled; n++ {
		candidates = append(candidates, strconv.Itoa(n))
	}
	candidates = append(candidates, "0", "2.5")
	samples := make([]string, len(p.order))
	for _, figure := range slices.Backward(candidates) {
		if at := slices.Index(p.order, p.form(figure)); at >= 0 {
			samples[at] = figure
		}
	}
	// A few languages have a last form that no figure takes.
	return slices.DeleteFunc(samples, func(figure string) bool { return figure == "" })
}
