package translation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"croupier/bot/internal/text"
)

var placeholder = regexp.MustCompile(`\{\{\.\w+(\|[^{}|]*)*\}\}`)

// optional are the placeholders that a language may use or leave out.
var optional = map[text.Key]string{"help.entry": "local"}

// Needed returns those of a message's placeholders that every language must use.
func Needed(key text.Key, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return name == optional[key] })
}

// faults says what is wrong with how a message is written. Samples has a figure for each of the language's forms.
func faults(e entry, english string, samples []string) (found []string) {
	add := func(format, detail string) { found = append(found, string(e.key)+" "+fmt.Sprintf(format, detail)) }
	has, needs := text.Placeholders(e.message), Needed(e.key, text.Placeholders(english))
	for _, name := range needs {
		if !slices.Contains(has, name) {
			add("lacks {{.%s}}", name)
		}
	}
	for _, name := range Needed(e.key, has) {
		if !slices.Contains(needs, name) {
			add("has {{.%s}}, which the English does not", name)
		}
	}
	for _, mark := range []string{"**", "`"} {
		if strings.Count(e.message, mark)%2 != 0 {
			add("has an unmatched %s", mark)
		}
	}
	if strings.ContainsAny(placeholder.ReplaceAllString(e.message, ""), "{}") {
		add("has a brace that is not part of a %s", "{{.placeholder}}")
	}
	for _, written := range placeholder.FindAllString(e.message, -1) {
		if strings.Count(written, "|") > len(samples) {
			add("has too many forms in %s", written+"; the language has those for "+strings.Join(samples, " | "))
		}
	}
	return found
}

// EnglishFaults says what is wrong with how the English is written.
func (d *Desk) EnglishFaults() (found []string) {
	samples := text.FormSamples(text.DefaultTag)
	for _, e := range d.english {
		found = append(found, faults(e, e.message, samples)...)
	}
	return found
}
