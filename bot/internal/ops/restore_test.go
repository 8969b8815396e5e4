package ops_test

import (
	"context"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"croupier/bot"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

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
	want := bottest.Crowd(t, players)
	file := bottest.BackupOf(t, want)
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

type unwalkable struct{ store.Store }

func (unwalkable) Walk(context.Context, func(store.Dump) error) error { return io.ErrUnexpectedEOF }

func TestARestoreBlamesAStoreThatCannotBeRead(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Store = unwalkable{h.Options.Store}
	h.Restart()
	if err := h.Restore(bottest.BackupOf(t, bottest.Crowd(t, 3)), true); !errors.Is(err, bot.ErrStoreUnread) {
		t.Error(err)
	}
}
