package luck_test

import (
	"encoding/json"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

type figures struct {
	Probability     float64
	OrBetter        float64 `json:"or_better"`
	Exact, Possible bool
}

func ask(h *bottest.House, typed string) (got figures) {
	h.Helper()
	reply := h.Say("alice", "/odds session "+typed)
	if err := json.Unmarshal(reply.Data, &got); err != nil {
		h.Fatalf("%s: %s", typed, reply.Text)
	}
	return got
}

func withoutPictures(t *testing.T) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Pictures = false
	return h
}

func TestBlackjackIsTheDefaultAndIsApproximate(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	reply := h.Say("alice", "/odds session rounds=1000 result=-400 base=10")
	for _, want := range []string{"Blackjack", "-400 or worse: 16.", "1 session in 6 goes this badly", "approximate"} {
		h.Contains(reply, want)
	}
	if reply.Picture == nil || !strings.Contains(string(reply.Data), `"exact":false`) {
		t.Errorf("got %s, with a picture of %d bytes", reply.Data, len(reply.Picture))
	}
}

func TestAResultIsReadAsPeopleTypeIt(t *testing.T) {
	h := withoutPictures(t)
	for plain, forms := range map[string][]string{
		"niuniu rounds=1000 result=-400 base=10": {
			"niuniu rounds=1k base=10 lost 400", "I lost $400 in 1,000 hands of niuniu at $10", "niuniu 1000 rounds -400 bet=10",
			"斗牛 1000局输了400每局10", "鬥牛 1000把 輸了 四百 底注10", "niuniu rounds=1000 base=10 down 400 chips",
			"niuniu rounds=1000 base=10 result=lost 400", "niuniu rounds=1000 base=10 lost -400", "niuniu rounds=1000 base=10 result=–$400",
		},
		"baccarat spot=tie rounds=10 result=1000 base=50": {"tie won 1k in 10 hands at 50", "10 rounds on=tie base=50 +1,000", "和 10局 赢了1千 每局50"},
		"baccarat spot=banker rounds=5 result=-0.05":      {"baccarat 5 hands lost 0.05"},
	} {
		want := ask(h, plain)
		for _, typed := range forms {
			if got := ask(h, typed); got != want {
				t.Errorf("%s: got %+v, want %+v", typed, got, want)
			}
		}
	}
	h.Contains(h.Fill("alice", "/odds session niuniu", chat.Filled{Name: "result", Value: "输了40"}), "-40 or worse")
}

func TestFarAndImpossibleResults(t *testing.T) {
	h := withoutPictures(t)
	// This is Banker's pair in eight decks, ten times running.
	if got := ask(h, "bpair rounds=10 won 110"); !got.Exact || !got.Possible || math.Abs(got.OrBetter/math.Pow(31.0/415, 10)-1) > 1e-9 {
		t.Errorf("got %+v", got)
	}
	if got := ask(h, "player rounds=10 lost 11"); got != (figures{OrBetter: 1, Exact: true}) {
		t.Errorf("got %+v", got)
	}
	h.Hears("alice", "/odds session player rounds=10 lost 11", "-11 is impossible: these bets can only end between -10 and +10")
	h.Hears("alice", "/odds session player base=10 lost 45", "Exactly -45 is impossible")
	h.Hears("alice", "/odds session bpair rounds=1000 won 11000", "2.06e-1125%")
	h.Hears("alice", "/odds session niuniu result=0", "neither good luck nor bad")
}

func TestTheGroupsRulesApplyUnlessOthersAreGiven(t *testing.T) {
	h := withoutPictures(t)
	standard, crazy := ask(h, "niuniu lost 30"), ask(h, "niuniu lost 30 pays=crazy")
	h.Do("admin /settings niuniu.pays=crazy")
	if got := ask(h, "niuniu lost 30"); got != crazy || got == standard {
		t.Errorf("got %+v, want %+v", got, crazy)
	}
	h.Hears("alice", "/odds session decks=1 baccarat lost 3", "1 deck,")
}

func TestABadQuestionIsRefusedWithItsCause(t *testing.T) {
	h := withoutPictures(t)
	for typed, want := range map[string]string{
		"rounds=5":                "won or lost",
		"lost":                    "won or lost",
		"result=abc":              `not "abc"`,
		"result=50%":              `not "50%"`,
		"result=all":              `not "all"`,
		"result=--4":              `not "--4"`,
		"result=-1.000":           "ambiguous",
		"lost 4 rounds=2m":        "1,000,000",
		"lost 4 base=0":           "base must be",
		"blackjack banker lost 4": "Blackjack has no bet on Banker",
		"niuniu decks=2 lost 4":   `no option "decks"`,
		"tie decks=9 lost 4":      "decks must be",
	} {
		h.Hears("alice", "/odds session "+typed, want)
	}
}

