package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/cmd/croupier/server"
	"croupier/games/cards"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

type result struct {
	out, errs string
	status    int
}

func lookUp(env []string) func(string) string {
	return func(name string) string {
		for _, pair := range env {
			if value, found := strings.CutPrefix(pair, name+"="); found {
				return value
			}
		}
		return ""
	}
}

// croupier runs a command line, with settings given as NAME=value.
func croupier(ctx context.Context, stdin, line string, env ...string) result {
	var out, errs bytes.Buffer
	status := process{stdin: strings.NewReader(stdin), stdout: &out, stderr: &errs, getenv: lookUp(env)}.run(ctx, strings.Fields(line))
	return result{out.String(), errs.String(), status}
}

func (r result) expect(t *testing.T, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if r.status != status || !strings.Contains(r.out+r.errs, part) {
			t.Errorf("got %+v, want status %d and %q", r, status, part)
		}
	}
}

// field follows a dotted path into JSON.
func (r result) field(path string) string {
	raw := json.RawMessage(r.out)
	for name := range strings.SplitSeq(path, ".") {
		var fields map[string]json.RawMessage
		_ = json.Unmarshal(raw, &fields)
		raw = fields[name]
	}
	return strings.Trim(string(raw), `"`)
}

func TestJSONFields(t *testing.T) {
	t.Parallel()
	for line, fields := range map[string]string{
		"odds streak 80 8 banker":                                   "probability=0.075859645876 ties_skipped=0.135059 likeliest_longest=4",
		"odds streak 100 3 1/6":                                     "probability=0.318861018774",
		"odds streak 30 5 50%":                                      "fraction=395386763/1073741824 either_side=0.6255",
		"odds baccarat --decks 6":                                   "banker.ways=403095751234560 tie.probability=0.095069 player.ev=-0.012374",
		"odds blackjack --decks=1":                                  "ev=0.001819343",
		"odds kelly edge=1%":                                        "stake=75.18797",
		"odds niuniu small=under5 --flower faces":                   "total=2598960 hands.five-small=776 hands.bomb=608 hands.no-bull=870984",
		"odds martingale rounds=100 bankroll=1000 base=1 on=player": "bust=0.068481556148 ahead=0.916612242685 ev=-5.666664283",
		"niuniu AS AH AC AD":                                        "hands.bomb=28 hands.five-small=20 hands.no-bull=0",
		"niuniu A 2 3 4 5":                                          "hand=bull-5 multiplier=1",
		"niuniu KS QS JS 3S 7S vs KH QH JH 3H 7H":                   "hand=bull-bull winner=first",
		"hint 3 3 vs 9 soft17=hit shoe=3,5,3,5,4,3,1,3,2,11":        "best=hit basic=hit ev.stand=-0.563066160125 ev.split=-0.415155749",
		"hint 10 6 vs 10 --surrender late":                          "best=surrender ev.surrender=-0.500000",
		"sim blackjack strategy=hilo rounds=5k seed=1":              "rounds=5000 ev stderr sd roi max_drawdown segments by_true_count",
		"sim martingale runs=2000 rounds=50":                        "rounds=50 runs=2000 ev stderr bust ahead",
		"sim blackjack all rounds=1000":                             "strategies.kelly.ev",
		"learn hands=2000":                                          "hands=2000 ev basic_ev=-0.00406 agreement",
		"verify " + strings.Repeat("0", 64) + " salt=x decks=1":     "commitment=66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925 cards",
	} {
		r := croupier(t.Context(), "", line+" --json")
		for field := range strings.FieldsSeq(fields) {
			path, want, _ := strings.Cut(field, "=")
			got := r.field(path)
			// A decimal is right if it rounds to the digits given.
			var number, wanted float64
			if _, decimals, isDecimal := strings.Cut(want, "."); isDecimal && json.Unmarshal([]byte(got), &number) == nil && json.Unmarshal([]byte(want), &wanted) == nil &&
				math.Abs(number-wanted) <= 0.5*math.Pow10(-len(decimals)) {
				continue
			}
			if got == "" || want != "" && got != want {
				t.Errorf("%s: %s is %q, want %s (%s)", line, path, got, want, r.errs)
			}
		}
	}
}

