package settings_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
)

func set(t *testing.T, s *settings.Settings, key, value string) error {
	all := modules.Get()
	field, err := s.Pages(all.Catalog, all.Games, chat.Place{Chat: "1"}).Find(all.Reader, key)
	if err != nil {
		t.Fatal(err)
	}
	return field.Set(all.Reader, parse.NewWord(value))
}

func TestEachTimeComesOnceAcrossClockChanges(t *testing.T) {
	for _, c := range []struct{ zone, typed, from, want string }{
		{"america/new_york", "30 2 * * *", "2026-03-07T12:00:00Z", "03-08 03:30, 03-09 02:30"},
		{"America/New_York", "daily 1:30", "2026-10-31T12:00:00Z", "11-01 01:30, 11-02 01:30"},
		{"Europe/Berlin", "hourly", "2026-03-28T23:30:00Z", "03-29 01:00, 03-29 03:00, 03-29 04:00"},
		{"Europe/Berlin", "hourly", "2026-10-24T22:30:00Z", "10-25 01:00, 10-25 02:00, 10-25 03:00"},
		{"America/Santiago", "daily", "2026-09-05T12:00:00Z", "09-06 01:00, 09-07 00:00"},
		{"America/Havana", "daily", "2026-10-31T12:00:00Z", "11-01 00:00, 11-02 00:00"},
		{"utc+5:30", "weekly", "2026-01-04T18:30:00Z", "01-12 00:00, 01-19 00:00"},
		{"东八区", "0 20 * * 7", "2026-01-01T00:00:00Z", "01-04 20:00, 01-11 20:00"},
		{"PST", "0 20 * * 5-7", "2026-01-01T00:00:00Z", "01-02 20:00, 01-03 20:00, 01-04 20:00, 01-09 20:00"},
		{"London", "every mon and fri 8pm", "2026-01-01T00:00:00Z", "01-02 20:00, 01-05 20:00"},
		{"Europe/Berlin", "monthly", "2026-02-10T00:00:00Z", "03-01 00:00, 04-01 00:00"},
		{"UTC", "once a month", "2026-01-01T00:00:00Z", "02-01 00:00, 03-01 00:00"},
		{"东八区", "每月28号晚上8点", "2026-01-01T00:00:00Z", "01-28 20:00, 02-28 20:00"},
		{"UTC-3", "0 0 29 2 *", "2026-01-01T00:00:00Z", "02-29 00:00"},
	} {
		s := modules.Get().DefaultSettings()
		if err := errors.Join(set(t, s, "timezone", c.zone), set(t, s, "leaderboard.schedule", c.typed)); err != nil {
			t.Fatal(err)
		}
		now, _ := time.Parse(time.RFC3339, c.from)
		var got []string
		for range strings.SplitSeq(c.want, ", ") {
			now = s.Features[0].Values.(settings.Scheduled).When().Next(now, s.Location())
			got = append(got, now.In(s.Location()).Format("01-02 15:04"))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestBadValuesAreRefused(t *testing.T) {
	for key, values := range map[string][]string{
		"leaderboard": {"", "* * * * *", "0,30 * * * *", "@every 1h", "0 0 30 2 *", "0 0 * * 8", "daily 8", "TZ=UTC", "25:00"},
		"timezone":    {"", "Local", "../../etc/passwd", "UTC+15", "Europe"},
		"channels":    {"", "-here", "all here", "<#x>"},
	} {
		for _, value := range values {
			if set(t, modules.Get().DefaultSettings(), key, value) == nil {
				t.Errorf("%s=%s was accepted", key, value)
			}
		}
	}
}
