package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/internal/text"
)

// Weekdays are named as cron names them, from Monday.
var Weekdays = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// Recurrence is some days of the week or one of the month, and a time of day, any of which may have been left out.
type Recurrence struct {
	Daily, Weekly bool
	// Days are some of Weekdays, in order.
	Days []string
	// Date is the day of the month, and is 0 unless the recurrence is monthly.
	Date int
	// Timed says that a time of day was given.
	Timed        bool
	Hour, Minute int
}

// Recurrence reads words such as "daily 8pm" or "every Friday at 20:00", and reports whether they are one.
// It fails only on an hour that could be before or after noon, or a date that is unclear or that some months lack.
func (r *Reader) Recurrence(words Word) (when Recurrence, ok bool, err error) {
	parts, ok := r.timeParts(words)
	if !ok || len(parts) == 0 {
		return when, false, nil
	}
	when.Date, parts = cutDate(spellOutRange(parts))
	for _, day := range Weekdays {
		if slices.Contains(parts, day) {
			when.Days = append(when.Days, day)
		}
	}
	when.Daily = slices.Contains(parts, "daily")
	when.Weekly = slices.Contains(parts, "weekly")
	clock := slices.DeleteFunc(slices.Clone(parts), func(part string) bool {
		return part == "daily" || part == "weekly" || slices.Contains(Weekdays, part)
	})
	byWeek := when.Weekly || when.Days != nil
	if when.Daily && byWeek || when.Date != 0 && (when.Daily || byWeek) {
		return when, false, nil
	}
	if when.Date < 0 || when.Date > shortestMonth {
		return when, false, text.Refuse("time.which-date")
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
		if when.Date == shortestMonth {
			return when, false, text.Refuse("time.which-date")
		}
		if when.Date > 0 {
			when.Date++
		}
	}
	return when, when.Timed, nil
}

const shortestMonth = 28

// cutDate takes out the parts that make a recurrence monthly. The date is 0 if there are none, 1 if they name no day,
// and -1 if it is unclear.
func cutDate(parts []string) (date int, rest []string) {
	isFigure := func(at int) bool { return at >= 0 && at < len(parts) && strings.Trim(parts[at], "0123456789") == "" }
	isPart := func(at int, part string) bool { return at < len(parts) && parts[at] == part }
	marked, monthly, day := slices.Index(parts, "date"), slices.Index(parts, "monthly"), slices.Index(parts, "daily")
	// The figure of the date is at "figure", among the parts from "from" up to "to".
	var figure, from, to int
	switch {
	case marked < 0 && monthly < 0:
		return 0, parts
	case isFigure(marked-1) && isPart(marked+1, "daily"):
		figure, from, to = marked-1, marked-1, marked+2
	case isFigure(marked - 1):
		figure, from, to = marked-1, marked-1, marked+1
	case day >= 0 && isFigure(day+1):
		figure, from, to = day+1, day, day+2
	case isFigure(monthly+1) && isFigure(monthly+2):
		figure, from, to = monthly+1, monthly+1, monthly+2
	}
	rest = slices.DeleteFunc(slices.Concat(parts[:from], parts[to:]), func(part string) bool { return part == "monthly" })
	switch {
	case to > 0:
		date, _ = strconv.Atoi(parts[figure])
		return cmp.Or(date, -1), rest
	case len(rest) == 1 && isPlain(rest[0]):
		// A lone figure could be the day or the hour.
		return -1, nil
	default:
		return 1, rest
	}
}

func dayAfter(day string) string { return Weekdays[(slices.Index(Weekdays, day)+1)%len(Weekdays)] }

// spellOutRange puts the days between in place of the "to" of "mon to fri". Where a language marks both ends of a
// range, each mark stands for "to", and either is enough.
func spellOutRange(parts []string) []string {
	parts = slices.CompactFunc(parts, func(a, b string) bool { return a == "to" && b == "to" })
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

// readClock reads a time of day from its parts, joined by spaces.
func readClock(parts string) (hour, minute int, ok bool) {
	match := clockPattern.FindStringSubmatch(parts)
	if match == nil {
		return 0, 0, false
	}
	leading, hours, dottedMinutes, minutes, trailing := match[1], match[2], match[3], match[4], match[5]
	// The part of the day may be said twice, as in "afternoon 3pm", if it is the same.
	if leading != "" && trailing != "" && leading != trailing {
		return 0, 0, false
	}
	partOfDay := cmp.Or(leading, trailing)
	if hours == "" {
		return 12, 0, partOfDay == "noon"
	}
	if minutes == "half" {
		minutes = "30"
	}
	hour, _ = strconv.Atoi(hours)
	minute, _ = strconv.Atoi(cmp.Or(dottedMinutes, minutes))
	switch {
	case partOfDay == "am" && hour > 12:
		return 0, 0, false
	case hour == 12 && (partOfDay == "am" || partOfDay == "night"):
		hour = 0
	case partOfDay == "pm" && hour < 12, partOfDay == "night" && hour >= 5 && hour < 12, partOfDay == "noon" && hour <= 2:
		hour += 12
	}
	return hour, minute, hour < 24 && minute < 60
}
