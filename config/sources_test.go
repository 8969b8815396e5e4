package config_test

import (
	"strings"
	"testing"
	"time"

	"croupier/config"
)

func only(name, value string) func(config.Variable) string {
	return func(variable config.Variable) string {
		if variable.Name == name {
			return value
		}
		return ""
	}
}

func TestFlagsAndTheEnvironmentMayHoldAnyText(t *testing.T) {
	for _, path := range []string{"/牌\u3000桌/data", "/a\u00a0b", "/a\tb", `/the "big" table/data`, "/👩\u200d💻/data"} {
		if got, err := load(t, "", only("CROUPIER_DATA", path)); err != nil || got.DataDir != path {
			t.Errorf("%q: got %q (%v)", path, got.DataDir, err)
		}
	}
	if _, err := load(t, "", only("CROUPIER_DATA", "/caf\xe9/data")); err == nil || !strings.Contains(err.Error(), "UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestRetention(t *testing.T) {
	const day = 24 * time.Hour
	for value, want := range map[string]time.Duration{"": 30 * day, "90d": 90 * day, "12H": 12 * time.Hour, "forever": 0, "off": 0} {
		if got, err := load(t, "CROUPIER_RETENTION="+value); err != nil || got.Retention.Period() != want {
			t.Errorf("%q: got %v (%v)", value, got.Retention.Period(), err)
		}
	}
	for _, value := range []string{"0", "0d", "30", "-1d", "6m", "999999d"} {
		if _, err := load(t, "CROUPIER_RETENTION="+value); err == nil || !strings.Contains(err.Error(), "such as 30d") {
			t.Errorf("%q: %v", value, err)
		}
	}
}
