package store_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/bolt"
	"croupier/store/redis"
)

func openRedis(t *testing.T, url string) store.Store {
	t.Helper()
	s, err := redis.Open(url, redis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestConformance(t *testing.T) {
	for name, open := range map[string]func(*testing.T) store.Store{
		"bolt": func(t *testing.T) store.Store {
			s, err := bolt.Open(filepath.Join(t.TempDir(), "new", "data.db"), bolt.Options{})
			if err != nil {
				t.Fatal(err)
			}
			return s
		},
		"memory":   func(*testing.T) store.Store { return bottest.NewMemory() },
		"redis":    func(t *testing.T) store.Store { return openRedis(t, redistest.Start(t).URL()) },
		"cluster":  func(t *testing.T) store.Store { return openRedis(t, redistest.StartCluster(t).URL()) },
		"sentinel": func(t *testing.T) store.Store { return openRedis(t, redistest.StartSentinelSet(t).URL()) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := open(t)
			defer s.Close()
			for _, check := range []func(suite){
				suite.records, suite.refusedChangesWriteNothing, suite.recentActionsAreCapped,
				suite.racingCommits, suite.boards, suite.placesOnALargeBoard, suite.wholeBoards, suite.timers, suite.walkAndDrop, suite.keys,
			} {
				check(suite{t, s})
			}
		})
	}
}

type suite struct {
	*testing.T
	store store.Store
}

func (s suite) commit(change store.Change, want error) {
	s.Helper()
	if change.Next == 0 {
		change.Next = change.Version + 1
	}
	if err := s.store.Commit(s.Context(), change); !errors.Is(err, want) {
		s.Fatalf("commit to %s at version %d: %v, want %v", change.Community, change.Version, err, want)
	}
}

func (s suite) load(community string, keys ...string) store.Snapshot {
	s.Helper()
	snapshot, err := s.store.Load(s.Context(), community, keys)
	if err != nil {
		s.Fatal(err)
	}
	return snapshot
}

func same[T any](s suite, got, want T) {
	s.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		s.Error(diff)
	}
}

func record(key, value string) []store.Record {
	return []store.Record{{Key: key, Value: []byte(value)}}
}

func score(op store.ScoreOp, member string, points int64) store.Score {
	return store.Score{Board: "b", Op: op, Entry: store.Entry{Member: member, Points: points}}
}

func (s suite) records() {
	const id = "odd}{:*名"
	same(s, s.load(id, "k"), store.Snapshot{Values: [][]byte{nil}})
	s.commit(store.Change{Community: id, Action: 7, Records: record("k", "\x00\xff\r\n")}, nil)
	same(s, s.load(id, "k", "other"), store.Snapshot{Version: 1, Values: [][]byte{[]byte("\x00\xff\r\n"), nil}})
	s.commit(store.Change{Community: id, Version: 1, Records: []store.Record{{Key: "k"}}}, nil)
	same(s, s.load(id, "k"), store.Snapshot{Version: 2, Values: [][]byte{nil}})
}

func (s suite) refusedChangesWriteNothing() {
	s.commit(store.Change{Community: "r", Action: 1, Records: record("k", "first")}, nil)
	change := store.Change{
		Community: "r", Next: 99, Action: 2, Records: record("k", "second"),
		Scores: []store.Score{score(store.Set, "m", 1)}, Timers: []store.Timer{{Name: "t", At: time.Unix(1, 0)}},
	}
	s.commit(change, store.ErrConflict)
	s.commit(store.Change{Community: "r", Action: 1, Records: record("k", "the same commit again")}, nil)
	change.Version, change.Action = 1, 1
	s.commit(change, store.ErrDuplicate)
	same(s, s.load("r", "k"), store.Snapshot{Version: 1, Values: [][]byte{[]byte("first")}})
	same(s, s.rank("r", "m"), store.Ranking{})
	s.claim(time.Unix(9, 0), 10)
}

