package web

import (
	"context"
	"errors"
	"log/slog"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/fakeclock"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/webtest"
)

var (
	guild   = chat.Place{Community: "discord:1", Chat: "7"}
	group   = chat.Place{Community: "telegram:-1", Chat: "-1", Topic: "7"}
	friends = chat.Place{Community: "web:friends", Chat: "main"}
	alice   = fake.Person{ID: 11, Name: "alice"}
)

func viewerCalled(name string) chat.Viewer {
	return chat.Viewer{Place: guild, Parent: "3", User: chat.User{ID: "id-" + name, Name: name}, Locale: "zh-CN"}
}

// rig is a site in front of a bot that does as the test says.
type rig struct {
	*testing.T
	clock *fakeclock.Clock
	door  *Door
	site  *Site
	url   string
	log   strings.Builder

	mu sync.Mutex
	// failure is what the bot and the platforms answer everything with.
	failure    error
	members    map[string]bool
	admissions []chat.Admission
	handle     func(chat.Request)
	feeds      chan *scriptedFeed
	// batches has the size of each call of Seen, which refuses whoever is banned.
	batches []int
	banned  string
}

func newRig(t *testing.T, tune ...func(*Site)) *rig {
	t.Parallel()
	r := &rig{
		T:       t,
		clock:   fakeclock.New(time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)),
		members: map[string]bool{"-1/11": true},
		handle:  func(request chat.Request) { request.Respond(chat.Reply{}) },
		feeds:   make(chan *scriptedFeed, 100),
	}
	server := httptest.NewUnstartedServer(nil)
	r.url = "http://" + server.Listener.Addr().String() + "/web/"
	r.door = NewDoor(DoorOptions{
		URL:           r.url,
		DiscordToken:  "discord-secret",
		TelegramToken: fake.Token,
		Discord:       r,
		Telegram:      r,
		LocalSecret:   "local-secret",
		Now:           r.clock.Now,
	})
	r.site = NewSite(SiteOptions{Door: r.door, Bot: r, MaxPages: 12, Log: slog.New(slog.NewTextHandler(r, nil))})
	r.site.sightings.gather = func() {}
	for _, change := range tune {
		change(r.site)
	}
	server.Config.Handler = r.site
	server.Start()
	t.Cleanup(server.Close)
	t.Cleanup(r.site.Close)
	return r
}

// with reads or changes what the site's goroutines share with the test.
func (r *rig) with(use func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	use()
}

func (r *rig) Write(line []byte) (int, error) {
	r.with(func() { r.log.Write(line) })
	return len(line), nil
}

func (r *rig) MiniApp() string { return "https://t.me/" + fake.TelegramBotName }

func (r *rig) ChannelLink(place chat.Place) (address string, shared bool) {
	return "https://discord.com/channels/1/" + place.Chat, place.Community == guild.Community
}

func (r *rig) HasMember(_ context.Context, place chat.Place, userID string) (has bool, err error) {
	r.with(func() { has, err = r.members[place.Chat+"/"+userID], r.failure })
	return has, err
}

func (r *rig) Handle(_ context.Context, request chat.Request) {
	r.with(func() { r.handle(request) })
}

func (r *rig) Admit(_ context.Context, admission chat.Admission) (err error) {
	r.with(func() { r.admissions, err = append(r.admissions, admission), r.failure })
	return err
}

func (r *rig) Seen(_ context.Context, _ string, sightings []chat.Sighting) (errs []error) {
	r.with(func() {
		r.batches = append(r.batches, len(sightings))
		for _, sighting := range sightings {
			err := r.failure
			if sighting.User.Name == r.banned {
				err = chat.ErrShutOut
			}
			errs = append(errs, err)
		}
	})
	return errs
}

func (r *rig) PageWords(locale string) []byte { return []byte(`{"for":"` + locale + `"}`) }

func (r *rig) Watch(context.Context, chat.Viewer) (_ chat.Feed, err error) {
	if r.with(func() { err = r.failure }); err != nil {
		return nil, err
	}
	feed := &scriptedFeed{pending: make(chan scriptedChange, 1), closed: make(chan struct{}), changed: func() {}}
	r.feeds <- feed
	return feed, nil
}

// scriptedFeed holds one change, and an offer waits until the one before it has been taken.
type scriptedFeed struct {
	pending chan scriptedChange
	closed  chan struct{}

	mu      sync.Mutex
	changed func()
}

type scriptedChange struct {
	line string
	err  error
}

func (f *scriptedFeed) offer(line string, err error) {
	select {
	case f.pending <- scriptedChange{line: line, err: err}:
	case <-f.closed:
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.changed()
}

func (f *scriptedFeed) OnChange(changed func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.changed = changed
}

func (f *scriptedFeed) Take(to []byte) ([]byte, error) {
	select {
	case change := <-f.pending:
		if change.line == "panic" {
			panic("a bug")
		}
		return append(to, change.line...), change.err
	default:
		return to, nil
	}
}

func (f *scriptedFeed) Close() { close(f.closed) }

// expect takes "" for no error.
func (r *rig) expect(what string, err error, code webtest.Refusal) {
	r.Helper()
	if (err != nil || code != "") && !errors.Is(err, code) {
		r.Errorf("%s: got %v, want %q", what, err, code)
	}
}

func (r *rig) knock(knock webtest.Knock) error {
	return (&webtest.Page{URL: r.url}).Enter(r.Context(), knock)
}

func (r *rig) lastAdmission() (last chat.Admission) {
	r.with(func() { last = r.admissions[len(r.admissions)-1] })
	return last
}

func (r *rig) enter(name string) *webtest.Page {
	r.Helper()
	page, knock := webtest.Load(r.door.Personal(viewerCalled(name)))
	if err := page.Enter(r.Context(), knock); err != nil {
		r.Fatal(err)
	}
	return page
}

// watch returns both ends of a new feed.
func (r *rig) watch(page *webtest.Page) (*webtest.Feed, *scriptedFeed) {
	r.Helper()
	feed, err := page.Watch(r.Context())
	if err != nil {
		r.Fatal(err)
	}
	return feed, <-r.feeds
}

// launch returns the initData of a person who opens a place's link.
func (r *rig) launch(who fake.Person, place chat.Place) string {
	client := fake.NewTelegram(r, r.clock.Now)
	client.SetMiniApp()
	link, _ := r.door.Public(place)
	return client.Launch(who, link)
}
