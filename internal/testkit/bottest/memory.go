package bottest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"croupier/store"
)

// Memory is a store that is quick to copy, for a test that starts from one state many thousand times.
type Memory struct {
	mu sync.Mutex
	// A community is replaced and never edited, so that copies of the store can share it.
	communities map[string]community
	timers      map[store.Job]int64
}

type community struct {
	version int64
	actions []store.ActionID
	records map[string][]byte
	points  map[listing]int64
}

type listing struct{ board, member string }

// NewMemory returns an empty store.
func NewMemory() *Memory {
	return &Memory{communities: map[string]community{}, timers: map[store.Job]int64{}}
}

// Clone returns a store that holds the same, and changes apart from this one.
func (m *Memory) Clone() *Memory {
	m.mu.Lock()
	defer m.mu.Unlock()
	return &Memory{communities: maps.Clone(m.communities), timers: maps.Clone(m.timers)}
}

func (m *Memory) community(name string) community {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.communities[name]
}

// Load implements store.Store.
func (m *Memory) Load(_ context.Context, name string, keys []string) (store.Snapshot, error) {
	c := m.community(name)
	snapshot := store.Snapshot{Version: c.version}
	for _, key := range keys {
		snapshot.Values = append(snapshot.Values, bytes.Clone(c.records[key]))
	}
	return snapshot, nil
}

// Commit implements store.Store. It refuses a key that the file could not take.
func (m *Memory) Commit(_ context.Context, change store.Change) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	c := m.communities[change.Community]
	switch {
	case c.version == change.Next:
		return nil
	case slices.Contains(c.actions, change.Action):
		return store.ErrDuplicate
	case c.version != change.Version:
		return store.ErrConflict
	}
	for _, record := range change.Records {
		if record.Key == "" || record.Key[0] == '#' || len(record.Key) > bbolt.MaxKeySize {
			return fmt.Errorf("%q cannot be a record's key", record.Key)
		}
	}
	for _, timer := range change.Timers {
		job := store.Job{Community: change.Community, Name: timer.Name}
		if timer.At.IsZero() {
			delete(m.timers, job)
		} else {
			m.timers[job] = timer.At.UnixMilli()
		}
	}
	if c.version != 0 || change.Creates() {
		m.communities[change.Community] = c.after(change)
	}
	return nil
}

func (c community) after(change store.Change) community {
	next := community{version: change.Next, actions: c.actions, records: map[string][]byte{}, points: map[listing]int64{}}
	if change.Action != 0 {
		kept := min(len(c.actions), store.RecentActions-1)
		next.actions = append([]store.ActionID{change.Action}, c.actions[:kept]...)
	}
	maps.Copy(next.records, c.records)
	for _, record := range change.Records {
		if len(record.Value) == 0 {
			delete(next.records, record.Key)
		} else {
			next.records[record.Key] = bytes.Clone(record.Value)
		}
	}
	for listed, points := range c.points {
		if !slices.Contains(change.DropBoards, listed.board) {
			next.points[listed] = points
		}
	}
	for _, score := range change.Scores {
		switch listed := (listing{score.Board, score.Member}); score.Op {
		case store.Set:
			next.points[listed] = score.Points
		case store.Add:
			next.points[listed] += score.Points
		case store.Remove:
			delete(next.points, listed)
		}
	}
	return next
}

// queue returns the jobs in the order that they fall due.
func (m *Memory) queue() []store.Job {
	return slices.SortedFunc(maps.Keys(m.timers), func(a, b store.Job) int {
		return cmp.Or(cmp.Compare(m.timers[a], m.timers[b]), cmp.Compare(a.Key(), b.Key()))
	})
}

// Claim implements store.Store.
func (m *Memory) Claim(_ context.Context, now time.Time, lease time.Duration, limit int) (jobs []store.Job, next time.Time, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, job := range m.queue() {
		if due := time.UnixMilli(m.timers[job]); due.After(now) || len(jobs) == limit {
			return jobs, due, nil
		}
		m.timers[job] = now.Add(lease).UnixMilli()
		jobs = append(jobs, job)
	}
	return jobs, time.Time{}, nil
}

