package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/bot/internal/text"
)

// SideTopic has the names of bets that go beside a main one. Some of them are also another game's spots.
const SideTopic text.Topic = "side"

// IsStake reports whether words are a figure, with any side bets and a figure for each.
func (r *Reader) IsStake(words Word) bool {
	main, sides := r.Sections(SideTopic, words)
	return r.IsFigure(main) && !slices.ContainsFunc(sides, func(side Section) bool { return !r.IsFigure(side.Words) })
}

// Section is the words that follow a name, up to the next. Meaning is the name's.
type Section struct {
	Meaning string
	Words   Word
}

// Sections cuts words at each of a topic's names, as in "100 pairs 10". The lead is what comes before the first name.
func (r *Reader) Sections(topic text.Topic, words Word) (lead Word, sections []Section) {
	names := r.Vocabulary(topic)
	before, name, rest := cutAtName(words.Text, names.All())
	if name == "" {
		return words, nil
	}
	lead = withoutJoints(before)
	for name != "" {
		section := Section{Meaning: names.Meaning(name)}
		before, name, rest = cutAtName(rest, names.All())
		section.Words = withoutJoints(before)
		sections = append(sections, section)
	}
	return lead, sections
}

// withoutJoints drops the marks that stand between sections. A plus sign in front belongs to a figure.
func withoutJoints(typed string) Word {
	const joints = " ,;:、&"
	return NewWord(strings.TrimRight(strings.TrimLeft(typed, joints), joints+"+"))
}

// cutAtName finds the first name that is not part of a longer word or figure. If there is none, before is everything.
func cutAtName(typed string, names []string) (before, name, after string) {
	for at := range typed {
		for _, name := range names {
			if after, found := strings.CutPrefix(typed[at:], name); found && !runsInto(typed[:at], name) && !runsInto(name, after) {
				return typed[:at], name, after
			}
		}
	}
	return typed, "", ""
}

// runsInto reports whether a letter would touch a letter, or a digit a digit.
func runsInto(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return unicode.IsLower(last) && unicode.IsLower(first) || unicode.IsDigit(last) && unicode.IsDigit(first)
}

// Dashed puts a dash in place of any word for "to", as in "1to12".
func (r *Reader) Dashed(words Word) (dashed string) {
	for rest := words.Text; rest != ""; {
		var before, to string
		before, to, rest = cutAtName(rest, r.Vocabulary(timeTopic).Words("to"))
		dashed += before
		if to != "" {
			dashed += "-"
		}
	}
	return dashed
}
