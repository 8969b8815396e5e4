//go:build unix

package bot_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/bolt"
)

const (
	liveTables = 10_000
	seats      = 3
	// clients is how many requests are in flight when the rate is not limited.
	clients = 64
)

// sink takes every post at once, at a Telegram group's pace. The outbox does all its usual work.
type sink struct{ posts atomic.Int64 }

func (*sink) Pace(chat.Place) chat.Pace { return chat.Pace{Gap: 3100 * time.Millisecond} }

func (*sink) Limits() chat.Limits { return bottest.Limits }

func (s *sink) Put(context.Context, chat.Post) (chat.Posted, error) {
	s.posts.Add(1)
	return chat.Posted{ID: "1"}, nil
}

// crowd plays blackjack at many tables, each a community of its own.
type crowd struct {
	*testing.B
	*sink
	bot *bot.Bot
	// dealt says which tables have bets down.
	dealt            []atomic.Bool
	serial, accepted atomic.Int64

	mu        sync.Mutex
	latencies []time.Duration
}

func newCrowd(b *testing.B, options bot.Options, tables int) *crowd {
	posts := &sink{}
	options.Senders, options.Unlimited = map[string]chat.Sender{"test": posts}, true
	return &crowd{B: b, sink: posts, bot: bot.New(options), dealt: make([]atomic.Bool, tables)}
}

// ask returns the reply, and whether the command was accepted.
func (c *crowd) ask(table, seat int, text string) (answer string, ok bool) {
	id := strconv.Itoa(1_000_000_000 + table*100 + seat)
	c.bot.Handle(context.Background(), chat.Request{
		ID: strconv.FormatInt(c.serial.Add(1), 10), Place: chat.Place{Community: "test:" + strconv.Itoa(table), Chat: "1"},
		User: chat.User{ID: id, Name: "player " + id[6:]}, Text: text, IsAdmin: func(context.Context) (bool, error) { return true, nil },
		Respond: func(reply chat.Reply) { ok, answer = !reply.Kind.Failed(), reply.Text },
	})
	return answer, ok
}

// act returns the reply. Its latency counts from due.
func (c *crowd) act(table, seat int, text string, due time.Time) string {
	answer, ok := c.ask(table, seat, text)
	if strings.Contains(answer, "storage") || strings.Contains(answer, "busy") {
		c.Error(answer)
	}
	if ok {
		c.accepted.Add(1)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latencies = append(c.latencies, time.Since(due))
	return answer
}

// visit has every seat bet or, on the next visit, play its hand: a hit four times in ten, and then a stand.
func (c *crowd) visit(table int, due time.Time) {
	dealt := c.dealt[table].Load()
	c.dealt[table].Store(!dealt)
	if !dealt {
		for seat := range seats {
			c.act(table, seat, "/deal 10", due)
			due = time.Now()
		}
		return
	}
	for seat := 0; seat < seats; seat++ {
		move := map[bool]string{true: "/hit", false: "/stand"}[rand.N(10) < 4]
		answer := c.act(table, seat, move, due)
		if strings.Contains(answer, "Insurance") {
			for each := range seats {
				c.act(table, each, "/insurance no", time.Now())
			}
			seat--
		} else if strings.Contains(answer, "you have") && move == "/hit" && !strings.Contains(answer, "21") {
			c.act(table, seat, "/stand", time.Now())
		}
		due = time.Now()
	}
}

// together calls work from some clients until it reports false.
func together(clients int, work func(n int) bool) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range clients {
		group.Go(func() {
			for work(int(next.Add(1) - 1)) {
			}
		})
	}
	group.Wait()
}

// open seats everyone. Every other table also plays its first hand, so that bets and moves are mixed from then on.
func (c *crowd) open() {
	together(clients, func(table int) bool {
		if table < len(c.dealt) {
			c.act(table, 0, "/settings timer.betting=2 timer.decision=600", time.Now())
			c.visit(table, time.Now())
		}
		return table < len(c.dealt)
	})
	<-time.After(3 * time.Second)
	together(clients, func(n int) bool {
		if 2*n < len(c.dealt) {
			c.visit(2*n, time.Now())
		}
		return 2*n < len(c.dealt)
	})
	<-time.After(4 * time.Second)
	c.latencies = nil
	c.accepted.Store(0)
	c.posts.Store(0)
}

func (c *crowd) run() {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { c.bot.Run(ctx) })
	c.Cleanup(func() { cancel(); running.Wait() })
}

func durableRedis(b *testing.B) *redistest.Server {
	return redistest.Start(b, "--appendonly", "yes", "--appendfsync", "everysec")
}

// BenchmarkLoad offers a steady rate of accepted actions, whether or not the bot keeps up.
func BenchmarkLoad(b *testing.B) {
	b.Run("redis", func(b *testing.B) { offer(b, bottest.OpenRedis(b, durableRedis(b).URL()), 1000) })
	b.Run("bolt", func(b *testing.B) {
		offer(b, bottest.OpenBolt(b, filepath.Join(b.TempDir(), "load.db"), bolt.Options{}), 500)
	})
}

