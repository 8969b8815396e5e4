package main

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
)

func figuresOf[T any](t *testing.T, line string) (figures T) {
	t.Helper()
	r := croupier(t.Context(), "", line+" --json")
	if err := json.Unmarshal([]byte(r.out), &figures); err != nil {
		t.Fatalf("%s: %v, %s", line, err, r.errs)
	}
	return figures
}

func TestACasinosRulesCanBeTypedAsCountersWriteThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]float64{
		"enhc":                  -0.005140564553,
		"hole=enhc":             -0.005140564553,
		"H17 RSA":               -0.005471989642,
		"double=9–11":           -0.004989545725,
		"es10 nhc":              -0.002634381149,
		"ndas d10 rsa splits=3": -0.006636616556,
		"SD s17 sp4 pen=60":     0.001819343061,
		"payout=2:1":            0.018632791497,
		"rsa hsa 无底牌 charlie=6": -0.001348751427,
	} {
		if got := figuresOf[struct{ EV float64 }](t, "odds blackjack "+typed).EV; math.Abs(got-want) > 1e-7 {
			t.Errorf("%s: %v, want %v", typed, got, want)
		}
	}
}

func TestIndicesRemovalAndHintsAtACount(t *testing.T) {
	t.Parallel()
	type play struct {
		Hand, Up, Move string
		Index          float64
	}
	indices := figuresOf[struct {
		Plays     []play
		Insurance float64
	}](t, "indices")
	for _, want := range []play{{"hard 16", "10", "stand", 0.4}, {"soft 19", "6", "double", 0.7}, {"10,10", "5", "split", 4.7}, {"hard 11", "A", "double", 0.8}} {
		isNear := func(p play) bool {
			return p.Hand == want.Hand && p.Up == want.Up && p.Move == want.Move && math.Abs(p.Index-want.Index) < 0.5
		}
		if !slices.ContainsFunc(indices.Plays, isNear) || indices.Insurance != 3 {
			t.Errorf("no %+v, or insurance from %v", want, indices.Insurance)
		}
	}
	for line, want := range map[string]string{
		"16 vs 10 tc=2": "stand", "16 vs 10 tc=-1": "hit", "10 10 vs 6 tc=+5": "split", "12 vs 3 ko rc=-12": "hit",
		"10 3 vs 3 system=ko tc=-19": "stand",
	} {
		if got := figuresOf[struct{ Best string }](t, "hint "+line).Best; got != want {
			t.Errorf("%s: %s, want %s", line, got, want)
		}
	}
	removal := figuresOf[struct {
		Effects   [10]float64
		Betting   float64 `json:"betting_correlation"`
		Insurance float64 `json:"insurance_correlation"`
	}](t, "odds removal decks=1 tags=-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1")
	if math.Abs(removal.Effects[0]+0.005698847505) > 1e-7 || math.Abs(removal.Betting-0.9923) > 0.001 || math.Abs(removal.Insurance-0.7247) > 0.001 {
		t.Errorf("got %+v", removal)
	}
}

func TestACountersMoneyFollowsFromTheRun(t *testing.T) {
	t.Parallel()
	run := figuresOf[struct {
		EV, SD, Score, N0 float64
		Ramp              []int
		PerHour           float64    `json:"per_hour"`
		Needed            float64    `json:"bankroll_needed"`
		Ruin              float64    `json:"risk_of_ruin"`
		ScoreRange        [2]float64 `json:"score_range"`
		N0Range           [2]float64 `json:"n0_range"`
		RuinRange         [2]float64 `json:"risk_of_ruin_range"`
	}](t, "sim blackjack zen decks=2 cut=26 ramp=1-12 speed=60 ruin=2% rounds=2m seed=1")
	within := func(figure float64, ends [2]float64) bool { return 0 < ends[0] && ends[0] < figure && figure < ends[1] }
	if !within(run.Score, run.ScoreRange) || !within(run.N0, run.N0Range) || !within(run.Ruin, run.RuinRange) {
		t.Errorf("a figure is outside its range: %+v", run)
	}
	ruin := math.Exp(-2 * run.EV * run.Needed / (run.SD * run.SD))
	if math.Abs(ruin-0.02) > 1e-9 || run.PerHour != 60*run.EV || !slices.Equal(run.Ramp, []int{1, 2, 5, 7, 10, 12}) {
		t.Errorf("got %+v, whose bankroll has a risk of %v", run, ruin)
	}
}

