package bot_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot"
	"croupier/games"
	"croupier/internal/redistest"
	"croupier/store"
	"croupier/store/bolt"
)

var writeFixtures = flag.String("write-fixtures", "", "save the fixtures of a new format to this folder")

// startEverything leaves a hand of each game and a tournament in progress, with boards, a schedule and an ungraded hand.
func (h *house) startEverything() {
	h.do("admin /settings leaderboard=daily timezone=Asia/Shanghai surrender=late", "dave /daily")
	side := place
	side.Topic = "side"
	for _, line := range []string{"erin /tournament start blackjack hands=1", "erin /tournament join", "frank /tournament join", "", "erin /deal 500", "frank /deal 20"} {
		who, text, _ := strings.Cut(line, " ")
		request, _ := h.request(who, text)
		if request.Place = side; line == "" {
			h.wait(time.Minute)
			h.stack("TS TH 9S TD 8H TC")
		} else {
			h.bot.Handle(h.Context(), request)
		}
	}
	h.stack("KS QS JS 3S 7S 2H 3H 4D 6C 9H")
	h.do("bob /niuniu 100 grab", "carol /niuniu")
	h.wait(10 * time.Second)
	h.stack("TS 9H TD 9C  8S 6H 8D TC 3H KH TD 9D")
	h.do("bob /grab 2", "alice /deal 100", "alice /dealnow", "alice /stand", "alice /deal 200", "alice /dealnow", "alice /split", "alice /double")
	h.do("dave /baccarat banker 100 tie 10")
	h.stacked = nil
}

// finishEverything plays on from startEverything, whose live cards decide each result.
func (h *house) finishEverything() {
	h.Helper()
	h.stack("9D")
	h.do("alice /stand", "carol /grab 0", "carol /raise 1")
	h.stack("KH 9S QC TH")
	h.wait(24 * time.Hour)
	want := map[games.Player]games.Chips{"alice": 10_700, "bob": 10_600, "carol": 9400, "dave": 11_085, "erin": 10_100, "frank": 9900}
	for player := range want {
		want[player] *= games.Chip
	}
	if balances, held := h.audit(); held != 0 || !cmp.Equal(balances, want) {
		h.Errorf("%s held; %s", held, cmp.Diff(want, balances))
	}
	h.hears("alice", "/stats", "100.00% (4 of 4)")
	h.hears("alice", "/rules", "late surrender")
	if boards := h.posted("🏅 Winnings · 2026-03-02"); len(boards) != 1 || !strings.Contains(boards[0], "alice · +700") {
		h.Errorf("scheduled boards: %q", boards)
	}
}

func (h *house) backup() []byte {
	var file bytes.Buffer
	if communities, err := h.bot.Backup(h.Context(), &file); err != nil || communities != 1 {
		h.Fatal(communities, err)
	}
	return file.Bytes()
}

func (h *house) restore(file []byte, force bool) error {
	_, err := h.bot.Restore(h.Context(), bytes.NewReader(file), force)
	return err
}

// resume returns a house on existing data, at the time that startEverything ends.
func resume(tb testing.TB, data store.Store) *house {
	h := newHouse(tb, data)
	h.clock.Jump(70 * time.Second)
	return h
}

func TestBackupCarriesPlayFromTheFileToRedis(t *testing.T) {
	from, to := newHouse(t, newBolt(t)), resume(t, newRedis(t))
	from.startEverything()
	if err := to.restore(from.backup(), false); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(from.dump().Boards, to.dump().Boards); diff != "" {
		t.Error(diff)
	}
	before, after := strings.Split(from.say("alice", "/fair").Text, "\n"), strings.Split(to.say("alice", "/fair").Text, "\n")
	if before[1] != after[1] || before[2] == after[2] {
		t.Errorf("the live seed should stay and the next be replaced:\n%q\n%q", before, after)
	}
	to.finishEverything()
	to.hears("alice", "/count", "0 seen")
}

func zipped(text string) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return file.Bytes()
}

