package ops_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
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

// copiesOf returns a community and copies of it on another platform, so many in all.
func copiesOf(dump store.Dump, count int) []store.Dump {
	copies := []store.Dump{dump}
	for n := range count - 1 {
		dump.Community = fmt.Sprint("elsewhere:", n)
		copies = append(copies, dump)
	}
	return copies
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

func TestManyCommunitiesAreRestoredTogether(t *testing.T) {
	want := copiesOf(bottest.Crowd(t, 3), 150)
	bottest.OnBothStores(t, func(h *bottest.House) {
		restored, err := h.Bot.Restore(h.Context(), bytes.NewReader(bottest.BackupOf(h, want...)), false)
		if restored != len(want) || err != nil {
			h.Fatal(restored, err)
		}
		whole := 0
		err = h.Options.Store.Walk(h.Context(), func(got store.Dump) error {
			if len(got.Records) == len(want[0].Records) && reflect.DeepEqual(got.Boards, want[0].Boards) {
				whole++
			}
			return nil
		})
		if whole != len(want) || err != nil {
			h.Errorf("%d of %d are whole: %v", whole, len(want), err)
		}
	})
}

// fillsUp takes so many commits, and refuses the rest.
type fillsUp struct {
	store.Store
	room atomic.Int64
}

func (f *fillsUp) Commit(ctx context.Context, change store.Change) error {
	if f.room.Add(-1) < 0 {
		return store.ErrRefused
	}
	return f.Store.Commit(ctx, change)
}

func TestARestoreThatFailsInsideACommunitySaysWhy(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	data := &fillsUp{Store: h.Options.Store}
	data.room.Store(2)
	h.Options.Store = data
	h.Restart()
	err := h.Restore(bottest.BackupOf(t, bottest.Crowd(t, 1000)), false)
	if !errors.Is(err, bot.ErrPartlyRestored) || !errors.Is(err, store.ErrRefused) {
		t.Error(err)
	}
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
