package markup

import "cmp"

// Run is some words in one style, for a page that parses no markup.
type Run struct {
	Style string `json:"style"`
	Text  string `json:"text"`
}

var runStyles = map[Style]string{Bold: "bold", Code: "code", Block: "block"}

// Runs splits text where its style changes. A countdown or a mention becomes its plain words.
func Runs(text string) []Run {
	runs := []Run{}
	for style, span := range Spans(text) {
		runs = append(runs, Run{Style: cmp.Or(runStyles[style], "plain"), Text: wordsOf(style, span)})
	}
	return runs
}