func (s suite) recentActionsAreCapped() {
	for i := range store.RecentActions + 1 {
		s.commit(store.Change{Community: "cap", Version: int64(i), Action: store.ActionID(i + 1), Records: record("k", "v")}, nil)
	}
	s.commit(store.Change{Community: "cap", Next: 1, Action: 2}, store.ErrDuplicate)
	s.commit(store.Change{Community: "cap", Next: 1, Action: 1}, store.ErrConflict)
}

func (s suite) racingCommits() {
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			for done := 0; done < 20; {
				snapshot, _ := s.store.Load(s.Context(), "race", []string{"n"})
				n, _ := strconv.Atoi(string(snapshot.Values[0]))
				err := s.store.Commit(s.Context(), store.Change{Community: "race", Version: snapshot.Version, Next: rand.Int64() | 1, Records: record("n", strconv.Itoa(n+1))})
				if err == nil {
					done++
				} else if !errors.Is(err, store.ErrConflict) {
					s.Error(err)
					return
				}
			}
		})
	}
	writers.Wait()
	same(s, string(s.load("race", "n").Values[0]), "160")
}

func (s suite) rank(community, member string) store.Ranking {
	s.Helper()
	ranking, err := s.store.Rank(s.Context(), community, "b", 3, member)
	if err != nil {
		s.Fatal(err)
	}
	return ranking
}

func (s suite) boards() {
	const huge = 1<<53 - 2
	s.commit(store.Change{Community: "b", Scores: []store.Score{
		score(store.Add, "a", -5), score(store.Set, "b", 9), score(store.Set, "b", 7), score(store.Add, "c", 7),
		score(store.Set, "d", huge), score(store.Add, "d", 1), score(store.Set, "e", 8), score(store.Remove, "e", 0),
	}}, nil)
	top := []store.Entry{{Member: "d", Points: huge + 1}, {Member: "c", Points: 7}, {Member: "b", Points: 7}}
	same(s, s.rank("b", "a"), store.Ranking{Top: top, Place: 4, Points: -5})
	same(s, s.rank("b", "b"), store.Ranking{Top: top, Place: 2, Points: 7})
	same(s, s.rank("b", "e"), store.Ranking{Top: top})
	for member, want := range map[string]map[string]int64{"a": {"b": -5}, "e": {}} {
		points, err := s.store.Points(s.Context(), "b", member, []string{"never", "b"})
		if err != nil {
			s.Fatal(err)
		}
		same(s, points, want)
	}
	s.commit(store.Change{Community: "b", Version: 1, DropBoards: []string{"b", "never"}, Scores: []store.Score{score(store.Add, "d", 2)}}, nil)
	same(s, s.rank("b", "a"), store.Ranking{Top: []store.Entry{{Member: "d", Points: 2}}})
}

// placesOnALargeBoard follows a board with many ties through every kind of change, while someone else reads it too.
func (s suite) placesOnALargeBoard() {
	const members = 1000
	random, held := rand.New(rand.NewPCG(1, 1)), map[string]int64{}
	for version := range int64(120) {
		change, scores := store.Change{Community: "large", Version: version}, 5
		if version%50 == 0 {
			change.DropBoards, scores = []string{"b"}, 2*members
			clear(held)
		}
		for range scores {
			member, points := strconv.Itoa(random.IntN(members)), random.Int64N(100)-50
			op := []store.ScoreOp{store.Set, store.Add, store.Remove}[random.IntN(3)]
			switch op {
			case store.Set:
				held[member] = points
			case store.Add:
				held[member] += points
			case store.Remove:
				delete(held, member)
			}
			change.Scores = append(change.Scores, score(op, member, points))
		}
		var reading sync.WaitGroup
		reading.Go(func() { _, _ = s.store.Rank(s.Context(), "large", "b", 1, strconv.Itoa(int(version))) })
		s.commit(change, nil)
		reading.Wait()
		change.Next = -1
		s.commit(change, store.ErrConflict)
		for range 5 {
			member := strconv.Itoa(random.IntN(members))
			same(s, s.rank("large", member).Place, placeOf(member, held))
		}
	}
}

