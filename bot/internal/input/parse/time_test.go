package parse_test

import (
	"fmt"
	"testing"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
)

var lengths = map[string]string{
	"30": "30", "30s": "30", "30 seconds": "30", "2m": "120", "1.5 min": "90", "1m30s": "90", "1m30": "90", "三十秒": "30", "两分钟": "120", "半分钟": "30", "1分半": "90",
	"-5s": "number.range", "0.5s": "number.range", "s": "number.range", "1h": "number.range", "11m": "number.range", "": "number.missing",
}

func TestLengthsOfTime(t *testing.T) {
	for typed, want := range lengths {
		seconds, err := reader.Seconds(parse.NewWord(typed), parse.Range{Least: 1, Most: 600})
		if got := outcome(fmt.Sprint(seconds), err); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

var recurrences = map[string]string{
	"daily 8pm": "[] 20:00", "Every day at 8:30 p.m.": "[] 20:30", "20:00": "[] 20:00", "12am": "[] 0:00", "12pm": "[] 12:00", "noon": "[] 12:00", "daily 20": "[] 20:00",
	"friday 20:00": "[fri] 20:00", "weekly fri 20:00": "[fri] 20:00", "sun and wed 9.15am": "[wed sun] 9:15", "weekends midnight": "[sat sun] 0:00",
	"每周五 20:00": "[fri] 20:00", "每周五晚上八点半": "[fri] 20:30", "每晚9点15分": "[] 21:15", "星期天中午12点": "[sun] 12:00", "晚上12点": "[] 0:00", "每天２０：００": "[] 20:00",
	"mon-wed 9am": "[mon tue wed] 9:00", "周六到周一 20:00": "[mon sat sun] 20:00", "每周五晚上12点": "[sat] 0:00",
	"friday afternoon 3pm": "[fri] 15:00", "每天下午3pm": "[] 15:00", "am 8 pm": "no", "afternoon 3am": "no",
	"monthly": "day 1 0:00", "monthly 8pm": "day 1 20:00", "every month on the 15th at 9am": "day 15 9:00", "first day of the month": "day 1 0:00",
	"day 5 of each month": "day 5 0:00", "monthly 15 20:00": "day 15 20:00", "每月": "day 1 0:00", "每月十五号晚上八点": "day 15 20:00", "每個月3日 9:30": "day 3 9:30",
	"月初": "day 1 0:00", "每月1号晚上12点": "day 2 0:00", "monthly 15": "time.which-date", "31st": "time.which-date", "月底": "time.which-date",
	"last day of the month": "time.which-date", "monthly 0th": "time.which-date", "first friday of the month": "no", "daily monthly": "no", "1st and 15th": "no",
	"daily 8": "time.which-half", "25:00": "no", "8:61": "no", "13am": "no", "daily fri": "no", "soon": "no", "": "no", "0 20 * * 5": "no", "-5": "no",
}

func TestRecurrences(t *testing.T) {
	for typed, want := range recurrences {
		when, ok, err := reader.Recurrence(parse.NewWord(typed))
		days := fmt.Sprint(when.Days)
		if when.Date > 0 {
			days = fmt.Sprint("day ", when.Date)
		}
		got := map[bool]string{true: fmt.Sprintf("%s %d:%02d", days, when.Hour, when.Minute), false: "no"}[ok]
		if got = outcome(got, err); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

func TestARangeOfDaysMayBeMarkedAtItsStart(t *testing.T) {
	language := modules.Get().Reader.Language("ru")
	russian := modules.Get().Reader.For(language, language)
	for typed, want := range map[string]string{
		"с понедельника по пятницу":            "[mon tue wed thu fri]",
		"со вторника до четверга в 8 вечера":   "[tue wed thu]",
		"в 20:00 с пт по пн":                   "[mon fri sat sun]",
		"с пн-ср":                              "[mon tue wed]",
		"по понедельникам и по пятницам 20:00": "[mon fri]",
		"с понедельника":                       "no",
		"с понедельника в 20:00":               "no",
	} {
		when, ok, err := russian.Recurrence(parse.NewWord(typed))
		got := map[bool]string{true: fmt.Sprint(when.Days), false: "no"}[ok]
		if got = outcome(got, err); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
}

var zones = map[string]string{
	"GMT -5": "UTC-5", "utc + 5.5": "UTC+5:30", "东八区": "UTC+8", "西5区": "UTC-5", "New York": "America/New_York", "us/eastern": "US/Eastern", "PST": "America/Los_Angeles",
	"EST": "America/New_York", "london": "Europe/London", "port of spain": "America/Port_of_Spain", "asia/ho_chi_minh": "Asia/Ho_Chi_Minh", "cet": "CET", "台北": "Asia/Taipei",
	"CST": "settings.which-zone", "Mars": "settings.zone", "东十五区": "settings.zone", "": "settings.zone",
}

func TestZones(t *testing.T) {
	for typed, want := range zones {
		if got := outcome(reader.Zone(parse.NewWord(typed))); got != want {
			t.Errorf("%s: %s, want %s", typed, got, want)
		}
	}
	for _, meaning := range reader.Vocabulary("zone").Meanings() {
		for _, name := range parse.Split(meaning) {
			if _, err := parse.LoadZone(name.Raw); err != nil {
				t.Error(err)
			}
		}
	}
}

func FuzzTimes(f *testing.F) {
	for _, samples := range []map[string]string{lengths, recurrences, zones} {
		for typed := range samples {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		word := parse.NewWord(typed)
		seconds, err := reader.Seconds(word, parse.Range{Least: 1, Most: 600})
		if isProblem(t, err); err == nil && (seconds < 1 || seconds > 600) {
			t.Errorf("%q is %d seconds", typed, seconds)
		}
		when, ok, err := reader.Recurrence(word)
		if isProblem(t, err); ok && (when.Hour < 0 || when.Hour > 23 || when.Minute < 0 || when.Minute > 59 || when.Date < 0 || when.Date > 28) {
			t.Errorf("%q is %+v", typed, when)
		}
		zone, err := reader.Zone(word)
		if isProblem(t, err); err == nil {
			if _, err := parse.LoadZone(zone); err != nil {
				t.Errorf("%q is the zone %q: %v", typed, zone, err)
			}
		}
	})
}
