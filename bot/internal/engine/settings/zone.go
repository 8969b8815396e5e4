package settings

import (
	"sync"
	"time"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
)

// locations caches the zones by name. It cannot grow without bound, since only names that load are kept.
var locations sync.Map

// Location returns the community's time zone.
func (s *Settings) Location() *time.Location {
	if cached, ok := locations.Load(s.Zone); ok {
		return cached.(*time.Location)
	}
	location, err := parse.LoadZone(s.Zone)
	if err != nil {
		return time.UTC
	}
	locations.Store(s.Zone, location)
	return location
}

// moreZones go round the world from west to east.
var moreZones = []string{
	"Pacific/Honolulu", "America/Anchorage", "America/Denver", "America/Chicago", "America/Mexico_City", "America/Halifax",
	"America/Sao_Paulo", "Africa/Lagos", "Europe/Athens", "Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai",
	"Asia/Karachi", "Asia/Kolkata", "Asia/Dhaka", "Asia/Bangkok", "Asia/Singapore", "Asia/Hong_Kong",
	"Asia/Taipei", "Asia/Tokyo", "Australia/Adelaide", "Australia/Brisbane", "Australia/Sydney", "Pacific/Auckland",
}

func (s *Settings) zoneSetting() arg.Spec {
	return arg.Spec{
		Name:      "timezone",
		Topic:     "zone",
		Allowed:   "Asia/Shanghai, New York, PST, UTC+8, …",
		Suggested: []string{"UTC", "Asia/Shanghai", "Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles"},
		More:      func() []arg.Offer { return []arg.Offer{{Prompt: "settings.pick-zone", Values: moreZones}} },
		Get:       func() string { return s.Zone },
		Set: func(r *parse.Reader, word parse.Word) (err error) {
			s.Zone, err = r.Zone(word)
			return err
		},
	}
}

// DayStart returns when the day that is some days after t's begins, in t's zone.
func DayStart(t time.Time, daysLater int) time.Time {
	return whenClocksShow(time.Date(t.Year(), t.Month(), t.Day()+daysLater, 0, 0, 0, 0, time.UTC), t.Location())
}

// whenClocksShow returns when a zone's clocks show a time, which is written as UTC. A time that the zone skips
// comes just after the gap.
func whenClocksShow(wall time.Time, zone *time.Location) time.Time {
	at := sameClockIn(wall, zone)
	skipped := max(0, wall.Sub(sameClockIn(at, time.UTC)))
	return at.Add(skipped)
}

// sameClockIn returns the time at which clocks in another zone show what t's does.
func sameClockIn(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}
