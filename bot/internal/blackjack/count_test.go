package blackjack_test

import (
	"slices"
	"strings"
	"testing"

	"croupier/internal/bottest"
)

func TestEachSystemCountsTheTablesOwnShoe(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("5S 7H 2D KC 4D")
	h.Do("alice /deal 100", "alice /dealnow", "alice /hit")
	// The king is still face down.
	for typed, want := range map[string]string{
		"":                                "Hi-Lo: running +3, true +0.5",
		"ko":                              "KO: running -16, bet",
		"system=halves":                   "Wong Halves: running +3.5, true +0.6",
		"all":                             "Zen: running +6, true +1.0",
		"tags=0,0,0,0,1,0,0,0,0,-0.5":     "Custom: running +21, bet",
		"quiz zen":                        "leave the system out",
		"zen tags=-1,1,1,1,1,1,0,0,0,-1 ": "not both",
	} {
		h.Hears("alice", "/count "+typed, want)
	}
}

func TestTheCountQuizOffersTheSameRowEachTime(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /deal 100", "alice /dealnow")
	first := h.Say("alice", "/count quiz").Buttons[0]
	for range 8 {
		if again := h.Say("alice", "/count quiz").Buttons[0]; !slices.Equal(again, first) {
			t.Fatalf("%v and then %v", first, again)
		}
	}
}

func TestSettingsShowTheVariantsAsTheyAreTyped(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings surrender=late payout=6:5", "admin /settings surrender=early10 payout=1:1 hole=enhc double=9-11 aces=hit charlie=6")
	h.Restart()
	for _, want := range []string{"surrender=early10", "payout=1:1", "hole=none", "double=9-11", "aces=hit", "charlie=6", "rsa=off"} {
		key, _, _ := strings.Cut(want, "=")
		h.Hears("admin", "/settings blackjack."+key, "blackjack."+want)
	}
	if chart := h.Say("alice", "/chart"); !strings.Contains(chart.Alt, "With 5 cards, stand from") {
		t.Errorf("the chart in words is %s", chart.Alt)
	}
}

func TestASpreadMayHaveSpacesInAChat(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/sim blackjack spread=1 to 12 rounds=1000", "1,2,5,7,10,12")
	h.Hears("bob", "/sim blackjack spread=1 - 12 rounds=1000", "1,2,5,7,10,12")
}

func TestASimulationOfFewRoundsWarnsOfItsMargin(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	const warning = "So few rounds"
	h.Hears("ann", "/sim blackjack rounds=1", warning)
	if reply := h.Say("bob", "/sim blackjack rounds=100"); strings.Contains(reply.Text, warning) {
		t.Errorf("100 rounds gave %q", reply.Text)
	}
}