// boards returns each board's entries, best first.
func (c community) boards() map[string][]store.Entry {
	boards := map[string][]store.Entry{}
	for listed, points := range c.points {
		boards[listed.board] = append(boards[listed.board], store.Entry{Member: listed.member, Points: points})
	}
	for _, entries := range boards {
		slices.SortFunc(entries, func(a, b store.Entry) int {
			return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Member, a.Member))
		})
	}
	return boards
}

// Rank implements store.Store.
func (m *Memory) Rank(_ context.Context, name, board string, top int, member string) (store.Ranking, error) {
	c := m.community(name)
	entries := c.boards()[board]
	ranking := store.Ranking{Top: append([]store.Entry(nil), entries[:min(top, len(entries))]...)}
	if points, listed := c.points[listing{board, member}]; listed {
		ranking.Points = points
		ranking.Place = 1 + slices.IndexFunc(entries, func(entry store.Entry) bool { return entry.Points == points })
	}
	return ranking, nil
}

// Points implements store.Store.
func (m *Memory) Points(_ context.Context, name, member string, boards []string) (map[string]int64, error) {
	c, found := m.community(name), map[string]int64{}
	for _, board := range boards {
		if points, listed := c.points[listing{board, member}]; listed {
			found[board] = points
		}
	}
	return found, nil
}

// Keys implements store.Store.
func (m *Memory) Keys(_ context.Context, name string, prefixes ...string) (keys []string, err error) {
	for _, key := range slices.Sorted(maps.Keys(m.community(name).records)) {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// Walk implements store.Store.
func (m *Memory) Walk(_ context.Context, visit func(store.Dump) error) error {
	for _, dump := range m.Clone().dumps() {
		if err := visit(dump); err != nil {
			return err
		}
	}
	return nil
}

func (m *Memory) dumps() (dumps []store.Dump) {
	for _, name := range slices.Sorted(maps.Keys(m.communities)) {
		c, dump := m.communities[name], store.Dump{Community: name}
		for _, key := range slices.Sorted(maps.Keys(c.records)) {
			dump.Records = append(dump.Records, store.Record{Key: key, Value: bytes.Clone(c.records[key])})
		}
		boards := c.boards()
		for _, board := range slices.Sorted(maps.Keys(boards)) {
			dump.Boards = append(dump.Boards, store.Board{Name: board, Entries: boards[board]})
		}
		dumps = append(dumps, dump)
	}
	return dumps
}

// PutBoard implements store.Store.
func (m *Memory) PutBoard(_ context.Context, name string, board store.Board) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	c, exists := m.communities[name]
	if !exists {
		return fmt.Errorf("there is no community %s to put a board in", name)
	}
	change := store.Change{Next: c.version, DropBoards: []string{board.Name}}
	for _, entry := range board.Entries {
		change.Scores = append(change.Scores, store.Score{Board: board.Name, Op: store.Set, Entry: entry})
	}
	m.communities[name] = c.after(change)
	return nil
}

// Drop implements store.Store.
func (m *Memory) Drop(_ context.Context, names ...string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, name := range names {
		delete(m.communities, name)
	}
	return nil
}

// Close implements store.Store.
func (*Memory) Close() error { return nil }

// Digest stands for all that a store holds.
type Digest [sha256.Size]byte

// Digest is the same for two stores that have the same records, boards and timers.
func (m *Memory) Digest() Digest {
	m.mu.Lock()
	defer m.mu.Unlock()
	hash := sha256.New()
	for _, dump := range m.dumps() {
		fmt.Fprintln(hash, dump.Community, dump.Boards)
		for _, record := range dump.Records {
			fmt.Fprintf(hash, "%s %d %s", record.Key, len(record.Value), record.Value)
		}
	}
	for _, job := range m.queue() {
		fmt.Fprintln(hash, job.Key(), m.timers[job])
	}
	return Digest(hash.Sum(nil))
}
