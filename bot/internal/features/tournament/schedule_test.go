package tournament_test

import (
	"testing"
	"time"

	"croupier/games"
	"croupier/internal/testkit/bottest"
)

// announced has a tournament scheduled for 20:00, three hours on, which alice and bob have entered.
func announced(h *bottest.House) {
	h.Do("admin /settings tournament=daily 20:00 tournament.format=duplicate hands=1")
	h.Hears("alice", "/tournament", "Next tournament: Blackjack, Sun 2026-03-01 20:00 UTC.\nEntries open Sun 2026-03-01 17:01.")
	h.Hears("alice", "/tournament join", "Entries open")
	h.Wait(time.Minute)
	shows(h, "Blackjack tournament: Sun 2026-03-01 20:00 UTC", "same cards", "Enter now")
	h.Contains(h.Press("alice", "Join"), "You are in for Sun 2026-03-01 20:00. 9,900 chips left.")
	h.Do("bob /tournament join")
}

func holds(h *bottest.House, want games.Chips) {
	h.Helper()
	if _, held := h.Audit(); held != want*games.Chip {
		h.Errorf("%s chips are held, want %d", held, want)
	}
}

func TestEarlyEntriesBlockNothingAndReachTheLobby(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		announced(h)
		h.Do("dave /notify", "alice /deal 10", "alice /leave")
		begin(h, "baccarat buyin=5", "alice", "carol")
		h.Hears("carol", "/tournament", "Next tournament")
		holds(h, 210)
		h.Wait(2*time.Hour + 57*time.Minute)
		h.Restart()
		holds(h, 200)
		h.Wait(time.Minute)
		shows(h, "Any early entries have moved there")
		shows(h, "Blackjack tournament: join now", "Entrants: 2 of 200", "alice, bob", "at 20:10:00")
		shows(h, "A Blackjack tournament is taking entries", "dave")
		h.Do("carol /tournament join", "bob /tournament leave")
		holds(h, 200)
		h.Wait(time.Hour)
		shows(h, "Blackjack tournament: final standings", "alice", "carol")
		holds(h, 0)
		h.Hears("bob", "/tournament", "Mon 2026-03-02 20:00 UTC.\nEntries open Mon 2026-03-02 08:00.")
		h.Wait(11 * time.Hour)
		h.Hears("bob", "/tournament join", "You are in for Mon")
	})
}

func TestEarlyEntriesAreRefunded(t *testing.T) {
	for _, lines := range [][]string{
		{"admin /settings buyin=500"},
		{"admin /settings tournament=daily 21:00"},
		{"admin /settings tournament=off"},
		{"admin /tournament cancel"},
		{"alice /tournament leave", "carol /tournament start", "bob /tournament leave"},
	} {
		h := bottest.New(t, bottest.Bolt(t))
		announced(h)
		h.Do("admin /settings hints=off")
		h.Hears("alice", "/tournament cancel", "Only an admin")
		holds(h, 200)
		h.Do(lines...)
		holds(h, 0)
		if h.Wait(5 * time.Hour); len(h.Posted("has begun")) > 0 {
			t.Errorf("after %q it began anyway", lines)
		}
	}
}

func TestEarlyEntriesOutlastAnOutage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	announced(h)
	h.Clock.Jump(50 * time.Hour)
	h.Restart()
	h.Wait(time.Minute)
	shows(h, "join now", "Entrants: 2 of 200")
	holds(h, 200)
}

func TestAGameThatIsSwitchedOffHasNoTournament(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	announced(h)
	h.Do("admin /settings blackjack.enabled=off")
	holds(h, 0)
	h.Hears("alice", "/tournament start blackjack", "switched off")
	if h.Wait(48 * time.Hour); len(h.Posted("join now")) > 0 {
		t.Error("a lobby opened")
	}
}
