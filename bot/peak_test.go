//go:build unix

package bot_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
	"croupier/store"
	"croupier/store/bolt"
)

var (
	peakTables = flag.Int("peak-tables", liveTables, "how many tables BenchmarkPeak plays at in turn")
	peakRounds = flag.Int("peak-rounds", liveTables, "how many rounds it times, after one at each table")
	peakGap    = flag.Duration("peak-gap", time.Second, "the least time between two posts to a chat")
	peakAtOnce = flag.Int("peak-at-once", 4000, "how many of them may be unfinished at a time")
	peakCPU    = flag.String("peak-profile", "", "a file for a CPU profile of the timed rounds alone")
)

// watchedTable is one table as its players see it.
type watchedTable struct {
	mu      sync.Mutex
	changed sync.Cond
	// post is the latest, and ungraded has the coach's jobs that are in the store.
	post     string
	ungraded map[string]bool
}

func (w *watchedTable) update(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
	w.changed.Signal()
}

// await returns the latest post, once something holds.
func (w *watchedTable) await(holds func() bool) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	for !holds() {
		w.changed.Wait()
	}
	return w.post
}

// hall is the store and the platform of a crowd that waits to see each round through. It counts what passes.
type hall struct {
	store.Store
	*sink
	tables []watchedTable
	// visits are made by a few clients, so that only so many requests are in flight.
	visits                         chan func()
	loads, commits, actions, bytes atomic.Int64
}

func newHall(data store.Store) *hall {
	h := &hall{Store: data, sink: &sink{}, tables: make([]watchedTable, *peakTables), visits: make(chan func())}
	for at := range h.tables {
		table := &h.tables[at]
		table.changed.L, table.ungraded = &table.mu, map[string]bool{}
	}
	return h
}

func (h *hall) table(community string) *watchedTable {
	number, _ := strconv.Atoi(strings.TrimPrefix(community, "test:"))
	return &h.tables[number]
}

func (*hall) Pace(chat.Place) chat.Pace { return chat.Pace{Gap: *peakGap} }

func (h *hall) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	table := h.table(post.Place.Community)
	table.update(func() { table.post = post.Text })
	return h.sink.Put(ctx, post)
}

func (h *hall) Load(ctx context.Context, community string, keys []string) (store.Snapshot, error) {
	h.loads.Add(1)
	return h.Store.Load(ctx, community, keys)
}

func (h *hall) Commit(ctx context.Context, change store.Change) error {
	h.commits.Add(1)
	if err := h.Store.Commit(ctx, change); err != nil {
		return err
	}
	if change.Action != 0 {
		h.actions.Add(1)
		for _, record := range change.Records {
			h.bytes.Add(int64(len(record.Value)))
		}
	}
	for _, timer := range change.Timers {
		if table := h.table(change.Community); strings.HasPrefix(timer.Name, "coach/") {
			table.update(func() {
				if table.ungraded[timer.Name] = true; timer.At.IsZero() {
					delete(table.ungraded, timer.Name)
				}
			})
		}
	}
	return nil
}

// visit has one of the clients make some requests, and waits until it has.
func (h *hall) visit(requests func()) {
	done := make(chan struct{})
	h.visits <- func() {
		defer close(done)
		requests()
	}
	<-done
}

// playRound returns once a round's result has been posted and its hands graded. The players act on what is posted, so
// none is refused. Each hits four times in ten, which gives the coach many mistakes to analyse.
func (h *hall) playRound(c *crowd, number int) {
	table := &h.tables[number]
	isResult := func() bool { return strings.Contains(table.post, "→") }
	asksInsurance := func() bool { return strings.Contains(table.post, "Insurance?") }
	act := func(seat int, text string) string {
		answer, accepted := c.ask(number, seat, text)
		// The round would never end.
		if !accepted {
			panic(text + " was refused: " + answer)
		}
		return answer
	}

	h.visit(func() {
		if table.await(func() bool { return true }) == "" {
			act(0, "/settings timer.betting=1 timer.decision=600")
		}
		table.update(func() { table.post = "" })
		for seat := range seats {
			act(seat, "/deal 10")
		}
	})
	post := table.await(func() bool { return isResult() || strings.Contains(table.post, "⏳") })
	if strings.Contains(post, "Insurance?") {
		h.visit(func() {
			for _, seat := range awaited(post) {
				act(seat, "/insurance no")
			}
		})
		post = table.await(func() bool { return !asksInsurance() })
	}
	h.visit(func() {
		for _, seat := range awaited(post) {
			open := true
			if rand.N(10) < 4 {
				answer := act(seat, "/hit")
				open = strings.Contains(answer, "you have") && !strings.Contains(answer, "21")
			}
			if open {
				act(seat, "/stand")
			}
		}
	})
	table.await(func() bool { return isResult() && len(table.ungraded) == 0 })
}

