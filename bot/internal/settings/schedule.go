package settings

import (
	"math/bits"
	"regexp"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"croupier/bot/chat"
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
	Spec  string     `json:"spec,omitempty"`
	Place chat.Place `json:"place"`
}

func compile(spec string) (*cron.SpecSchedule, bool) {
	switch parts := timeOfDay.FindStringSubmatch(spec); {
	case parts != nil:
		spec = parts[3] + " " + parts[2] + " * * " + map[string]string{Daily: "*", Weekly: "1"}[parts[1]]
	case spec == Daily:
		spec = "0 0 * * *"
	case spec == Weekly:
		spec = "0 0 * * 1"
	case strings.Contains(spec, "="):
		return nil, false // the zone is the community's, and the library panics on a lone CRON_TZ=
	}
	schedule, err := cron.ParseStandard(spec)
	fields, ok := schedule.(*cron.SpecSchedule)
	return fields, ok && err == nil
}

var timeOfDay = regexp.MustCompile(`^(daily|weekly|每天|每周|) ?(\d{1,2}):(\d\d)$`)

func readSchedule(word parse.Word) (string, error) {
	spec := strings.Join(strings.Fields(word.Text), " ")
	switch spec {
	case "off", "none", "关", "关闭":
		return "", nil
	case "每天", "每日", "@daily":
		spec = Daily
	case "每周":
		spec = Weekly
	case "hourly", "每小时":
		spec = "0 * * * *"
	}
	if parts := timeOfDay.FindStringSubmatch(spec); parts != nil {
		spec = map[bool]string{false: Daily, true: Weekly}[parts[1] == Weekly || parts[1] == "每周"] + " " + parts[2] + ":" + parts[3]
	}
	fields, ok := compile(spec)
	switch {
	case !ok, fields.Next(time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)).IsZero():
		return "", text.Refuse("settings.schedule", word.Quoted())
	case bits.OnesCount64(fields.Minute&(1<<60-1)) > 1:
		return "", text.Refuse("settings.too-often", word.Quoted())
	default:
		return spec, nil
	}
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
		if at = at.Add(max(0, wall.Sub(reread(at, time.UTC)))); at.After(now) {
			return at
		}
	}
	return time.Time{}
}

// reread returns the time at which clocks in another zone show what t's does.
func reread(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}
