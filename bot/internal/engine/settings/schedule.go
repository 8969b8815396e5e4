package settings

import (
	"cmp"
	"fmt"
	"math/bits"
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// The schedules that have a name. All fall at midnight, as a day, a Monday or a month begins.
const (
	Daily   = "daily"
	Weekly  = "weekly"
	Monthly = "monthly"
)

// Schedule is when and where something recurs. With an empty Spec it is off.
type Schedule struct {
	// Spec is a schedule's name, Daily or Weekly or some weekdays with a time of day, or a cron expression.
	Spec  string     `json:"spec"`
	Place chat.Place `json:"place"`
}

// EndsPeriods reports whether the schedule falls as each day, week or month of the calendar ends.
func (s Schedule) EndsPeriods() bool { return s.Spec == Daily || s.Spec == Weekly || s.Spec == Monthly }

// spell writes a recurrence as a Spec.
func spell(when parse.Recurrence) string {
	if when.Date == 1 && !when.Timed {
		return Monthly
	}
	if when.Date > 0 {
		return fmt.Sprintf("%d %d %d * *", when.Minute, when.Hour, when.Date)
	}
	name := Daily
	if when.Days != nil {
		name = strings.Join(when.Days, ",")
	} else if when.Weekly {
		name = Weekly
	}
	if !when.Timed && when.Days == nil {
		return name
	}
	return fmt.Sprintf("%s %02d:%02d", name, when.Hour, when.Minute)
}

// readSchedule returns the Spec for what an admin typed. It refuses one that never comes, or comes more than hourly.
func readSchedule(r *parse.Reader, word parse.Word) (string, error) {
	spec := tidyCron(word.Text)
	switch when, inWords, err := r.Recurrence(word); {
	case err != nil:
		return "", err
	case inWords:
		spec = spell(when)
	}
	switch meaning := r.Vocabulary("schedule").Meaning(spec); meaning {
	case "off":
		return "", nil
	case "hourly":
		spec = "0 * * * *"
	case Daily, Weekly, Monthly:
		spec = meaning
	}
	// The library has a bit for each minute, and marks a star with a higher one.
	const everyMinute = 1<<60 - 1
	fields, ok := compile(spec)
	switch {
	case !ok, fields.Next(time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)).IsZero():
		return "", text.Refuse("settings.schedule", text.Word(word.Raw))
	case bits.OnesCount64(fields.Minute&everyMinute) > 1:
		return "", text.Refuse("settings.too-often", text.Word(word.Raw))
	default:
		return spec, nil
	}
}

// When implements Scheduled for the values that embed a schedule.
func (s *Schedule) When() *Schedule { return s }

// Evenings are the schedules to suggest for something that people should turn up to.
var Evenings = []string{"off", "daily 20:00", "fri 20:00", Daily, Weekly}

// WhenAndWhere declares the schedule's settings. A schedule that is switched on starts in the place where that was typed.
func (s *Schedule) WhenAndWhere(here chat.Place, suggested ...string) []Field {
	when := arg.Spec{
		Name:      "schedule",
		Allowed:   `off, daily, weekly, monthly, "daily 8pm", "fri 20:00", "0 20 * * 5"`,
		Suggested: suggested,
		More:      s.nearby,
		Get:       func() string { return cmp.Or(s.Spec, "off") },
		Set: func(r *parse.Reader, word parse.Word) (err error) {
			if s.Spec == "" {
				s.Place = here
			}
			s.Spec, err = readSchedule(r, word)
			return err
		},
	}
	where := arg.OneOf("channel", new("here"), "", "here").Then(func() { s.Place = here })
	where.Get = func() string { return describePlace(s.Place, here) }
	fields := FieldsOf(when, where)
	fields[1].Places = func() []chat.Place {
		if s.Place.Chat == "" {
			return nil
		}
		return []chat.Place{s.Place}
	}
	return fields
}

var scheduleKeys = map[string]text.Key{
	"off": "settings.off", Daily: "settings.each-midnight", Weekly: "settings.each-week", Monthly: "settings.each-month",
}

var dayKeys = map[string]text.Key{
	Daily: "settings.every-day", Weekly: "settings.every-mon",
	"mon": "settings.every-mon", "tue": "settings.every-tue", "wed": "settings.every-wed", "thu": "settings.every-thu",
	"fri": "settings.every-fri", "sat": "settings.every-sat", "sun": "settings.every-sun",
}

// NameSchedule puts the value of a schedule into words. A cron expression is left as it is, unless it is monthly.
func NameSchedule(lang *text.Language, value string) string {
	if key, named := scheduleKeys[value]; named {
		return lang.Say(key)
	}
	if parts := monthlySchedule.FindStringSubmatch(value); parts != nil {
		return lang.Say("settings.every-month", text.Var("day", parts[3]), text.Var("time", fmt.Sprintf("%02s:%02s", parts[2], parts[1])))
	}
	days, clock, _ := strings.Cut(value, " ")
	var names []string
	for day := range strings.SplitSeq(days, ",") {
		if dayKeys[day] == "" {
			return value
		}
		names = append(names, lang.Say(dayKeys[day]))
	}
	return lang.List(names) + " " + clock
}

// DateAndTime is the layout of a time that is shown in the community's zone.
const DateAndTime = "2006-01-02 15:04"

// NameOccasion says when a post is due, and where if that is not here.
func (s *Settings) NameOccasion(lang *text.Language, at time.Time, place, here chat.Place) string {
	when := at.In(s.Location()).Format(DateAndTime) + " " + s.Zone
	if place.Channel() == here.Channel() {
		return when
	}
	return lang.Say("settings.elsewhere", text.Var("time", when), text.Var("place", NamePlaces(lang, here, place)))
}

// nearby offers the present time on each day, and each hour on the present day.
func (s *Schedule) nearby() []arg.Offer {
	day, clock := Daily, "20:00"
	if parts := namedSchedule.FindStringSubmatch(s.Spec); parts != nil {
		day, _, _ = strings.Cut(parts[1], ",")
		clock = parts[2] + ":" + parts[3]
	}
	days, hours := arg.Offer{Prompt: "settings.pick-day"}, arg.Offer{Prompt: "settings.pick-time"}
	for _, other := range append([]string{Daily}, parse.Weekdays...) {
		days.Values = append(days.Values, other+" "+clock)
	}
	for hour := range 24 {
		hours.Values = append(hours.Values, fmt.Sprintf("%s %02d:00", day, hour))
	}
	return []arg.Offer{days, hours}
}

// Next returns the first time after now, or zero if the schedule is off.
//
// The library steps through wall-clock times written as UTC, where there is no daylight saving. So a time
// that a zone repeats comes once, and one that it skips comes just after the gap.
func (s Schedule) Next(now time.Time, zone *time.Location) time.Time {
	fields, ok := compile(s.Spec)
	if !ok {
		return time.Time{}
	}
	for wall := fields.Next(sameClockIn(now.In(zone), time.UTC)); !wall.IsZero(); wall = fields.Next(wall) {
		if at := whenClocksShow(wall, zone); at.After(now) {
			return at
		}
	}
	return time.Time{}
}