func TestBadInputExitsTwoWithOneLine(t *testing.T) {
	for line, cause := range map[string]string{
		"odds streak 30 5 1.5": "from 0 to 1", "odds streak 30 0": "K must be", "odds": "niuniu, streak", "odds baccarat 9": "1 to 8",
		"odds martingale rounds=2000 bankroll=1m tie=reset": "tie=reset", "niuniu AS AS 2 3 4": "twice", "niuniu K K K K K": "four of each", "niuniu 100": "not five cards",
		"hint": "two or more cards", "hint A A vs 6 shoe=1,2": "13 counts", "sim basic ramp=1,2": "ramp", "sim --rounds": "needs a value", "verify abc": "64 hex",
		"chart --lang klingon": "--lang can be one of en", "odds niuniu --png x.png": "no picture", "serve": "@BotFather", "play --json": "--script", "play --script missing.txt": "missing.txt",
		"dance": "unknown command", "backup": "backup FILE", "audit": "no data", "serve --telegram-token 1:a --redis-url localhost": "redis://", "audit --redis-url redis://:se%cret@host": "percent-encode",
	} {
		r := croupier(t.Context(), "", line, "CROUPIER_DATA="+t.TempDir())
		if r.expect(t, 2, cause); r.out != "" || strings.Count(r.errs, "\n") != 1 || strings.Contains(r.errs, "cret") {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestAnInternalFaultExitsOne(t *testing.T) {
	var out, errs bytes.Buffer
	p := process{stdout: &out, stderr: &errs, getenv: lookUp(nil), newSeed: func() cards.Seed { panic("no entropy") }}
	status := p.run(t.Context(), []string{"sim", "rounds=10"})
	result{out.String(), errs.String(), status}.expect(t, 1, "no entropy", "went wrong")
}

func TestAFullDiskExitsOneAndABadPathTwo(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("SKIPPED without /dev/full")
	}
	croupier(t.Context(), "", "odds streak 30 5 --png /dev/full").expect(t, 1, "no space")
	croupier(t.Context(), "", "odds streak 30 5 --png "+t.TempDir()+"/no/such.png").expect(t, 2, "no such")
}

func TestEveryExampleInTheHelpWorks(t *testing.T) {
	t.Parallel()
	// An interrupted simulation answers after its first block.
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, name := range []string{"niuniu", "verify", "hint", "chart", "odds", "sim", "learn"} {
		examples := strings.Split(croupier(t.Context(), "", name+" --help").out, "\n  croupier ")[2:]
		for _, example := range examples {
			example, _, _ = strings.Cut(strings.ReplaceAll(example, "SEED", strings.Repeat("ab", 32)), "\n")
			if r := croupier(interrupted, "", example); r.status != 0 {
				t.Errorf("%s: %s", example, r.errs)
			}
		}
		if len(examples) == 0 {
			t.Errorf("%s has no examples", name)
		}
	}
}

func TestPictures(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"chart", "odds streak 30 5", "odds streak 1 9 0", "odds streak 10m 3 1", "odds martingale rounds=1", "sim rounds=1", "sim all rounds=100",
		"sim sitout=10 rounds=5", "sim baccarat tie rounds=1k", "sim niuniu rounds=1k", "sim martingale runs=1", "learn hands=1",
	} {
		path := filepath.Join(t.TempDir(), "out.png")
		r := croupier(t.Context(), "", line+" --lang zh --png "+path)
		file, _ := os.ReadFile(path)
		if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width < 700 || strings.Contains(r.out, "NaN") {
			t.Errorf("%s: %v, %+v", line, err, r)
		}
	}
}

func TestInterruptPrintsTheResultSoFar(t *testing.T) {
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	croupier(interrupted, "", "sim rounds=1e12").expect(t, 0, "262,144 rounds", "Stopped early")
}

func TestPlayKeepsItsChipsAndSavesPictures(t *testing.T) {
	data := "CROUPIER_DATA=" + t.TempDir()
	croupier(t.Context(), "daily\nBlackjack\nchart\nquit\n", "play", data).expect(t, 0, "play money", "11,000", "No bets yet", ".png")
	croupier(t.Context(), "余额\ndeal 100\n", "play --lang zh", data).expect(t, 0, "你有 11,000", "庄家：")
	croupier(t.Context(), "", "audit", data).expect(t, 2, "no data")
}

func TestBackupFromTheFileAndRestoreToRedis(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Say(alice, "/deal 100")
	s.Stop()
	file, data, redis := filepath.Join(t.TempDir(), "backup"), "CROUPIER_DATA="+s.Settings.DataDir, "REDIS_URL="+redistest.Start(t).URL()
	croupier(t.Context(), "", "backup "+filepath.Join(s.Settings.DataDir, server.DataFile), data).expect(t, 2, "is not a backup")
	for range 2 {
		croupier(t.Context(), "", "backup "+file, data).expect(t, 0, "communities: 1")
	}
	croupier(t.Context(), "", "restore "+file, redis).expect(t, 0, "communities: 1")
	croupier(t.Context(), "", "restore "+file, redis).expect(t, 2, "--force")
	croupier(t.Context(), "", "restore --force "+file, redis).expect(t, 0, "communities: 1")
	croupier(t.Context(), "", "audit", redis).expect(t, 0, "wallets: 1")
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	discord, telegram := fake.NewDiscord(t, time.Now), fake.NewTelegram(t, time.Now)
	env := []string{"CROUPIER_DISCORD_API=" + discord.URL, "CROUPIER_TELEGRAM_API=" + telegram.URL, "DISCORD_TOKEN=" + fake.Token}
	good, forgetful := redistest.Start(t, "--appendonly", "yes"), redistest.Start(t, "--maxmemory-policy", "allkeys-lru")
	croupier(t.Context(), "", "doctor --telegram-token "+fake.Token+" --redis-url "+good.URL(), env...).
		expect(t, 0, "t.me/croupier_bot?startgroup", "client_id=9000", "privacy mode is on", "everysec")
	croupier(t.Context(), "", "doctor --telegram-token 1:wrong --redis-url "+forgetful.URL(), env...).
		expect(t, 1, "@BotFather", "appendonly no", "allkeys-lru", "checks failed: 3")
	unreachable := croupier(t.Context(), "", fmt.Sprint("doctor --telegram-token 1:hidden --telegram-api http://127.0.0.1:", redistest.FreePort(t)), "CROUPIER_DATA="+t.TempDir())
	if unreachable.expect(t, 1, "refused"); strings.Contains(unreachable.out, "hidden") {
		t.Errorf("the token shows in %s", unreachable.out)
	}
}
