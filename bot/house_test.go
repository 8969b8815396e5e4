package bot_test

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/fakeclock"
	"croupier/internal/markup"
	"croupier/internal/redistest"
	"croupier/store"
	"croupier/store/bolt"
	"croupier/store/redis"
)

var place = chat.Place{Community: "test:1", Chat: "main"}

var limits = chat.Limits{Text: 2900, Caption: 1000, Rows: 5, Columns: 5, Pictures: true}

// house is a bot on a real store, with a clock that the test moves and a chat that keeps what is posted.
type house struct {
	testing.TB
	options bot.Options
	bot     *bot.Bot
	clock   *fakeclock.Clock
	stacked []cards.Card
	serial  atomic.Int64

	mu    sync.Mutex
	posts []string
}

func openBolt(tb testing.TB, path string, options bolt.Options) store.Store {
	file, err := bolt.Open(path, options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = file.Close() })
	return file
}

func newBolt(tb testing.TB) store.Store {
	return openBolt(tb, filepath.Join(tb.TempDir(), "test.db"), bolt.Options{Throwaway: true})
}

func openRedis(tb testing.TB, url string) store.Store {
	server, err := redis.Open(url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = server.Close() })
	return server
}

func newRedis(tb testing.TB) store.Store { return openRedis(tb, redistest.Start(tb).URL()) }

func onBothStores(t *testing.T, test func(*house)) {
	for name, open := range map[string]func(testing.TB) store.Store{"bolt": newBolt, "redis": newRedis} {
		t.Run(name, func(t *testing.T) { test(newHouse(t, open(t))) })
	}
}

func newHouse(tb testing.TB, data store.Store) *house {
	h := &house{TB: tb}
	h.clock = fakeclock.New(time.Date(2026, time.March, 1, 17, 0, 0, 0, time.UTC))
	h.options = bot.Options{
		Store: data, Senders: map[string]chat.Sender{"test": h}, Now: h.now, Cards: cards.Source{Stacked: &h.stacked}, Unlimited: true,
		Log: slog.New(slog.NewTextHandler(tb.Output(), nil)),
	}
	h.restart()
	return h
}

func (h *house) restart()                    { h.bot = bot.New(h.options) }
func (h *house) now() time.Time              { return h.clock.Now() }
func (*house) Pace(chat.Place) time.Duration { return 0 }

func (*house) Limits() chat.Limits { return limits }

func (h *house) Put(_ context.Context, post chat.Post) (chat.Posted, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.posts = append(h.posts, markup.Strip(post.Text))
	return chat.Posted{ID: fmt.Sprint(len(h.posts))}, nil
}

func (h *house) posted(text string) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(h.posts), func(post string) bool { return !strings.Contains(post, text) })
}

func (h *house) stack(codes string) { h.stacked, _ = cards.Parse(codes) }

func (h *house) request(who, text string) (chat.Request, chan chat.Reply) {
	replies := make(chan chat.Reply, 2)
	return chat.Request{
		ID: fmt.Sprint(h.now().UnixMilli(), "-", h.serial.Add(1)), Place: place, Addressed: true, User: chat.User{ID: who, Name: who, Handle: who}, Text: text,
		IsAdmin: func(context.Context) (bool, error) { return who == "admin", nil }, Respond: func(reply chat.Reply) { replies <- reply },
	}, replies
}

func final(replies <-chan chat.Reply) chat.Reply {
	for {
		if reply := <-replies; !reply.Interim {
			reply.Text = markup.Strip(reply.Text)
			return reply
		}
	}
}

// say runs no jobs: what the command leaves to do stays in the store until wait.
func (h *house) say(who, text string) chat.Reply {
	request, replies := h.request(who, text)
	h.bot.Handle(context.Background(), request)
	return final(replies)
}

// do runs commands, written "who text", that must not be refused.
func (h *house) do(lines ...string) {
	h.Helper()
	for _, line := range lines {
		who, text, _ := strings.Cut(line, " ")
		if reply := h.say(who, text); reply.Kind.Failed() {
			h.Fatalf("%s: %s", line, reply.Text)
		}
	}
}

func (h *house) hears(who, text, want string) {
	h.Helper()
	if reply := h.say(who, text); !strings.Contains(reply.Text, want) {
		h.Errorf("%s: %q is missing from:\n%s", text, want, reply.Text)
	}
}

func (h *house) wait(length time.Duration) {
	h.Helper()
	if err := h.clock.Advance(context.Background(), length, h.bot); err != nil {
		h.Fatal(err)
	}
}

// audit fails the test on any fault, and returns the free chips and the chips held.
func (h *house) audit() (balances map[games.Player]games.Chips, held games.Chips) {
	h.Helper()
	err := h.bot.Audit(context.Background(), func(account bot.Account) {
		if balances, held = account.Balances, held+account.Held; len(account.Faults) > 0 {
			h.Error(account.Faults)
		}
	})
	if err != nil {
		h.Fatal(err)
	}
	return balances, held
}

func (h *house) dump() (dump store.Dump) {
	h.Helper()
	if err := h.options.Store.Walk(context.Background(), func(d store.Dump) error { dump = d; return nil }); err != nil {
		h.Fatal(err)
	}
	return dump
}
