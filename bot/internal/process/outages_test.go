package process_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
	"croupier/bot/internal/process/peers"
)

func TestARequestIsStaleIfItIsOldOrAnOutageCameAfterIt(t *testing.T) {
	for _, test := range []struct {
		name, failed string
		// age is the request's, and since is the time since the failure.
		age, since time.Duration
		stale      bool
	}{
		{"old", "test:2", 31 * time.Second, time.Hour, true},
		{"before the failure", "test:1", 2 * time.Second, time.Second, true},
		{"after the failure", "test:1", time.Second, 2 * time.Second, false},
		{"another community failed", "test:2", 2 * time.Second, time.Second, false},
		{"a lease failed but nothing waited", peers.Prefix + "poll", 2 * time.Second, time.Second, false},
		{"a lease failed while it waited", peers.Prefix + "poll", 5 * time.Second, time.Second, true},
		{"the clock has gone back", "test:1", time.Second, -time.Hour, false},
	} {
		now := time.Unix(1_800_000_000, 0)
		outages := process.NewOutages(func() time.Time { return now })
		outages.Note(test.failed)
		now = now.Add(test.since)
		if stale := outages.IsStale(&chat.Request{Place: chat.Place{Community: "test:1"}, Sent: now.Add(-test.age)}); stale != test.stale {
			t.Errorf("%s: stale is %t", test.name, stale)
		}
	}
}

func TestAFailedClaimMayHaveBeenAnyCommunitysOutage(t *testing.T) {
	now := time.Unix(1_800_000_000, 0)
	outages := process.NewOutages(func() time.Time { return now })
	before := outages.LastPossible("test:1")
	outages.NoteClaim()
	if after := outages.LastPossible("test:1"); before != 0 || after != state.At(now) {
		t.Errorf("the last outage went from %d to %d", before, after)
	}
}
