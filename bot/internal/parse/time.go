package parse

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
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
		unit := "seconds"
		if len(pair) == 2 {
			unit = pair[1]
		}
		figure, ok := r.Decimal(Word{Text: strings.Replace(pair[0], "half", "0.5", 1)})
		if pair[0] == "half" && len(pair) == 1 {
			unit = "minutes"
		}
		if !ok || secondsIn[unit] == 0 {
			return 0, within.Refuse(words.Raw)
		}
		total.Add(total, figure.Mul(figure, big.NewRat(secondsIn[unit], 1)))
	}
	return r.Int(Word{Raw: words.Raw, Text: total.RatString()}, within)
}

// Weekdays are named as cron names them, from Monday.
var Weekdays = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// Recurrence is some days of the week and a time of day, any of which may have been left out.
type Recurrence struct {
	Daily, Weekly bool
	// Days are some of Weekdays, in order.
	Days []string
	// Timed says that a time of day was given.
	Timed        bool
	Hour, Minute int
}

// Recurrence reads words such as "daily 8pm" or "every Friday at 20:00". Its error asks about an hour that could
// be before or after noon.
func (r *Reader) Recurrence(words Word) (when Recurrence, ok bool, err error) {
	parts, ok := r.timeParts(words)
	parts = spellOutRange(parts)
	for _, day := range Weekdays {
		if slices.Contains(parts, day) {
			when.Days = append(when.Days, day)
		}
	}
	when.Daily, when.Weekly = slices.Contains(parts, "daily"), slices.Contains(parts, "weekly")
	clock := slices.DeleteFunc(slices.Clone(parts), func(part string) bool {
		return part == "daily" || part == "weekly" || slices.Contains(Weekdays, part)
	})
	if !ok || len(parts) == 0 || when.Daily && (when.Weekly || when.Days != nil) {
		return when, false, nil
	}
	if len(clock) == 0 {
		return when, true, nil
	}
	if hour, err := strconv.Atoi(clock[0]); len(clock) == 1 && err == nil && hour >= 1 && hour <= 12 {
		return when, false, text.Refuse("time.which-half", text.Word(words.Raw), text.Var("hour", hour))
	}
	when.Hour, when.Minute, when.Timed = readClock(strings.Join(clock, " "))
	// Twelve on Friday night is the start of Saturday.
	if slices.Contains(clock, "night") && when.Hour < 12 {
		for at, day := range when.Days {
			when.Days[at] = dayAfter(day)
		}
	}
	return when, when.Timed, nil
}

func dayAfter(day string) string { return Weekdays[(slices.Index(Weekdays, day)+1)%len(Weekdays)] }

// spellOutRange puts the days between in place of the "to" of "mon to fri".
func spellOutRange(parts []string) []string {
	at := slices.Index(parts, "to")
	if at < 1 || at == len(parts)-1 || !slices.Contains(Weekdays, parts[at-1]) || !slices.Contains(Weekdays, parts[at+1]) {
		return parts
	}
	var between []string
	for day := dayAfter(parts[at-1]); day != parts[at+1]; day = dayAfter(day) {
		between = append(between, day)
	}
	return slices.Replace(parts, at, at+1, between...)
}

// IsTimeOfDay reports whether words are an hour and its minutes, and nothing else.
func (r *Reader) IsTimeOfDay(words Word) bool {
	parts, _ := r.timeParts(words)
	_, _, ok := readClock(strings.Join(parts, " "))
	return ok
}

// clockPattern matches the parts of a time of day. The part of the day may come first or last.
var clockPattern = regexp.MustCompile(`^(?:(am|pm|night|noon) ?)?(?:(\d\d?)(?:\.(\d\d)| hour(?: (\d\d?|half)(?: minutes)?)?)?)?(?: (am|pm|night|noon))?$`)

func readClock(parts string) (hour, minute int, ok bool) {
	match := clockPattern.FindStringSubmatch(parts)
	if match == nil {
		return 0, 0, false
	}
	half := match[1] + match[5]
	if match[2] == "" {
		return 12, 0, half == "noon"
	}
	hour, _ = strconv.Atoi(match[2])
	minute, _ = strconv.Atoi(match[3] + strings.Replace(match[4], "half", "30", 1))
	switch {
	case half == "am" && hour > 12, len(half) > len("night"):
		return 0, 0, false
	case hour == 12 && (half == "am" || half == "night"):
		hour = 0
	case hour < 12 && half == "pm", hour < 12 && hour >= 5 && half == "night", hour <= 2 && half == "noon":
		hour += 12
	}
	return hour, minute, hour < 24 && minute < 60
}

// IsUnitOfTime reports whether a word is one such as "seconds".
func (r *Reader) IsUnitOfTime(word Word) bool {
	return secondsIn[r.Vocabulary(timeTopic).Meaning(word.Text)] > 0
}