// awaited returns the seats that a post marks with an hourglass. A player's name ends in their seat.
func awaited(post string) (marked []int) {
	for line := range strings.Lines(post) {
		if _, name, found := strings.Cut(line, "player "); found && strings.Contains(line, "⏳") {
			marked = append(marked, int(name[3]-'0'))
		}
	}
	return marked
}

func ownCPU() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

// BenchmarkPeak counts the rounds a second that are settled, posted and graded. It compares their actions with a loop
// that only reads and commits as many bytes as an action writes.
func BenchmarkPeak(b *testing.B) {
	b.Run("redis", func(b *testing.B) {
		server := durableRedis(b)
		peak(b, bottest.OpenRedis(b, server.URL()), func() float64 { return redisCPU(b, server) })
	})
	b.Run("bolt", func(b *testing.B) {
		peak(b, bottest.OpenBolt(b, filepath.Join(b.TempDir(), "peak.db"), bolt.Options{}), func() float64 { return 0 })
	})
}

// reading is the hall's counters at one moment.
type reading struct{ seconds, actions, bytes, posts, loads, commits, botCPU, storeCPU float64 }

func peak(b *testing.B, data store.Store, storeCPU func() float64) {
	h := newHall(data)
	c := &crowd{B: b, sink: h.sink, bot: bot.New(bot.Options{Store: h, Senders: map[string]chat.Sender{"test": h}, Unlimited: true})}
	c.run()
	defer close(h.visits)
	for range clients {
		go func() {
			for visit := range h.visits {
				visit()
			}
		}()
	}
	began := time.Now()
	read := func() reading {
		count := func(counter *atomic.Int64) float64 { return float64(counter.Load()) }
		return reading{time.Since(began).Seconds(), count(&h.actions), count(&h.bytes), count(&h.posts), count(&h.loads), count(&h.commits), ownCPU(), storeCPU()}
	}
	free := make(chan int, len(h.tables))
	for number := range h.tables {
		free <- number
	}
	// The crowd plays on until the last timed round is over, so that the load is steady from the first reading to the second.
	var first, last reading
	var finished atomic.Int64
	together(*peakAtOnce, func(int) bool {
		number := <-free
		h.playRound(c, number)
		free <- number
		timed := int(finished.Add(1)) - len(h.tables)
		switch timed {
		case 0:
			startProfile(b, *peakCPU)
			first = read()
		case *peakRounds:
			defer pprof.StopCPUProfile()
			last = read()
		}
		return timed < *peakRounds
	})
	seconds, rounds, actions := last.seconds-first.seconds, float64(*peakRounds), last.actions-first.actions
	b.ReportMetric(rounds/seconds, "rounds/s")
	b.ReportMetric(actions/seconds, "actions/s")
	b.ReportMetric((last.posts-first.posts)/rounds, "posts/round")
	b.ReportMetric((last.loads-first.loads)/rounds, "loads/round")
	b.ReportMetric((last.commits-first.commits)/rounds, "commits/round")
	b.ReportMetric((last.botCPU-first.botCPU)*1e3/rounds, "bot-ms/round")
	b.ReportMetric((last.storeCPU-first.storeCPU)*1e3/rounds, "redis-ms/round")
	b.ReportMetric(actions/seconds/bareRate(b, data, int((last.bytes-first.bytes)/actions)), "bot/bare")
	b.ReportMetric(0, "ns/op")
}

// startProfile does nothing without a path. A profile of the whole run would be mostly the opening of the tables.
func startProfile(b *testing.B, path string) {
	if path == "" {
		return
	}
	file, err := os.Create(path)
	if err == nil {
		b.Cleanup(func() { file.Close() })
		err = pprof.StartCPUProfile(file)
	}
	if err != nil {
		b.Error(err)
	}
}

// bareRate returns how many times a second a store can read and commit some bytes.
func bareRate(b *testing.B, data store.Store, size int) float64 {
	const rounds = 2 * liveTables
	records := []store.Record{{Key: "k", Value: bytes.Repeat([]byte("x"), size)}}
	start := time.Now()
	together(clients, func(n int) bool {
		community, action := fmt.Sprint("bare:", n%liveTables), store.ActionID(n+1)
		snapshot, err := data.Load(b.Context(), community, []string{"k"})
		if err == nil {
			err = data.Commit(b.Context(), store.Change{Community: community, Version: snapshot.Version, Next: int64(n + 1), Action: action, Records: records})
		}
		if err != nil {
			b.Error(err)
		}
		return n < rounds
	})
	return rounds / time.Since(start).Seconds()
}
