package ops_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot"
	"croupier/internal/testkit/bottest"
	"croupier/store"
	"croupier/store/bolt"
)

// crowdedDump returns one community of so many players, each a copy of one who has played a dozen rounds.
func crowdedDump(tb testing.TB, players int) store.Dump {
	h := bottest.New(tb, bottest.Bolt(tb))
	for range 12 {
		h.Stack("TS 9H TD 9C")
		h.Do("alice /deal 100", "alice /dealnow", "alice /stand")
		h.Wait(time.Minute)
	}
	sample := h.Dump()
	dump := store.Dump{Community: sample.Community}
	id := func(n int) string { return strconv.Itoa(1_000_000_000 + n) }
	for _, record := range sample.Records {
		kind, isPlayers := strings.CutSuffix(record.Key, "alice")
		if !isPlayers {
			dump.Records = append(dump.Records, record)
			continue
		}
		for n := range players {
			dump.Records = append(dump.Records, store.Record{Key: kind + id(n), Value: record.Value})
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, board := range sample.Boards {
		board.Entries = nil
		for place, n := range random.Perm(players) {
			board.Entries = append(board.Entries, store.Entry{Member: id(n), Points: int64(players - place)})
		}
		dump.Boards = append(dump.Boards, board)
	}
	return dump
}

func backupOf(tb testing.TB, dump store.Dump) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	fmt.Fprintln(w, `{"croupier_backup":2}`)
	err := json.NewEncoder(w).Encode(dump)
	fmt.Fprintln(w, `{"end":1}`)
	if err := errors.Join(err, w.Close()); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// largestCommit notes the most that one commit wrote.
type largestCommit struct {
	store.Store
	writes int
}

func (l *largestCommit) Commit(ctx context.Context, change store.Change) error {
	l.writes = max(l.writes, len(change.Records)+len(change.Scores))
	return l.Store.Commit(ctx, change)
}

func TestALargeCommunityIsRestoredWholeInSmallCommits(t *testing.T) {
	const players = 2500
	want := crowdedDump(t, players)
	file := backupOf(t, want)
	// A restore gives tables new seeds.
	isTable := func(record store.Record) bool { return strings.HasPrefix(record.Key, "table/") }
	want.Records = slices.DeleteFunc(want.Records, isTable)
	bottest.OnBothStores(t, func(h *bottest.House) {
		data := &largestCommit{Store: h.Options.Store}
		h.Options.Store = data
		h.Restart()
		if err := h.Restore(file, false); err != nil {
			h.Fatal(err)
		}
		got := h.Dump()
		got.Records = slices.DeleteFunc(got.Records, isTable)
		if !reflect.DeepEqual(got, want) {
			h.Errorf("%d records and %d boards differ from the backup's %d and %d", len(got.Records), len(got.Boards), len(want.Records), len(want.Boards))
		}
		if data.writes >= players {
			h.Errorf("one commit had %d writes", data.writes)
		}
	})
}

func TestABackupsFieldsMayComeInAnyOrder(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	line := `{"boards":[{"name":"b","entries":[{"member":"m","points":1}]}],"note":[1],"records":[{"key":"k","value":"Mnt9"}],"community":"test:1"}`
	if err := h.Restore(bottest.Zipped(`{"croupier_backup":2}`+line+`{"end":1}`), false); err != nil {
		t.Fatal(err)
	}
	want := store.Dump{
		Community: "test:1",
		Records:   []store.Record{{Key: "k", Value: []byte("2{}")}},
		Boards:    []store.Board{{Name: "b", Entries: []store.Entry{{Member: "m", Points: 1}}}},
	}
	if diff := cmp.Diff(want, h.Dump()); diff != "" {
		t.Error(diff)
	}
}

// BenchmarkRestore loads one large community, and reports the most memory that Go held meanwhile.
func BenchmarkRestore(b *testing.B) {
	for _, players := range []int{10_000, 50_000} {
		file := backupOf(b, crowdedDump(b, players))
		b.Run(fmt.Sprint("bolt-", players), func(b *testing.B) {
			measureRestore(b, bottest.OpenBolt(b, filepath.Join(b.TempDir(), "restored.db"), bolt.Options{}), file)
		})
		b.Run(fmt.Sprint("redis-", players), func(b *testing.B) { measureRestore(b, bottest.Redis(b), file) })
	}
}

func measureRestore(b *testing.B, data store.Store, file []byte) {
	h := bottest.New(b, data)
	debug.FreeOSMemory()
	var peak uint64
	var sampling sync.WaitGroup
	done := make(chan struct{})
	sampling.Go(func() {
		for tick := time.Tick(20 * time.Millisecond); ; {
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.Sys-memory.HeapReleased)
			select {
			case <-done:
				return
			case <-tick:
			}
		}
	})
	for b.Loop() {
		if err := h.Restore(file, true); err != nil {
			b.Error(err)
		}
	}
	close(done)
	sampling.Wait()
	b.ReportMetric(float64(peak)/1e6, "peak-MB")
}

type unwalkable struct{ store.Store }

func (unwalkable) Walk(context.Context, func(store.Dump) error) error { return io.ErrUnexpectedEOF }

func TestARestoreBlamesAStoreThatCannotBeRead(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Store = unwalkable{h.Options.Store}
	h.Restart()
	if err := h.Restore(backupOf(t, crowdedDump(t, 3)), true); !errors.Is(err, bot.ErrStoreUnread) {
		t.Error(err)
	}
}
