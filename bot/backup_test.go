package bot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot"
	"croupier/bot/internal/ops"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

// startEverything leaves a hand of each game and a tournament in progress, with boards, a schedule and an ungraded hand.
func startEverything(h *bottest.House) {
	h.Do("admin /settings leaderboard=daily timezone=Asia/Shanghai surrender=late", "dave /daily")
	side := bottest.Place
	side.Topic = "side"
	for _, line := range []string{"erin /tournament start blackjack hands=1", "erin /tournament join", "frank /tournament join", "", "erin /deal 500", "frank /deal 20"} {
		who, text, _ := strings.Cut(line, " ")
		request, _ := h.Request(who, text)
		if request.Place = side; line == "" {
			h.Wait(time.Minute)
			h.Stack("TS TH 9S TD 8H TC")
		} else {
			h.Bot.Handle(h.Context(), request)
		}
	}
	h.Stack("KS QS JS 3S 7S 2H 3H 4D 6C 9H")
	h.Do("bob /niuniu 100 grab", "carol /niuniu")
	h.Wait(10 * time.Second)
	h.Stack("TS 9H TD 9C  8S 6H 8D TC 3H KH TD 9D")
	h.Do("bob /grab 2", "alice /deal 100", "alice /dealnow", "alice /stand", "alice /deal 200", "alice /dealnow", "alice /split", "alice /double")
	h.Do("dave /baccarat banker 100 tie 10")
	h.Stack("")
}

// finishEverything plays on from startEverything, whose live cards decide each result.
func finishEverything(h *bottest.House) {
	h.Helper()
	h.Stack("9D")
	h.Do("alice /stand", "carol /grab 0", "carol /raise 1")
	h.Stack("KH 9S QC TH")
	h.Wait(24 * time.Hour)
	want := map[games.Player]games.Chips{"alice": 10_700, "bob": 10_600, "carol": 9400, "dave": 11_085, "erin": 10_100, "frank": 9900}
	for player := range want {
		want[player] *= games.Chip
	}
	if balances, held := h.Audit(); held != 0 || !cmp.Equal(balances, want) {
		h.Errorf("%s held; %s", held, cmp.Diff(want, balances))
	}
	h.Hears("alice", "/stats", "100.00% (4 of 4)")
	h.Hears("alice", "/rules", "late surrender")
	if boards := h.Posted("🏅 Net · 2026-03-02"); len(boards) != 1 || !strings.Contains(boards[0], "alice · +700") {
		h.Errorf("scheduled boards: %q", boards)
	}
}

// resume returns a house on existing data, at the time that startEverything ends.
func resume(tb testing.TB, data store.Store) *bottest.House {
	h := bottest.New(tb, data)
	h.Clock.Jump(70 * time.Second)
	return h
}

func TestBackupCarriesPlayFromTheFileToRedis(t *testing.T) {
	from, to := bottest.New(t, bottest.Bolt(t)), resume(t, bottest.Redis(t))
	startEverything(from)
	if err := to.Restore(from.Backup(), false); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(from.Dump().Boards, to.Dump().Boards); diff != "" {
		t.Error(diff)
	}
	before, after := strings.Split(from.Say("alice", "/fair").Text, "\n"), strings.Split(to.Say("alice", "/fair").Text, "\n")
	if before[1] != after[1] || before[2] == after[2] {
		t.Errorf("the live seed should stay and the next be replaced:\n%q\n%q", before, after)
	}
	finishEverything(to)
	to.Hears("alice", "/count", "0 seen")
}

func TestABadBackupChangesNothing(t *testing.T) {
	from, to := bottest.New(t, bottest.Bolt(t)), bottest.New(t, bottest.Bolt(t))
	startEverything(from)
	to.Do("zoe /daily")
	good, before := from.Backup(), to.Dump()
	lines := strings.SplitAfter(string(bottest.Unzipped(t, good)), "\n")
	flipped := bytes.Clone(good)
	flipped[len(flipped)-6] ^= 1
	for want, files := range map[string][][]byte{
		"cut off":               {good[:len(good)/2], good[:len(good)-1], flipped, bottest.Zipped(lines[0] + lines[1]), bottest.Zipped(lines[0] + lines[2])},
		"not a croupier backup": {nil, []byte("hello, this is some text"), bottest.Zipped("{}")},
		"format 3":              {bottest.Zipped(`{"croupier_backup":3}`), bottest.Zipped(lines[0] + `{"community":"c","records":[{"key":"ledger","value":"M3t9"}]}`)},
		"entry 2":               {bottest.Zipped(lines[0] + lines[1] + lines[1])},
	} {
		for _, file := range files {
			if err := to.Restore(file, true); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	if err := to.Restore(good, false); !errors.Is(err, ops.ErrNotEmpty) || !cmp.Equal(before, to.Dump()) {
		t.Errorf("%v; %s", err, cmp.Diff(before, to.Dump()))
	}
	if err := to.Restore(good, true); err != nil {
		t.Fatal(err)
	}
	if balances, _ := to.Audit(); len(balances) != 6 {
		t.Errorf("after --force: %v", balances)
	}
}

// FuzzBackup gives Restore a file, or with a key one record wrapped in a valid file.
func FuzzBackup(f *testing.F) {
	f.Add("", bottest.Unzipped(f, fixture(f, "format2/backup.gz")))
	h := bottest.New(f, bottest.Bolt(f))
	if err := h.Restore(fixture(f, "format2/backup.gz"), false); err != nil {
		f.Fatal(err)
	}
	for _, record := range h.Dump().Records {
		f.Add(record.Key, record.Value)
	}
	f.Fuzz(func(t *testing.T, key string, content []byte) {
		if key != "" {
			dump, _ := json.Marshal(store.Dump{Community: bottest.Place.Community, Records: []store.Record{{Key: key, Value: content}}})
			content = []byte(`{"croupier_backup":1}` + string(dump) + `{"end":1}`)
		}
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("zoe /balance")
		before := h.Dump()
		if err := h.Restore(bottest.Zipped(string(content)), true); err != nil && !cmp.Equal(before, h.Dump()) {
			t.Errorf("a refused backup changed the store: %v", err)
		}
		if err := h.Bot.Audit(t.Context(), func(bot.Account) {}); err != nil {
			t.Error(err)
		}
	})
}
