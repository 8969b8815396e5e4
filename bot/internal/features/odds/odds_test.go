package odds_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"croupier/internal/testkit/bottest"
)

func figure(h *bottest.House, command, name string) float64 {
	h.Helper()
	reply := h.Say("alice", command)
	var figures map[string]any
	err := json.Unmarshal(reply.Data, &figures)
	value, isNumber := figures[name].(float64)
	if err != nil || !isNumber {
		h.Fatalf("%s gave no %s: %s", command, name, reply.Text)
	}
	return value
}

func TestARunOfAnyOutcome(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	want := figure(h, "/odds streak 29 3 1/6", "probability")
	for _, typed := range []string{"30 4 1/6 any", "any 30 4 2/12", "30 4 p=1/6 任意"} {
		if got := figure(h, "/odds streak "+typed, "any"); got != want {
			t.Errorf("%s: %v, want %v", typed, got, want)
		}
	}
	if got := figure(h, "/odds streak 30 5 any", "any"); math.Abs(got-figure(h, "/odds streak 30 5", "either_side")) > 1e-12 {
		t.Errorf("heads or tails: %v", got)
	}
	h.Hears("alice", "/odds streak 1 1 25% any", "100.00%")
	if data := h.Say("alice", "/odds streak 30 4 1/6").Data; strings.Contains(string(data), `"any"`) {
		t.Errorf("unasked: %s", data)
	}
}

func TestAMartingaleAtAChanceOfOnesOwn(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	// Seven chips cover three losses.
	if got := figure(h, "/odds martingale on=18/38 rounds=3 bankroll=7", "bust"); math.Abs(got-20.0*20*20/(38*38*38)) > 1e-12 {
		t.Errorf("bust: %v", got)
	}
	fair := figure(h, "/odds martingale on=coin", "bust")
	for _, typed := range []string{"1/2", "0.5", ".5", "50%", "50 %"} {
		if got := figure(h, "/odds martingale on="+typed, "bust"); got != fair {
			t.Errorf("%s: %v, want %v", typed, got, fair)
		}
	}
	exact := figure(h, "/odds martingale on=40% rounds=20 bankroll=31", "bust")
	if got := figure(h, "/sim martingale on=40% rounds=20 bankroll=31 runs=10000 seed=1", "bust"); math.Abs(got-exact) > 0.02 {
		t.Errorf("simulated %v, exact %v", got, exact)
	}
}

func TestKellyAtAChanceOfOnesOwn(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string]float64{
		"p=75%": 50, "p=3/4 pays=1": 50, "p=0.5 pays=2": 25, "p=60% pays=3:2": 100.0 / 3, "p=1": 100,
		"p=18/38": 0, "p=1/10 pays=9": 0, "p=0": 0, "edge=10% variance=1": 10,
	} {
		if got := figure(h, "/odds kelly bankroll=100 "+typed, "stake"); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: %v, want %v", typed, got, want)
		}
	}
}

func TestBadQuestionsAreRefused(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	const unequal, unbackable, either = "equally likely", "is nothing to back", "Give either your edge"
	for typed, want := range map[string]string{
		"odds streak 30 4 0.3 any": unequal, "odds streak 30 4 0 any": unequal, "odds streak 30 4 banker any": unequal,
		"odds martingale on=38/18": unbackable, "odds martingale on=1/0": unbackable, "odds martingale on=-1%": unbackable,
		"odds martingale on=tie": unbackable, "sim martingale on=47": unbackable,
		"odds kelly": either, "odds kelly pays=2": either, "odds kelly p=60% edge=1%": either,
		"odds kelly p=60% variance=2": either, "odds kelly edge=1% pays=2": either,
		"odds kelly p=75": "Did you mean p=75%?", "odds kelly p=60% pays=0": "pays must be", "odds kelly p=60% pays=3:0": "pays must be",
	} {
		h.Hears("alice", "/"+typed, want)
	}
}
