package bot_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/modules"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/bolt"
)

var writeFixtures = flag.String("write-fixtures", "", "save a new set of fixtures to this folder, which fixtureSets must list")

func fixture(tb testing.TB, name string) []byte {
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func restored(t *testing.T, name string) *bottest.House {
	h := resume(t, bottest.Bolt(t))
	if err := h.Restore(fixture(t, name), false); err != nil {
		t.Fatal(err)
	}
	return h
}

// fixtureSet is a folder of testdata that holds the same play as a backup, an embedded file and a Redis data set.
type fixtureSet struct {
	folder string
	// start brings an empty store to where the files were saved, and finish plays on from there.
	start, finish func(*bottest.House)
}

// A released set's files must never be regenerated.
var fixtureSets = []fixtureSet{
	{folder: "format1", finish: finishEverything},
	{folder: "format2", start: startEverything, finish: finishEverything},
	{folder: "format2-plays", start: startPlays, finish: finishPlays},
	{folder: "format2-own-time", start: startOwnTime, finish: finishOwnTime},
	{folder: "format2-history", start: startHistory, finish: finishHistory},
}

// TestEveryFormatStillPlays opens data as each format was written.
func TestEveryFormatStillPlays(t *testing.T) {
	if *writeFixtures != "" {
		saveFixtures(t, *writeFixtures)
	}
	for _, set := range fixtureSets {
		t.Run(set.folder+"/backup", func(t *testing.T) { set.finish(restored(t, set.folder+"/backup.gz")) })
		t.Run(set.folder+"/bolt", func(t *testing.T) {
			dir := bottest.Install(t, "data.db", bottest.Unzipped(t, fixture(t, set.folder+"/croupier.db.gz")))
			set.finish(resume(t, bottest.OpenBolt(t, filepath.Join(dir, "data.db"), bolt.Options{Throwaway: true})))
		})
		t.Run(set.folder+"/redis", func(t *testing.T) {
			server := redistest.StartIn(t, bottest.Install(t, "dump.rdb", fixture(t, set.folder+"/dump.rdb")), nil)
			set.finish(resume(t, bottest.OpenRedis(t, server.URL())))
		})
	}
}

// A kind of record or a part that no fixture holds could be made unreadable with no test failing.
func TestEverythingStoredIsInAFixture(t *testing.T) {
	var records []store.Record
	for _, set := range fixtureSets {
		err := restored(t, set.folder+"/backup.gz").Options.Store.Walk(t.Context(), func(dump store.Dump) error {
			records = append(records, dump.Records...)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	kinds := map[string]bool{}
	for _, record := range records {
		kinds[strings.SplitAfter(record.Key, "/")[0]] = true
	}
	for _, kind := range modules.Get().Kinds {
		if !kinds[kind.Prefix] {
			t.Errorf("no fixture has a record of the kind %q; add a set, as docs/architecture.md says", kind.Prefix)
		}
	}
	for _, newPart := range modules.Get().Parts {
		if !slices.ContainsFunc(records, func(record store.Record) bool { return fills(t, record, newPart()) }) {
			t.Errorf("no fixture's community uses its %T; add a set, as docs/architecture.md says", newPart())
		}
	}
}

// fills reports whether a record is a community's, and has something for one of its parts.
func fills(t *testing.T, record store.Record, part state.Record) bool {
	if record.Key != state.CommunityKey {
		return false
	}
	body := strings.TrimLeft(string(record.Value), "0123456789")
	if err := json.Unmarshal([]byte(body), part); err != nil {
		t.Fatal(err)
	}
	return !reflect.ValueOf(part).Elem().IsZero()
}

func saveFixtures(t *testing.T, dir string) {
	at := slices.IndexFunc(fixtureSets, func(set fixtureSet) bool { return set.folder == filepath.Base(dir) && set.start != nil })
	if _, err := os.Stat(dir); err == nil || at < 0 {
		t.Fatalf("%s must not exist yet, and needs a line in fixtureSets", dir)
	}
	start := fixtureSets[at].start
	path := filepath.Join(t.TempDir(), "data.db")
	server := redistest.StartIn(t, t.TempDir(), nil)
	embedded := bottest.New(t, bottest.OpenBolt(t, path, bolt.Options{}))
	start(embedded)
	// The file must be copied after the backup has left its stamp there, or it would not descend from the backup.
	backup := embedded.Backup()
	start(bottest.New(t, bottest.OpenRedis(t, server.URL())))
	saveErr := server.Client().Save(t.Context()).Err()
	file, fileErr := os.ReadFile(path)
	rdb, rdbErr := os.ReadFile(filepath.Join(server.Dir, "dump.rdb"))
	err := errors.Join(saveErr, fileErr, rdbErr, os.MkdirAll(dir, 0o755))
	for name, content := range map[string][]byte{"backup.gz": backup, "croupier.db.gz": bottest.Zipped(string(file)), "dump.rdb": rdb} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestFormat1KeepsItsSettings(t *testing.T) {
	h := restored(t, "format1/changed-settings.gz")
	check := func() {
		for pair := range strings.FieldsSeq(`language=zh channels=here hints=off chips.daily=0 blackjack.das=off blackjack.soft17=hit
			blackjack.decks=2 blackjack.payout=6:5 blackjack.splits=4 baccarat.decks=6 niuniu.banker=pot niuniu.flower=faces
			tournament.schedule=weekly tournament.game=niuniu tournament.format=knockout`) {
			key, _, _ := strings.Cut(pair, "=")
			h.Contains(chat.Reply{Message: chat.Message{Text: h.Say("admin", "/settings "+key).Text + "\n"}}, pair+"\n")
		}
	}
	check()
	// Changing one setting writes them all afresh.
	h.Do("admin /settings bet.min=5")
	h.Restart()
	check()
}

func TestFormat1KeepsTheRulesOfWhatIsInPlay(t *testing.T) {
	h := restored(t, "format1/changed-settings.gz")
	h.Do("admin /settings language=en")
	h.Hears("alice", "/double", `"Double" is not allowed now`)
	h.Hears("frank", "/baccarat banker 100 player 100", "not both")
	h.Hears("erin", "/baccarat player 900", "Your bet: Player 900.")

	// Bob's bet was queued at 3:2, before the change to 6:5.
	h.Stack("TS 9D  AS 5H KD 9C")
	h.Do("alice /stand", "alice /stand", "bob /dealnow")
	h.Hears("bob", "/balance", "10,150")
}

// The data is as the first release put it on its buttons.
func TestButtonsAlreadyPostedStillWork(t *testing.T) {
	h := restored(t, "format1/backup.gz")
	h.Stack("9D")
	for _, press := range []struct{ who, data, want string }{
		{"alice", "blackjack:1:hint", "⭐"},
		{"alice", "blackjack:0:stand", "earlier round"},
		{"alice", "blackjack:1:stand", "You stand on 18"},
		{"alice", "blackjack:2:again", "Your bet: 200"},
		{"alice", "blackjack:2:deal  500", "Bet changed to 500"},
		{"alice", "blackjack:2:leave", "taken back"},
		{"alice", ":0:review", "Your last hand"},
		{"alice", ":0:count quiz 0 seen=0", "Right"},
		{"carol", "niuniu:0:cards", "2♥ 3♥ 4♦ 6♣"},
		{"carol", "niuniu:0:grab 0", "Pass"},
		{"carol", "niuniu:0:raise 1", "Raise x1"},
		{"carol", "niuniu:1:again grab", "Your bet: 100 (500 held)"},
		{"dave", "baccarat:0:baccarat banker ", "Tie 10, Banker 100"},
		{"dave", "baccarat:0:baccarat bpair 20", "Banker pair 20"},
		{"dave", "baccarat:0:dealnow", "Dealing"},
		{"dave", ":0:roads", "predict nothing"},
		{"dave", ":0:top week winnings ", "This week"},
		{"dave", ":0:top all titles baccarat", "Titles · All time · Baccarat"},
		{"dave", ":0:table blackjack", "Here is the table"},
		{"dave", ":0:rules niuniu", "Five small"},
		{"dave", ":0:forget confirm for=0123456789abcdef", "someone else"},
		{"admin", ":0:settings general", "Time zone: Asia/Shanghai"},
		{"admin", ":0:settings blackjack.payout=6:5", "✅"},
		{"admin", ":0:season confirm for=1", "Season 2"},
	} {
		if reply := h.PressData(press.who, press.data); !strings.Contains(reply.Text, press.want) {
			t.Errorf("%q was answered: %s", press.data, reply.Text)
		}
	}
}
