package settings

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/robfig/cron/v3"
)

// namedSchedule matches a schedule's name or its weekdays, and a time of day.
var namedSchedule = regexp.MustCompile(`^([a-z,]+) (\d{1,2}):(\d\d)$`)

// monthlySchedule matches the cron expression of a minute, an hour and a day of every month.
var monthlySchedule = regexp.MustCompile(`^(\d\d?) (\d\d?) (\d\d?) \* \*$`)

// cronDays holds the last cron field of each schedule that has a name.
var cronDays = map[string]string{Daily: "*", Weekly: "1"}

// compile turns a Schedule's Spec into the library's form, and reports whether it is valid.
func compile(spec string) (*cron.SpecSchedule, bool) {
	switch parts := namedSchedule.FindStringSubmatch(spec); {
	case parts != nil:
		spec = parts[3] + " " + parts[2] + " * * " + cmp.Or(cronDays[parts[1]], parts[1])
	case spec == Monthly:
		spec = "0 0 1 * *"
	case cronDays[spec] != "":
		spec = "0 0 * * " + cronDays[spec]
	case strings.Contains(spec, "="):
		// The zone is the community's, and the library panics on a lone CRON_TZ=.
		return nil, false
	}
	schedule, err := cron.ParseStandard(spec)
	fields, ok := schedule.(*cron.SpecSchedule)
	return fields, ok && err == nil
}

// throughSunday matches one item of a weekday field that calls Sunday 7, which the library refuses.
var throughSunday = regexp.MustCompile(`^(?:([0-7])-)?7(?:/([1-7]))?$`)

// tidyCron writes a cron expression as the library reads it.
func tidyCron(typed string) string {
	fields := strings.Fields(typed)
	if len(fields) != 5 {
		return strings.Join(fields, " ")
	}
	var days []string
	for item := range strings.SplitSeq(fields[4], ",") {
		parts := throughSunday.FindStringSubmatch(item)
		if parts == nil {
			days = append(days, item)
			continue
		}
		first, _ := strconv.Atoi(cmp.Or(parts[1], "7"))
		step, _ := strconv.Atoi(cmp.Or(parts[2], "1"))
		for day := first; day <= 7; day += step {
			days = append(days, strconv.Itoa(day%7))
		}
	}
	fields[4] = strings.Join(days, ",")
	return strings.Join(fields, " ")
}