func offer(b *testing.B, data store.Store, rate float64) {
	c := newCrowd(b, bot.Options{Store: data}, liveTables)
	c.run()
	c.open()
	var visits sync.WaitGroup
	var pending atomic.Int64
	var heap uint64
	start := time.Now()
	for table := 0; time.Since(start) < 30*time.Second; table++ {
		due := start.Add(time.Duration(float64(c.accepted.Load()+pending.Load()) / rate * float64(time.Second)))
		<-time.After(time.Until(due))
		pending.Add(seats)
		visits.Go(func() {
			c.visit(table%liveTables, due)
			pending.Add(-seats)
		})
		if table%500 == 0 {
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			heap = max(heap, memory.HeapInuse)
		}
	}
	visits.Wait()
	slices.Sort(c.latencies)
	b.ReportMetric(float64(c.accepted.Load())/time.Since(start).Seconds(), "actions/s")
	b.ReportMetric(c.latencies[len(c.latencies)/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(c.latencies[len(c.latencies)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(float64(c.posts.Load())/time.Since(start).Seconds(), "posts/s")
	b.ReportMetric(float64(heap)/1e6, "heap-MB")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkScale times a round of baccarat and a look at the leaderboard, among more and more tables and players.
func BenchmarkScale(b *testing.B) {
	for _, size := range []struct{ tables, players int }{{1000, 3}, {10_000, 3}, {1, 1000}, {1, 10_000}} {
		b.Run(fmt.Sprint(size.tables, "x", size.players), func(b *testing.B) {
			h := bottest.New(b, bottest.Redis(b))
			in := func(table int, who, text string) {
				request, _ := h.Request(who, text)
				request.Place.Community, request.Private = fmt.Sprint("test:", table), true
				h.Bot.Handle(b.Context(), request)
			}
			for n := range size.tables * size.players {
				if in(n%size.tables, fmt.Sprint(n/size.tables), "/baccarat banker 10"); n%10 == 0 {
					h.Wait(0)
				}
			}
			for n := 0; b.Loop(); n++ {
				in(n%size.tables, fmt.Sprint(n%size.players), "/baccarat banker 10")
				in(n%size.tables, fmt.Sprint(n%size.players), "/top")
				b.StopTimer()
				h.Wait(0)
				b.StartTimer()
			}
		})
	}
}

func redisFigure(b *testing.B, server *redistest.Server, name string) float64 {
	_, rest, _ := strings.Cut(server.Client().Info(b.Context()).Val(), name+":")
	figure, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	if err != nil {
		b.Fatal(err)
	}
	return figure
}

func redisCPU(b *testing.B, server *redistest.Server) float64 {
	return redisFigure(b, server, "used_cpu_sys") + redisFigure(b, server, "used_cpu_user")
}

// BenchmarkMemory reports what Redis holds for each community of three as the actions mount up.
func BenchmarkMemory(b *testing.B) {
	const tables = 20
	server := redistest.Start(b)
	h := bottest.New(b, bottest.OpenRedis(b, server.URL()))
	c, client := newCrowd(b, h.Options, tables), server.Client()
	h.Bot = c.bot
	report := func(unit string) {
		var used int64
		for _, key := range client.Keys(b.Context(), "*").Val() {
			used += client.MemoryUsage(b.Context(), key, 0).Val()
		}
		b.ReportMetric(float64(used)/tables/1000, unit)
	}
	for _, actions := range []int64{500, 2000, 8000} {
		for c.accepted.Load() < actions*tables {
			for table := range tables {
				c.visit(table, time.Now())
			}
			h.Wait(11 * time.Second)
		}
		report(fmt.Sprint("KB-after-", actions))
	}
	h.Wait(8 * 24 * time.Hour)
	report("KB-a-week-later")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkIdle reports the share of a core that the bot and Redis use while 10,000 tables stand empty.
func BenchmarkIdle(b *testing.B) {
	server := durableRedis(b)
	c := newCrowd(b, bot.Options{Store: bottest.OpenRedis(b, server.URL())}, liveTables)
	together(clients, func(table int) bool {
		c.act(table, 0, "/fair", time.Now())
		return table < liveTables
	})
	c.run()
	const seconds = 15
	own, redis := ownCPU(), redisCPU(b, server)
	<-time.After(seconds * time.Second)
	b.ReportMetric(100*(ownCPU()-own)/seconds, "bot-%")
	b.ReportMetric(100*(redisCPU(b, server)-redis)/seconds, "redis-%")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkCrowd changes one bet at a table, where the round stays open.
func BenchmarkCrowd(b *testing.B) {
	for _, players := range []int{3, 200} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			h := bottest.New(b, bottest.Redis(b))
			bet := func(n int) { h.Do(fmt.Sprintf("%d /baccarat banker %d", 700_000_000+n%players, 10+n%997)) }
			for n := range players {
				bet(n)
			}
			for n := 0; b.Loop(); n++ {
				bet(n)
			}
		})
	}
}
