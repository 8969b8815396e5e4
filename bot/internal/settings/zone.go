package settings

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // The binary must know every zone on a machine that has no zone files.

	"croupier/bot/internal/arg"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

var (
	offsetPattern = regexp.MustCompile(`^(?i:utc|gmt)?([+-])(0?\d|1[0-4])(?::?(00|30|45))?$`)
	zonePattern   = regexp.MustCompile(`^[A-Z][\w+-]*(/[\w+-]+){0,2}$`)
	zoneWord      = regexp.MustCompile(`[a-z]+`)
)

func loadZone(name string) (*time.Location, error) {
	if parts := offsetPattern.FindStringSubmatch(name); parts != nil {
		hours, _ := strconv.Atoi(parts[1] + parts[2])
		minutes, _ := strconv.Atoi(parts[1] + "0" + parts[3])
		return time.FixedZone(name, hours*3600+minutes*60), nil
	}
	if name == "Local" || !zonePattern.MatchString(name) {
		return nil, errors.New("not a zone name")
	}
	return time.LoadLocation(name)
}

// locations is bounded by the zones that exist, since only names that load are kept.
var locations sync.Map

// Location returns the community's time zone.
func (s *Settings) Location() *time.Location {
	if cached, ok := locations.Load(s.Zone); ok {
		return cached.(*time.Location)
	}
	location, err := loadZone(s.Zone)
	if err != nil {
		return time.UTC
	}
	locations.Store(s.Zone, location)
	return location
}

// readZone takes an IANA name in any letter case, or an offset such as UTC+8.
func readZone(r *parse.Reader, word parse.Word) (string, error) {
	if parts := offsetPattern.FindStringSubmatch(word.Text); parts != nil {
		hours, _ := strconv.Atoi(parts[2])
		name := "UTC" + parts[1] + strconv.Itoa(hours)
		if minutes := parts[3]; minutes != "" && minutes != "00" {
			name += ":" + minutes
		}
		return name, nil
	}
	capitalize := func(w string) string { return strings.ToUpper(w[:1]) + w[1:] }
	titled := zoneWord.ReplaceAllStringFunc(strings.ReplaceAll(word.Text, " ", "_"), capitalize)
	for _, name := range []string{r.Vocabulary("zone").Meaning(word.Text), titled, word.Raw} {
		if _, err := loadZone(name); err == nil {
			return name, nil
		}
	}
	return "", text.Refuse("settings.zone", text.Word(word.Raw))
}

func (s *Settings) zoneSetting() arg.Spec {
	return arg.Spec{
		Name:      "timezone",
		Allowed:   "Asia/Shanghai, Europe/London, UTC+8, …",
		Suggested: []string{"UTC", "Asia/Shanghai", "Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles"},
		Get:       func() string { return s.Zone },
		Set: func(r *parse.Reader, word parse.Word) (err error) {
			s.Zone, err = readZone(r, word)
			return err
		},
	}
}
