package config

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	day              = 24 * time.Hour
	defaultRetention = 30 * day
)

// Retention is how long a community's data outlasts the bot's removal from it. Its zero value is the default.
type Retention struct {
	period  time.Duration
	forever bool
}

// Period returns how long the data is kept, or zero to keep it for ever.
func (r Retention) Period() time.Duration {
	if r.forever {
		return 0
	}
	return cmp.Or(r.period, defaultRetention)
}

// periodPattern leaves out 0, which some would write for "at once" and others for "never".
var periodPattern = regexp.MustCompile(`^([1-9]\d{0,4})([dh])$`)

func retention(value string) (Retention, error) {
	value = strings.ToLower(value)
	if value == "forever" || value == "off" {
		return Retention{forever: true}, nil
	}
	parts := periodPattern.FindStringSubmatch(value)
	if parts == nil {
		return Retention{}, errors.New("must be days or hours, such as 30d or 12h, or forever")
	}
	count, _ := strconv.Atoi(parts[1]) // The pattern lets only short numbers through.
	unit := day
	if parts[2] == "h" {
		unit = time.Hour
	}
	return Retention{period: time.Duration(count) * unit}, nil
}