func (s suite) wholeBoards() {
	s.commit(store.Change{Community: "whole", Scores: []store.Score{score(store.Set, "gone", 1)}}, nil)
	for _, size := range []int64{2500, 1200} {
		board := store.Board{Name: "b"}
		for points := size; points > 0; points-- {
			board.Entries = append(board.Entries, store.Entry{Member: fmt.Sprint("m", points), Points: points})
		}
		twice := store.Board{Name: "b", Entries: slices.Concat([]store.Entry{{Member: "m7", Points: -1}}, board.Entries)}
		if err := s.store.PutBoard(s.Context(), "whole", twice); err != nil {
			s.Fatal(err)
		}
		same(s, s.walk()["whole"].Boards, []store.Board{board})
		same(s, s.rank("whole", "m7"), store.Ranking{Top: board.Entries[:3], Place: int(size) - 6, Points: 7})
	}
	same(s, s.load("whole").Version, 1)
}

func placeOf(member string, held map[string]int64) int {
	own, listed := held[member]
	if !listed {
		return 0
	}
	place := 1
	for _, points := range held {
		if points > own {
			place++
		}
	}
	return place
}

func (s suite) claim(now time.Time, limit int, want ...string) time.Time {
	s.Helper()
	jobs, next, err := s.store.Claim(s.Context(), now, time.Minute, limit)
	if err != nil {
		s.Fatal(err)
	}
	var got []string
	for _, job := range jobs {
		got = append(got, job.Community+"/"+job.Name)
	}
	slices.Sort(got)
	same(s, got, want)
	return next
}

func (s suite) timers() {
	at := time.UnixMilli(1_800_000_000_123)
	s.commit(store.Change{Community: "t1", Timers: []store.Timer{{Name: "a b", At: at}, {Name: "later", At: at.Add(time.Hour)}}}, nil)
	s.commit(store.Change{Community: "t2", Timers: []store.Timer{{Name: "c", At: at}}}, nil)
	same(s, s.claim(at.Add(-time.Millisecond), 10), at)
	s.claim(at, 10, "t1/a b", "t2/c")
	same(s, s.claim(at, 10), at.Add(time.Minute))
	s.commit(store.Change{Community: "t2", Timers: []store.Timer{{Name: "c"}}}, nil)
	s.claim(at.Add(time.Minute), 10, "t1/a b")
	s.claim(at.Add(2*time.Hour), 1, "t1/a b")
	s.claim(at.Add(2*time.Hour), 1, "t1/later")
}

func (s suite) walk() map[string]store.Dump {
	dumps := map[string]store.Dump{}
	if err := s.store.Walk(s.Context(), func(dump store.Dump) error { dumps[dump.Community] = dump; return nil }); err != nil {
		s.Fatal(err)
	}
	return dumps
}

func (s suite) walkAndDrop() {
	communities := slices.Collect(maps.Keys(s.walk()))
	if slices.Contains(communities, "t1") {
		s.Error("a change of timers alone made a community")
	}
	if err := s.store.Drop(s.Context(), communities...); err != nil {
		s.Fatal(err)
	}
	want := map[string]store.Dump{}
	for i := range 40 {
		id, entry := fmt.Sprint("w}:c:", i), score(store.Set, "m", int64(i))
		s.commit(store.Change{Community: id, Action: 1, Records: record("k", id), Scores: []store.Score{entry}}, nil)
		want[id] = store.Dump{Community: id, Records: record("k", id), Boards: []store.Board{{Name: "b", Entries: []store.Entry{entry.Entry}}}}
	}
	same(s, s.walk(), want)
	same(s, s.rank("b", "d"), store.Ranking{})
}

func (s suite) keys() {
	var records []store.Record
	for _, key := range []string{"table/a", "table/b", "tables", "outbox/a", "player/table/a"} {
		records = append(records, store.Record{Key: key, Value: []byte("1")})
	}
	s.commit(store.Change{Community: "listed", Records: records}, nil)
	for community, want := range map[string][]string{"listed": {"outbox/a", "table/a", "table/b"}, "unlisted": nil} {
		keys, err := s.store.Keys(s.Context(), community, "table/", "outbox/", "latest/")
		if slices.Sort(keys); err != nil || !slices.Equal(keys, want) {
			s.Errorf("%s has %q, %v", community, keys, err)
		}
	}
}