func TestARangeOfBetsMayBeJoinedByAWordInAnyLanguage(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"spread=1to12", "spread=1到12", "ramp=1至12"} {
		croupier(t.Context(), "", "sim blackjack rounds=1000 "+typed).expect(t, 0, "1,2,5,7,10,12")
	}
}

func TestRulesMayBeTypedInWords(t *testing.T) {
	t.Parallel()
	for words, named := range map[string]string{
		"odds blackjack single deck late surrender no das": "odds blackjack decks=1 surrender=late das=off",
		"hint 10 6 vs 6 2 decks enhc obo":                  "hint 10 6 vs 6 decks=2 hole=peek",
	} {
		croupier(t.Context(), "", words).expect(t, 0, croupier(t.Context(), "", named).out)
	}
}

func TestAHintAtARunningCountSaysIfAShoesFirstHandDiffers(t *testing.T) {
	t.Parallel()
	croupier(t.Context(), "", "hint 9 3 vs 4 ko rc=-18").expect(t, 0, "On its first hand, which has this count too, Stand is better.")
	if r := croupier(t.Context(), "", "hint 9 3 vs 4 ko rc=-19"); r.status != 0 || strings.Contains(r.out, "first hand") {
		t.Errorf("got %+v", r)
	}
}

func TestAnIndexSaysIfSurrenderComesFirst(t *testing.T) {
	t.Parallel()
	croupier(t.Context(), "", "indices ls").expect(t, 0, "16 vs 10, if not surrendered: Stand from")
}

func TestSurprisingSimulationsAreExplained(t *testing.T) {
	t.Parallel()
	for line, why := range map[string]string{
		"random": "such as 20", "dealer": "both bust", "omega2": "ignores aces", "hilo 6:5": "6:5 costs much the same", "hilo rounds=1000": "too short",
		"ramp=0 rounds=1000": "No bet was placed", "spread=1-12 rounds=2m bankroll=10m": "chips: <0.01%\n",
		"sides=on rounds=1000": "not simulated",
	} {
		croupier(t.Context(), "", "sim blackjack seed=3 "+line).expect(t, 0, why)
	}
}

func TestACountersBadInputNamesItsCause(t *testing.T) {
	t.Parallel()
	for line, cause := range map[string]string{
		"sim spread=12-1":                  "smallest bet and then",
		"sim ramp=1,2,4 spread=8":          "not both",
		"sim tags=1,2":                     "ten numbers",
		"sim tags=1,1,1,1,1,1,1,1,1,1":     "all the same",
		"sim zen tags=1,0,0,0,0,0,0,0,0,0": "not both",
		"sim basic system=ko":              "no use for system",
		"sim hilo strategy=basic":          "no use for system",
		"sim all ramp=optimal":             "no use for ramp=optimal",
		"sim strategy=hilo kelly=half":     "no use for kelly",
		"sim decks=1 cut=53":               "1 to 52",
		"sim cut=20 penetration=80":        "not both",
		"sim ramp=1:1,2:2,3:4":             "such as 1,2,4,8",
		"sim omega2 system=zen":            "no use for system",
		"hint 16 vs 10 rc=6":               "Divide the running count",
		"hint 2 2 2 2 2 vs 10 charlie=5":   "already a Charlie",
		"sim players=8":                    "1 to 7",
		"hint 16 vs 10 zen":                "tc=2",
		"hint 16 vs 10 tc=90":              "too far from zero",
		"chart charlie=4":                  "off, 5, 6, 7",
		"chart h17 s17":                    "twice",
	} {
		if r := croupier(t.Context(), "", line); r.status != 2 || !strings.Contains(r.errs, cause) {
			t.Errorf("%s: %+v", line, r)
		}
	}
}
