package terminal_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"croupier/adapters/terminal"
	"croupier/bot"
	"croupier/games/cards"
	"croupier/store/bolt"
)

var update = flag.Bool("update", false, "rewrite the saved transcripts")

type report struct {
	OK       bool
	Text     string
	Balances map[string]float64
}

// play runs a script with repeatable shuffles, and audits the chips afterwards.
func play(t *testing.T, script string) ([]report, error) {
	t.Helper()
	file, err := bolt.Open(filepath.Join(t.TempDir(), "test.db"), bolt.Options{Throwaway: true})
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var out bytes.Buffer
	var seed cards.Seed
	next := func() cards.Seed { seed[0]++; seed[1] = 1; return seed }
	runErr := terminal.Script{Store: file, Out: &out, JSON: true, PictureDir: t.TempDir(), NewSeed: next}.Run(t.Context(), strings.NewReader(script))
	err = bot.New(bot.Options{Store: file}).Audit(t.Context(), func(account bot.Account) {
		if len(account.Faults) > 0 {
			t.Error(account.Faults)
		}
	})
	var reports []report
	for lines := json.NewDecoder(&out); err == nil; {
		var r report
		if err = lines.Decode(&r); err == nil {
			reports = append(reports, r)
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return reports, runErr
}

var varying = regexp.MustCompile(`[0-9a-f]{56}\b|\S+\.png`)

// TestTranscripts holds each script in testdata against what it printed when it was last read and approved.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no scripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			script, _ := os.ReadFile(path)
			reports, err := play(t, string(script))
			if err != nil {
				t.Fatal(err)
			}
			got, golden := transcript(string(script), reports), strings.TrimSuffix(path, "txt")+"golden"
			if *update {
				err = os.WriteFile(golden, []byte(got), 0o644)
			}
			want, readErr := os.ReadFile(golden)
			if diff := cmp.Diff(string(want), got); diff != "" || err != nil {
				t.Error(err, readErr, diff)
			}
		})
	}
}

func transcript(script string, reports []report) string {
	var out strings.Builder
	var before map[string]float64
	for line := range strings.Lines(script) {
		if out.WriteString(line); line[0] == '#' {
			continue
		}
		r := reports[0]
		for shown := range strings.Lines(varying.ReplaceAllString(r.Text, "…")) {
			fmt.Fprintln(&out, strings.TrimRight(map[bool]string{true: "  | ", false: "  ! "}[r.OK]+shown, " \n"))
		}
		for _, name := range slices.Sorted(maps.Keys(r.Balances)) {
			if old, had := before[name]; !had || old != r.Balances[name] {
				fmt.Fprintf(&out, "  = %s %v\n", name, r.Balances[name])
			}
		}
		before, reports = r.Balances, reports[1:]
	}
	return out.String()
}

func TestAdviceDoesNotDependOnTheHoleCard(t *testing.T) {
	var advice [][]report
	for _, hole := range []string{"2C", "KC"} {
		reports, err := play(t, ":cards TS TH 6D "+hole+"\na: /deal\na: /dealnow\na: /hint\na: /count\na: /odds blackjack shoe\na: /table")
		if err != nil || !strings.Contains(reports[3].Text, "⭐") {
			t.Fatal(err, reports)
		}
		advice = append(advice, reports)
	}
	if diff := cmp.Diff(advice[0], advice[1]); diff != "" {
		t.Error(diff)
	}
}

func TestScriptsAsWindowsSavesThem(t *testing.T) {
	const plain = ":cards AS 5H KD 9C\n小明: /deal 100\n:wait 10s\n"
	want, _ := play(t, plain)
	wide := []byte{0xFF, 0xFE}
	for _, r := range strings.ReplaceAll(plain, "\n", "\r\n") {
		wide = append(wide, byte(r), byte(r>>8))
	}
	for _, script := range []string{"\uFEFF" + strings.ReplaceAll(plain, "\n", " \r\n\r\n"), strings.ReplaceAll(plain, "\n", "\r"), string(wide), "  :CARDS as, 5h, kd, 9c\n小明：\t/deal 100\n： wait 10 s"} {
		if got, err := play(t, script); err != nil || !cmp.Equal(got, want) || got[2].Balances["小明"] != 10_150 {
			t.Errorf("%q: %v, %+v", script, err, got)
		}
	}
}

func TestUnreadableLinesAreNamed(t *testing.T) {
	for line, want := range map[string]string{"hello": "name: text", ":wait soon": "10s", ":wait -1s": "10s", ":cards AS ZZ": `"ZZ"`, ":dance": ":wait", "a: \xff": "UTF-8"} {
		if _, err := play(t, "# a comment\n\n"+line); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestEachChannelOfAScriptHasItsOwnTable(t *testing.T) {
	reports, err := play(t, `:cards TS 9H TD TC
		ann: /deal 100
		ann: /dealnow
		:channel #Side
		:cards 9S TH 9D TC
		ann: /deal 300
		ann: /dealnow
		ann: [Stand]
		:channel main
		ann: [Stand]`)
	if err != nil {
		t.Fatal(err)
	}
	if side, both := reports[7].Balances["ann"], reports[9].Balances["ann"]; side != 9600 || both != 9800 {
		t.Errorf("ann has %v after losing in one channel, and %v after winning in the other", side, both)
	}
}

func TestAChannelNeedsAPlainName(t *testing.T) {
	for _, name := range []string{"", "a/b", "two words", strings.Repeat("x", 41)} {
		if _, err := play(t, ":channel "+name); err == nil || !strings.Contains(err.Error(), ":channel takes a name") {
			t.Errorf("%q gave %v", name, err)
		}
	}
}
