package telegram_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/internal/fakeclock"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

var (
	busy  = fake.Room{Group: 1}
	quiet = fake.Room{Group: 2}

	errDown = errors.New("the store is down")
)

// rig is a fake Telegram, and a store that the processes of a test share.
type rig struct {
	testing.TB
	server *fake.Telegram
	clock  *fakeclock.Clock

	mu     sync.Mutex
	spools map[string][]chat.Item
	// updateWrites counts the writes to the spool of updates.
	updateWrites int
	// noRemovals fails every write that takes something out of a spool.
	noRemovals bool
	failures   int
	leader     *process
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	return rigFor(t, fakeclock.New(time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)))
}

func rigFor(tb testing.TB, clock *fakeclock.Clock) *rig {
	return &rig{TB: tb, server: fake.NewTelegram(tb, clock.Now), clock: clock, spools: map[string][]chat.Item{}}
}

func (r *rig) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

func (r *rig) await(what string, met func() bool) {
	r.Helper()
	redistest.Await(r, what, func(context.Context) bool { return met() })
}

func (r *rig) hurry() { r.server.Arrange(func(c *fake.Conditions) { c.Hurry = true }) }

func (r *rig) outage(on bool) { r.server.Tune(func(n *fake.TelegramNetwork) { n.Outage = on }) }

func (r *rig) spooledUpdates() (count int) {
	r.locked(func() { count = len(r.spools["telegram-4242-updates"]) })
	return count
}

// process is an adapter and a handler that records what it is given. It stalls on any text that starts with
// "slow" until it is released.
type process struct {
	*rig
	*telegram.Adapter
	release, stop func()
	released      chan struct{}
	// These are guarded by the rig's lock. A process that is dead can no longer reach the store.
	requests []chat.Request
	dead     bool
}

func (r *rig) process(options telegram.Options) *process {
	options.Token, options.Now = fake.Token, r.clock.Now
	if options.API == "" {
		options.API = r.server.URL
	}
	p := &process{rig: r, Adapter: telegram.New(options), released: make(chan struct{})}
	p.release = sync.OnceFunc(func() { close(p.released) })
	p.Hasten()
	return p
}

// launch runs the process until the test ends.
func (p *process) launch() *process {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- p.Run(ctx, p) }()
	p.stop = sync.OnceFunc(func() {
		cancel()
		p.release()
		if err := <-ended; err != nil {
			p.Error(err)
		}
	})
	p.Cleanup(p.stop)
	return p
}

func (p *process) start() *process {
	p.launch().awaitReady()
	return p
}

func (r *rig) poller() *process { return r.process(telegram.Options{}).start() }

// crash ends the process, and lets nothing more that it does reach the store.
func (p *process) crash() {
	p.locked(func() { p.dead = true })
	p.stop()
}

func (p *process) awaitReady() {
	p.Helper()
	p.await("the adapter to be ready", func() bool { return p.Ready() == nil })
}

func (p *process) awaitFault(text string) {
	p.Helper()
	p.await("Ready to say "+text, func() bool {
		err := p.Ready()
		return err != nil && strings.Contains(err.Error(), text)
	})
}

func (p *process) got() (requests []chat.Request) {
	p.locked(func() { requests = slices.Clone(p.requests) })
	return requests
}

func (p *process) texts() (texts []string) {
	for _, request := range p.got() {
		texts = append(texts, request.Text)
	}
	return texts
}

// awaitText returns the first request with a text.
func (p *process) awaitText(text string) chat.Request {
	p.Helper()
	p.await(text, func() bool { return slices.Contains(p.texts(), text) })
	return p.got()[slices.Index(p.texts(), text)]
}

// table posts a message with a button whose label and data are "hit".
func (p *process) table(place chat.Place) chat.Posted {
	p.Helper()
	message := chat.Message{Text: "A table", Buttons: [][]chat.Button{{{Label: "hit", Data: "hit"}}}}
	posted, err := p.Put(p.Context(), chat.Post{Place: place, Message: message})
	if err != nil {
		p.Fatal(err)
	}
	return posted
}

func (p *process) Handle(ctx context.Context, request chat.Request) {
	if strings.HasPrefix(request.Text, "slow") {
		<-p.released
	}
	if request.Text == "settings" {
		_, _ = request.IsAdmin(ctx) // Only the wait matters.
	}
	p.locked(func() {
		if !p.dead {
			p.requests = append(p.requests, request)
		}
	})
	if request.Event == chat.Pressed {
		request.Respond(chat.Reply{})
	}
}

func (*process) Menus() []chat.Menu {
	return []chat.Menu{{Language: "en", Commands: []chat.Command{{Name: "deal", Summary: "Deal", Everyday: true}}}}
}

func (p *process) Lease(_ context.Context, _ string, length time.Duration) (bool, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.leader != nil && p.leader != p {
		return false, nil
	}
	p.leader = p
	if length == 0 {
		p.leader = nil
	}
	return true, nil
}

func (p *process) Spool(_ context.Context, spool string, add []chat.Item, remove []string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dead || p.noRemovals && len(remove) > 0 {
		p.failures++
		return errDown
	}
	if strings.HasSuffix(spool, "updates") {
		p.updateWrites++
	}
	items := p.spools[spool]
	for _, item := range add {
		if at := slices.IndexFunc(items, func(old chat.Item) bool { return old.Key == item.Key }); at >= 0 {
			items[at] = item
		} else {
			items = append(items, item)
		}
	}
	p.spools[spool] = slices.DeleteFunc(items, func(item chat.Item) bool { return slices.Contains(remove, item.Key) })
	return nil
}

func (p *process) Spooled(_ context.Context, spool string) ([]chat.Item, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.spools[spool]), nil
}
