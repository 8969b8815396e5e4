package parse

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"croupier/bot/internal/text"
)

// timeTopic has the words of dates and clocks: units, parts of the day, weekdays and fillers.
const timeTopic text.Topic = "time"

var (
	timePart   = regexp.MustCompile(`\d+(?:\.\d+)?|[a-z]+|[^\s\da-z,、]+`)
	dottedHalf = regexp.MustCompile(`([ap])\.m\.?`)
)

// timeParts cuts words into figures and the meanings of the rest. It reports false if one has no meaning.
func (r *Reader) timeParts(words Word) (parts []string, ok bool) {
	vocabulary := r.Vocabulary(timeTopic)
	dotless := dottedHalf.ReplaceAllString(Unpunctuated(words.Text), "${1}m")
	for _, part := range timePart.FindAllString(vocabulary.Separate(dotless), -1) {
		switch meaning := vocabulary.Meaning(part); {
		case meaning == "filler":
		case meaning != "":
			parts = append(parts, strings.Fields(meaning)...)
		case part[0] >= '0' && part[0] <= '9':
			parts = append(parts, part)
		case r.IsFigure(Word{Text: part}):
			parts = append(parts, r.Figures(Word{Text: part}).Text)
		default:
			return nil, false
		}
	}
	return parts, true
}

var secondsIn = map[string]int64{"seconds": 1, "minutes": 60}

// Seconds reads a length of time, such as "30", "30 s", "1.5m" or "1m30s".
func (r *Reader) Seconds(words Word, within Range) (int64, error) {
	parts, _ := r.timeParts(words)
	if !slices.ContainsFunc(parts, func(part string) bool { return secondsIn[part] > 0 }) {
		return r.Int(words, within)
	}
	total := new(big.Rat)
	for pair := range slices.Chunk(parts, 2) {
		figure, unit := figureAndUnit(pair)
		length, ok := r.decimal(Word{Text: figure})
		if !ok || secondsIn[unit] == 0 {
			return 0, within.Refuse(words.Raw)
		}
		total.Add(total, length.Mul(length, big.NewRat(secondsIn[unit], 1)))
	}
	return r.Int(Word{Raw: words.Raw, Text: total.RatString()}, within)
}

// figureAndUnit supplies the unit that the last part of a length may lack, as in "1m30".
func figureAndUnit(pair []string) (figure, unit string) {
	figure, unit = pair[0], "seconds"
	if figure == "half" {
		figure, unit = "0.5", "minutes"
	}
	if len(pair) == 2 {
		unit = pair[1]
	}
	return figure, unit
}

// IsUnitOfTime reports whether a word is one such as "seconds".
func (r *Reader) IsUnitOfTime(word Word) bool {
	return secondsIn[r.Vocabulary(timeTopic).Meaning(word.Text)] > 0
}
