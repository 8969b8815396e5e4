package settings

import (
	"cmp"
	"math/bits"
	"regexp"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

// The schedules that have a name. Both fall at midnight, the weekly one as Monday begins.
const (
	Daily  = "daily"
	Weekly = "weekly"
)

// Schedule is when and where something recurs. With an empty Spec it is off.
type Schedule struct {
	// Spec is Daily or Weekly, either with a time of day, or a cron expression.
	Spec  string     `json:"spec"`
	Place chat.Place `json:"place"`
}

// namedSchedule matches a schedule's name, which may be left out for daily, and a time of day.
var namedSchedule = regexp.MustCompile(`^(\D*?) ?(\d{1,2}):(\d\d)$`)

// weekdays holds the last cron field of each schedule that has a name.
var weekdays = map[string]string{Daily: "*", Weekly: "1"}

func compile(spec string) (*cron.SpecSchedule, bool) {
	switch parts := namedSchedule.FindStringSubmatch(spec); {
	case parts != nil:
		spec = parts[3] + " " + parts[2] + " * * " + weekdays[parts[1]]
	case weekdays[spec] != "":
		spec = "0 0 * * " + weekdays[spec]
	case strings.Contains(spec, "="):
		// The zone is the community's, and the library panics on a lone CRON_TZ=.
		return nil, false
	}
	schedule, err := cron.ParseStandard(spec)
	fields, ok := schedule.(*cron.SpecSchedule)
	return fields, ok && err == nil
}

func readSchedule(r *parse.Reader, word parse.Word) (string, error) {
	names := r.Vocabulary("schedule")
	spec := strings.Join(strings.Fields(word.Text), " ")
	switch name := names.Meaning(spec); name {
	case "off":
		return "", nil
	case "hourly":
		spec = "0 * * * *"
	case Daily, Weekly:
		spec = name
	}
	if parts := namedSchedule.FindStringSubmatch(spec); parts != nil {
		spec = names.Meaning(cmp.Or(parts[1], Daily)) + " " + parts[2] + ":" + parts[3]
	}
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

// settings declares when and where. A schedule that is switched on starts in the place where that was typed.
func (s *Schedule) settings(here chat.Place) arg.List {
	when := arg.Spec{
		Name:      "schedule",
		Allowed:   `off, daily, weekly, "0 20 * * 5"`,
		Suggested: []string{"off", Daily, Weekly},
		Get:       func() string { return cmp.Or(s.Spec, "off") },
		Set: func(r *parse.Reader, word parse.Word) (err error) {
			if s.Spec == "" {
				s.Place = here
			}
			s.Spec, err = readSchedule(r, word)
			return err
		},
	}
	where := arg.OneOf("channel", new("here"), "", "here")
	choose := where.Set
	where.Get = func() string { return describePlace(s.Place, here) }
	where.Set = func(r *parse.Reader, word parse.Word) error {
		s.Place = here
		return choose(r, word)
	}
	return arg.List{when, where}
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
	for wall := fields.Next(reread(now.In(zone), time.UTC)); !wall.IsZero(); wall = fields.Next(wall) {
		at := reread(wall, zone)
		skipped := max(0, wall.Sub(reread(at, time.UTC)))
		at = at.Add(skipped)
		if at.After(now) {
			return at
		}
	}
	return time.Time{}
}

// reread returns the time at which clocks in another zone show what t's does.
func reread(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}
