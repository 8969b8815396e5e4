package settings

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

var (
	offsetPattern = regexp.MustCompile(`^(?i:utc|gmt)?([+-])(0?\d|1[0-4])(?::?(00|30|45))?$`)
	zonePattern   = regexp.MustCompile(`^[A-Z][\w+-]*(/[\w+-]+){0,2}$`)
	zoneWord      = regexp.MustCompile(`[a-z]+`)
	zoneAliases   = map[string]string{
		"utc": "UTC", "gmt": "UTC", "北京": "Asia/Shanghai", "北京时间": "Asia/Shanghai", "上海": "Asia/Shanghai",
		"beijing": "Asia/Shanghai", "asia/beijing": "Asia/Shanghai",
	}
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

// readZone takes an IANA name in any letter case, or an offset such as UTC+8.
func readZone(word parse.Word) (string, error) {
	if parts := offsetPattern.FindStringSubmatch(word.Text); parts != nil {
		hours, _ := strconv.Atoi(parts[2])
		return strings.TrimSuffix(strings.TrimSuffix(fmt.Sprintf("UTC%s%d:%s", parts[1], hours, parts[3]), ":00"), ":"), nil
	}
	titled := zoneWord.ReplaceAllStringFunc(strings.ReplaceAll(word.Text, " ", "_"), func(w string) string { return strings.ToUpper(w[:1]) + w[1:] })
	for _, name := range []string{zoneAliases[word.Text], titled, word.Raw} {
		if _, err := loadZone(name); err == nil {
			return name, nil
		}
	}
	return "", text.Refuse("settings.zone", word.Quoted())
}
