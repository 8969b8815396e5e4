package discord_test

import (
	"context"
	"encoding/hex"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/adapters/discord"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/fakeclock"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

var (
	room  = fake.Room{Group: 1, Channel: 7}
	place = chat.Place{Community: "discord:4194304", Chat: "4194311"}
	menus = sync.OnceValue(func() []chat.Menu { return bot.New(bot.Options{}).Menus() })
)

// rig is the adapter between the fake Discord and a handler that records. No real time has to pass in it.
type rig struct {
	*testing.T
	*fake.Discord
	clock   *fakeclock.Clock
	options discord.Options
	adapter *discord.Adapter
	stop    func()
	log     stage.LogBuffer

	// A pause of a minute or more, or any while holding is set, waits in pauses. Others only move the clock.
	holding   atomic.Bool
	pauses    chan pause
	beats     chan time.Time
	deferrals chan time.Time

	// onCommand and onEvent may be set before start.
	onCommand, onEvent func(chat.Request)
	commands, events   chan chat.Request
	// menus may be set before start, and so may suggest, which makes the handler a chat.Suggester.
	menus   []chat.Menu
	suggest func(chat.Request, chat.Filled) []chat.Choice

	mu     sync.Mutex
	leases map[string]lease
}

type pause struct {
	length time.Duration
	over   chan struct{}
}

type lease struct {
	holder *process
	until  time.Time
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{
		T:         t,
		clock:     fakeclock.New(time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)),
		pauses:    make(chan pause),
		beats:     make(chan time.Time),
		deferrals: make(chan time.Time),
		onCommand: func(request chat.Request) { request.Respond(saying(chat.Private, "heard")) },
		onEvent:   func(chat.Request) {},
		commands:  make(chan chat.Request, 100),
		events:    make(chan chat.Request, 10_000),
		menus:     menus(),
		leases:    map[string]lease{},
	}
	r.Discord = fake.NewDiscord(t, r.clock.Now)
	r.options = discord.Options{Token: fake.Token, API: r.URL, Now: r.clock.Now, Log: slog.New(slog.NewTextHandler(&r.log, nil))}
	r.build()
	t.Cleanup(func() {
		if log := r.log.String(); strings.Contains(log, fake.Token) || strings.Contains(log, "secret-") {
			t.Errorf("a token is in the log:\n%s", log)
		}
	})
	return r
}

func saying(kind chat.Kind, text string) chat.Reply {
	return chat.Reply{Kind: kind, Message: chat.Message{Text: text}}
}

func (r *rig) build() {
	r.adapter = discord.New(r.options)
	r.adapter.SetTimers(r.sleep, r.beats, r.deferrals)
}

// launch runs a new adapter, as a new process would.
func (r *rig) launch() {
	r.build()
	adapter := r.adapter
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	var handler chat.Handler = &process{rig: r}
	if r.suggest != nil {
		handler = suggester{handler, r.suggest}
	}
	go func() { stopped <- adapter.Run(ctx, handler) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			r.Error(err)
		}
	})
	r.Cleanup(r.stop)
}

// start returns once the adapter is ready.
func (r *rig) start() *rig {
	r.Helper()
	r.launch()
	r.await("the adapter to be ready", func() bool { return r.adapter.Ready() == nil })
	if r.options.PublicKey == nil {
		r.AwaitGateway()
	}
	return r
}

// overBoth runs a test through the gateway and through the HTTP endpoint. The test starts its rig.
func overBoth(t *testing.T, test func(*rig)) {
	t.Parallel()
	t.Run("gateway", func(t *testing.T) { test(newRig(t)) })
	t.Run("endpoint", func(t *testing.T) {
		r := newRig(t)
		key, err := hex.DecodeString(r.PublicKey())
		if err != nil {
			t.Fatal(err)
		}
		r.options.PublicKey = key
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) { r.adapter.ServeHTTP(w, request) }))
		t.Cleanup(server.Close)
		r.Arrange(func(c *fake.Conditions) { c.Endpoints = []string{server.URL} })
		test(r)
	})
}

func (r *rig) await(what string, met func() bool) {
	r.Helper()
	redistest.Await(r.T, what, func(context.Context) bool { return met() })
}

func (r *rig) awaitUnready(reason string) {
	r.Helper()
	r.await("Ready to say "+reason, func() bool {
		err := r.adapter.Ready()
		return err != nil && strings.Contains(err.Error(), reason)
	})
}

func (r *rig) sleep(ctx context.Context, length time.Duration) bool {
	if length < time.Minute && !r.holding.Load() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.clock.Jump(length)
		return ctx.Err() == nil
	}
	held := pause{length, make(chan struct{})}
	select {
	case r.pauses <- held:
	case <-ctx.Done():
	}
	select {
	case <-held.over:
		return true
	case <-ctx.Done():
		return false
	}
}

// end lets the pause's time pass, and holds no more short ones.
func (r *rig) end(held pause) {
	r.holding.Store(false)
	r.clock.Jump(held.length)
	close(held.over)
}

// next fails the test, rather than let it hang, if nothing comes.
func next[T any](r *rig, from <-chan T) (got T) {
	r.Helper()
	select {
	case got = <-from:
	case <-time.After(20 * time.Second):
		r.Fatalf("gave up waiting for a %T", got)
	}
	return got
}

// ask returns the request that a command makes.
func (r *rig) ask(where fake.Room) chat.Request {
	r.Helper()
	r.Say(where, alice, "/balance")
	return next(r, r.commands)
}

func (r *rig) put(post chat.Post) (chat.Posted, error) {
	if post.Place == (chat.Place{}) {
		post.Place = place
	}
	return r.adapter.Put(r.Context(), post)
}

func (r *rig) mustPut(post chat.Post) chat.Posted {
	r.Helper()
	posted, err := r.put(post)
	if err != nil {
		r.Fatal(err)
	}
	return posted
}

// process is one run of the bot, as far as the adapter uses it.
type process struct {
	chat.Handler
	rig *rig
}

func (p *process) Menus() []chat.Menu { return p.rig.menus }

func (p *process) Handle(_ context.Context, request chat.Request) {
	if request.Event == chat.Typed || request.Event == chat.Pressed {
		p.rig.commands <- request
		p.rig.onCommand(request)
	} else {
		p.rig.events <- request
		p.rig.onEvent(request)
	}
}

func (p *process) Lease(_ context.Context, name string, length time.Duration) (bool, error) {
	r := p.rig
	r.mu.Lock()
	defer r.mu.Unlock()
	if taken := r.leases[name]; taken.holder != p && taken.until.After(r.clock.Now()) {
		return false, nil
	}
	r.leases[name] = lease{p, r.clock.Now().Add(length)}
	return true, nil
}

type suggester struct {
	chat.Handler
	suggest func(chat.Request, chat.Filled) []chat.Choice
}

func (s suggester) Suggest(request chat.Request, typing chat.Filled) []chat.Choice {
	return s.suggest(request, typing)
}
