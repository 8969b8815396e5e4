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
	timePart   = regexp.MustCompile(`\d+(?:\.\d+)?|\p{Ll}+|[^\s\d\p{Ll},、]+`)
	dottedHalf = regexp.MustCompile(`([ap])\.m\.?`)
)

// timeParts cuts words into figures and the meanings of the rest. It reports false if one has no meaning.
func (r *Reader) timeParts(words Word) (parts []string, ok bool) { return r.partsIn(timeTopic, words) }

func (r *Reader) partsIn(topic text.Topic, words Word) (parts []string, ok bool) {
	vocabulary := r.Vocabulary(topic)
	dotless := dottedHalf.ReplaceAllString(Unpunctuated(words.Text), "${1}m")
	for _, part := range cutTime(vocabulary, vocabulary.Separate(dotless)) {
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

// cutTime cuts text into figures, words and marks. A name that is made of several, such as "segunda-feira", stays whole.
func cutTime(names text.Vocabulary, typed string) (parts []string) {
	const longestName = 5
	for spans := timePart.FindAllStringIndex(typed, -1); len(spans) > 0; {
		leading := func(count int) string { return typed[spans[0][0]:spans[count-1][1]] }
		count := min(len(spans), longestName)
		for count > 1 && names.Meaning(leading(count)) == "" {
			count--
		}
		parts = append(parts, leading(count))
		spans = spans[count:]
	}
	return parts
}

const secondsInADay = 24 * 60 * 60

var secondsIn = map[string]int64{
	"seconds": 1, "minutes": 60, "hours": 60 * 60,
	"days": secondsInADay, "weeks": 7 * secondsInADay, "months": 30 * secondsInADay, "years": 365 * secondsInADay,
}

// Seconds reads a length of time, such as "30", "30 s", "1.5m" or "1m30s".
func (r *Reader) Seconds(words Word, within Range) (int64, error) {
	parts, _ := r.timeParts(r.customs().withDecimalPoints(words))
	if !slices.ContainsFunc(parts, func(part string) bool { return secondsIn[part] > 0 }) {
		return r.Int(words, within)
	}
	total, ok := r.addUp(parts)
	if !ok {
		return 0, within.Refuse(words.Raw)
	}
	return r.Int(Word{Raw: words.Raw, Text: total.RatString()}, within)
}

// lengthTopic has the units of a long time. They are apart from timeTopic, in which "day" and "week" are schedules.
const lengthTopic text.Topic = "length"

// Length reads a time that has its units, such as "24h", "3 days" or "1h30m", in seconds.
func (r *Reader) Length(words Word) (seconds float64, ok bool) {
	parts, _ := r.partsIn(lengthTopic, r.customs().withDecimalPoints(words))
	total, ok := r.addUp(parts)
	seconds, _ = total.Float64()
	return seconds, ok && len(parts) > 0 && len(parts)%2 == 0
}

// IsUnitOfLength reports whether a word is one such as "days".
func (r *Reader) IsUnitOfLength(word Word) bool {
	return r.Vocabulary(lengthTopic).Meaning(word.Text) != ""
}

// addUp returns the seconds in some figures, each followed by its unit.
func (r *Reader) addUp(parts []string) (total *big.Rat, ok bool) {
	total = new(big.Rat)
	for pair := range slices.Chunk(parts, 2) {
		figure, unit := figureAndUnit(pair)
		length, ok := r.decimal(Word{Text: figure})
		if !ok || secondsIn[unit] == 0 {
			return total, false
		}
		total.Add(total, length.Mul(length, big.NewRat(secondsIn[unit], 1)))
	}
	return total, true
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