func unzipped(tb testing.TB, file []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		file, err = io.ReadAll(r)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func TestABadBackupChangesNothing(t *testing.T) {
	from, to := newHouse(t, newBolt(t)), newHouse(t, newBolt(t))
	from.startEverything()
	to.do("zoe /daily")
	good, before := from.backup(), to.dump()
	lines := strings.SplitAfter(string(unzipped(t, good)), "\n")
	flipped := bytes.Clone(good)
	flipped[len(flipped)-6] ^= 1
	for want, files := range map[string][][]byte{
		"cut off":               {good[:len(good)/2], good[:len(good)-1], flipped, zipped(lines[0] + lines[1]), zipped(lines[0] + lines[2])},
		"not a croupier backup": {nil, []byte("hello, this is some text"), zipped("{}")},
		"format 3":              {zipped(`{"croupier_backup":3}`), zipped(lines[0] + `{"community":"c","records":[{"key":"ledger","value":"M3t9"}]}`)},
		"entry 2":               {zipped(lines[0] + lines[1] + lines[1])},
	} {
		for _, file := range files {
			if err := to.restore(file, true); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	if err := to.restore(good, false); !errors.Is(err, bot.ErrNotEmpty) || !cmp.Equal(before, to.dump()) {
		t.Errorf("%v; %s", err, cmp.Diff(before, to.dump()))
	}
	if err := to.restore(good, true); err != nil {
		t.Fatal(err)
	}
	if balances, _ := to.audit(); len(balances) != 6 {
		t.Errorf("after --force: %v", balances)
	}
}

func fixture(tb testing.TB, name string) []byte {
	file, err := os.ReadFile(filepath.Join("testdata", "format1", name))
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func install(t *testing.T, name string, content []byte) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// TestFormat1StillPlays opens data as the first release wrote it. The files must never be regenerated.
func TestFormat1StillPlays(t *testing.T) {
	if *writeFixtures != "" {
		saveFixtures(t, *writeFixtures)
	}
	t.Run("backup", func(t *testing.T) {
		h := resume(t, newBolt(t))
		if err := h.restore(fixture(t, "backup.gz"), false); err != nil {
			t.Fatal(err)
		}
		h.finishEverything()
	})
	t.Run("bolt", func(t *testing.T) {
		dir := install(t, "data.db", unzipped(t, fixture(t, "croupier.db.gz")))
		resume(t, openBolt(t, filepath.Join(dir, "data.db"), bolt.Options{Throwaway: true})).finishEverything()
	})
	t.Run("redis", func(t *testing.T) {
		resume(t, openRedis(t, redistest.StartIn(t, install(t, "dump.rdb", fixture(t, "dump.rdb")), nil).URL())).finishEverything()
	})
}

func saveFixtures(t *testing.T, dir string) {
	path, server := filepath.Join(t.TempDir(), "data.db"), redistest.StartIn(t, t.TempDir(), nil)
	embedded := newHouse(t, openBolt(t, path, bolt.Options{}))
	embedded.startEverything()
	newHouse(t, openRedis(t, server.URL())).startEverything()
	saveErr := server.Client().Save(t.Context()).Err()
	file, fileErr := os.ReadFile(path)
	rdb, rdbErr := os.ReadFile(filepath.Join(server.Dir, "dump.rdb"))
	err := errors.Join(saveErr, fileErr, rdbErr, os.MkdirAll(dir, 0o755))
	for name, content := range map[string][]byte{"backup.gz": embedded.backup(), "croupier.db.gz": zipped(string(file)), "dump.rdb": rdb} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// FuzzBackup gives Restore a file, or with a key one record wrapped in a valid file.
func FuzzBackup(f *testing.F) {
	f.Add("", unzipped(f, fixture(f, "backup.gz")))
	h := newHouse(f, newBolt(f))
	if err := h.restore(fixture(f, "backup.gz"), false); err != nil {
		f.Fatal(err)
	}
	for _, record := range h.dump().Records {
		f.Add(record.Key, record.Value)
	}
	f.Fuzz(func(t *testing.T, key string, content []byte) {
		if key != "" {
			dump, _ := json.Marshal(store.Dump{Community: place.Community, Records: []store.Record{{Key: key, Value: content}}})
			content = []byte(`{"croupier_backup":1}` + string(dump) + `{"end":1}`)
		}
		h := newHouse(t, newBolt(t))
		h.do("zoe /balance")
		before := h.dump()
		if err := h.restore(zipped(string(content)), true); err != nil && !cmp.Equal(before, h.dump()) {
			t.Errorf("a refused backup changed the store: %v", err)
		}
		if err := h.bot.Audit(t.Context(), func(bot.Account) {}); err != nil {
			t.Error(err)
		}
	})
}
