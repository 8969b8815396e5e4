package parse

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // The binary must know every zone on a machine that has no zone files.

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

var (
	offsetPattern = regexp.MustCompile(`^(?i:utc|gmt)?([+-])(0?\d|1[0-4])(?::?(00|30|45))?$`)
	zonePattern   = regexp.MustCompile(`^[A-Z][\w+-]*(/[\w+-]+){0,2}$`)
	zoneWord      = regexp.MustCompile(`[a-z]+`)
)

// LoadZone returns the zone that has a name, as Zone writes it.
func LoadZone(name string) (*time.Location, error) {
	if parts := offsetPattern.FindStringSubmatch(name); parts != nil {
		sign := parts[1]
		hours, _ := strconv.Atoi(sign + parts[2])
		minutes, _ := strconv.Atoi(sign + cmp.Or(parts[3], "0"))
		return time.FixedZone(name, hours*3600+minutes*60), nil
	}
	if name == "Local" || !zonePattern.MatchString(name) {
		return nil, errors.New("not a zone name")
	}
	return time.LoadLocation(name)
}

// regions are where a city is looked for. The name alone comes last, so that "Singapore" is Asia/Singapore.
var regions = []string{"Asia/", "Europe/", "America/", "Africa/", "Australia/", "Pacific/", "Atlantic/", "Indian/", ""}

// Zone reads an IANA name in any letter case, its city alone, a common abbreviation, or an offset such as UTC+8.
func (r *Reader) Zone(word Word) (string, error) {
	if name := r.offset(word); name != "" {
		return name, nil
	}
	// An abbreviation that several places share has them all as its meaning.
	switch meanings := strings.Fields(r.Vocabulary("zone").Meaning(word.Text)); {
	case len(meanings) == 1:
		return meanings[0], nil
	case len(meanings) > 1:
		return "", text.Refuse("settings.which-zone", text.Word(word.Raw), text.Var("choices", strings.Join(meanings, ", ")))
	}
	candidates := format.Each(regions, func(region string) string { return region + zoneSpelling(word.Text) })
	for _, name := range append(candidates, word.Raw, strings.ToUpper(word.Text)) {
		if _, err := LoadZone(name); err == nil {
			return name, nil
		}
	}
	return "", text.Refuse("settings.zone", text.Word(word.Raw))
}

// zoneSpelling writes a name with the capitals and the underscores of the zone database.
func zoneSpelling(typed string) string {
	return zoneWord.ReplaceAllStringFunc(strings.ReplaceAll(typed, " ", "_"), func(part string) string {
		switch part {
		case "of", "es", "au":
			return part
		case "us", "gmt", "utc":
			return strings.ToUpper(part)
		default:
			return strings.ToUpper(part[:1]) + part[1:]
		}
	})
}

// offset returns the name of an offset from UTC, or "" if the word is none. It may be spelled, as "east eight zone".
func (r *Reader) offset(word Word) string {
	word, spelled := r.CutMark(word, "zone")
	typed := strings.NewReplacer(" ", "", ".5", ":30", ".75", ":45").Replace(word.Text)
	directions := r.Vocabulary("direction")
	for _, direction := range directions.All() {
		if hours, found := strings.CutPrefix(typed, direction); found && spelled {
			typed = directions.Meaning(direction) + r.Figures(Word{Text: hours}).Text
		}
	}
	parts := offsetPattern.FindStringSubmatch(typed)
	if parts == nil {
		return ""
	}
	hours, _ := strconv.Atoi(parts[2])
	name := "UTC" + parts[1] + strconv.Itoa(hours)
	if minutes := parts[3]; minutes != "" && minutes != "00" {
		name += ":" + minutes
	}
	return name
}