func stats(h *bottest.House) string { return markup.Strip(h.Say("alice", "/stats").Text) }

// playBaccarat has alice bet 10 on Player.
func playBaccarat(h *bottest.House, cards string, rounds int) {
	for range rounds {
		h.Stack(cards)
		h.Say("alice", "/baccarat player 10")
		h.Say("alice", "/dealnow")
		h.Wait(5 * time.Second)
	}
}

const playerWins, bankerWins = "9S 2H KD 3C", "2S 9H 3D KC"

func TestStatsRankLuckOnceThereAreEnoughRounds(t *testing.T) {
	h := withoutPictures(t)
	playBaccarat(h, playerWins, 7)
	playBaccarat(h, bankerWins, 12)
	if said := stats(h); strings.Contains(said, "luck") {
		t.Errorf("after 19 rounds: %s", said)
	}
	// The result is 57.5 below the average, and the standard deviation is 42.5.
	playBaccarat(h, bankerWins, 1)
	h.Hears("alice", "/stats", "Baccarat luck: -58 against the average, in 20 rounds. About 1 player in 11 runs this badly.")
}

func TestStatsOwnUpToRoundsThatWereNotMeasured(t *testing.T) {
	h := withoutPictures(t)
	playBaccarat(h, bankerWins, 3)
	key := bank.HistoryKey("alice")
	h.Write(key, regexp.MustCompile(`,"luck":\{.*?\}\}`).ReplaceAllString(h.Record(key), ""))
	h.Restart()
	playBaccarat(h, playerWins, 20)
	h.Hears("alice", "/stats", "+202 against the average, in 20 measured rounds of 23. Under 1 player in 1,000 runs this well.")
}

func TestStatsRankTheOtherGames(t *testing.T) {
	h := withoutPictures(t)
	for range 20 {
		h.Stack("AS 9H KD 8C")
		h.Say("alice", "/deal 10")
		h.Say("alice", "/dealnow")
		h.Wait(5 * time.Second)
	}
	h.Hears("alice", "/stats", "Blackjack luck: +301 against the average, in 20 rounds. Under 1 player in 1,000 runs this well.")
	h.Shuffle(1)
	for range 30 {
		h.Say("alice", "/niuniu 10")
		h.Say("alice", "/dealnow")
		h.Wait(5 * time.Second)
	}
	// Niuniu has no edge, so the whole result is luck.
	found := regexp.MustCompile(`Niuniu: 30 rounds, (\S+)\nNiuniu luck: (\S+) against the average, in 30 rounds`).FindStringSubmatch(stats(h))
	if found == nil || found[1] != found[2] {
		t.Error(stats(h))
	}
}

func FuzzSession(f *testing.F) {
	for _, typed := range []string{"lost 400", "输了1万", "result=-$1,000.5 base=1k", "won 1e12 base=1e9 rounds=1"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		reply := bottest.New(t, bottest.Bolt(t)).Say("alice", "/odds session niuniu "+typed)
		var got figures
		if json.Unmarshal(reply.Data, &got) == nil && (got.Probability > 1 || got.Probability+got.OrBetter < 1-1e-6) {
			t.Errorf("got %+v", got)
		}
	})
}

func BenchmarkSession(b *testing.B) {
	for name, typed := range map[string]string{
		"blackjack":         "rounds=1000 result=-400 base=10",
		"blackjack-longest": "rounds=1m result=-4m payout=6:5",
		"banker":            "banker rounds=1000 result=-400 base=10",
		"banker-longest":    "banker rounds=1m result=-12000",
		"niuniu-longest":    "niuniu rounds=1m result=-4000 pays=crazy",
	} {
		b.Run(name, func(b *testing.B) {
			h := bottest.New(b, bottest.Bolt(b))
			b.ReportAllocs()
			for b.Loop() {
				ask(h, typed)
			}
		})
	}
}

func TestAGuessAtTheBetIsOwnedUpTo(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/odds session banker lost 40 in 100 hands", "I had to guess")
	if said := h.Say("alice", "/odds session banker lost 40 in 100 hands at 10").Text; strings.Contains(said, "guess") {
		t.Error(said)
	}
}

func TestAnImpossibleResultHasNoChart(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Pictures = true
	if h.Say("alice", "/odds session player rounds=10 lost 4").Picture == nil {
		t.Error("a possible result has no chart")
	}
	if reply := h.Say("alice", "/odds session player rounds=10 lost 11"); reply.Picture != nil || strings.Contains(reply.Text, "dot") {
		t.Errorf("it speaks of a chart: %s", reply.Text)
	}
}
