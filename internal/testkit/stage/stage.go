// Package stage is for tests: the real server between a fake platform and a real store, on a clock that the test moves.
package stage

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/games/cards"
	"croupier/internal/fakeclock"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

// The people who play. Bob is the one whom the fake Discord can resolve in a mention.
var (
	Alice = fake.Person{ID: 11, Name: "alice"}
	Bob   = fake.Person{ID: 2, Name: "bob"}
	Carol = fake.Person{ID: 13, Name: "carol"}
	Owner = fake.Person{ID: 14, Name: "owner", Admin: true}
)

// Stage is one server and its surroundings.
type Stage struct {
	*testing.T
	// Platform is Discord or Telegram, and the other of those is nil. Its own Say and Press take no time.
	fake.Platform
	Discord  *fake.Discord
	Telegram *fake.Telegram
	// Redis is nil when the store is a file.
	Redis *redistest.Server
	// Settings may be changed before Start.
	Settings config.Config
	Server   *server.Server
	// Stop ends the server, after which Start runs a new one on the same data.
	Stop func()
	// Room is where people speak and where the checks look.
	Room      fake.Room
	Clock     *fakeclock.Clock
	ServerLog LogBuffer
	stacked   []cards.Card
}

// New sets a stage on "discord" or "telegram", with "bolt" or "redis" for its store.
func New(t *testing.T, platform, store string) *Stage {
	s := &Stage{
		T:        t,
		Settings: config.Config{DataDir: t.TempDir(), Listen: "127.0.0.1:0"},
		Room:     fake.Room{Group: 1, Channel: 7},
		Clock:    fakeclock.New(time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)),
	}
	if platform == "discord" {
		s.Discord = fake.NewDiscord(t, s.Clock.Now)
		s.Platform = s.Discord
		s.Settings.DiscordToken = fake.Token
		s.Settings.DiscordAPI = s.Discord.URL
	} else {
		s.Telegram = fake.NewTelegram(t, s.Clock.Now)
		s.Platform = s.Telegram
		s.Settings.TelegramToken = fake.Token
		s.Settings.TelegramAPI = s.Telegram.URL
	}
	if store == "redis" {
		s.Redis = redistest.Start(t, "--appendonly", "yes", "--appendfsync", "always")
		s.Settings.RedisURL = s.Redis.URL()
	}
	t.Cleanup(func() {
		log := s.ServerLog.String()
		if strings.Contains(log, fake.Token) || strings.Contains(log, "secret-") || strings.Contains(log, "panic") {
			t.Errorf("a token or a panic is in the log:\n%s", log)
		}
	})
	return s
}

// OnEach runs a scenario on both platforms, with each of the stores named.
func OnEach(t *testing.T, scenario func(*Stage), stores ...string) {
	t.Parallel()
	for _, platform := range []string{"discord", "telegram"} {
		for _, store := range stores {
			t.Run(platform+"-"+store, func(t *testing.T) {
				t.Parallel()
				scenario(New(t, platform, store).Start())
			})
		}
	}
}

func (s *Stage) newServer() *server.Server {
	made, err := server.New(server.Options{
		Settings: s.Settings,
		Bot: bot.Options{
			Log:   server.NewLog(&s.ServerLog, s.Settings),
			Now:   s.Clock.Now,
			Cards: cards.Source{Stacked: &s.stacked},
		},
	})
	if err != nil {
		s.Fatal(err)
	}
	return made
}

// Start runs a server until the test ends, and returns once it has reached its platform.
func (s *Stage) Start() *Stage {
	running := s.newServer()
	polls := 0
	if s.Telegram != nil {
		polls = s.Telegram.Calls("getUpdates")
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	go func() { stopped <- running.Run(ctx) }()
	s.Server = running
	s.Stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			s.Error(err)
		}
	})
	s.Cleanup(s.Stop)

	if s.Telegram != nil {
		s.awaitTelegram(polls)
	} else {
		s.awaitDiscord()
	}
	return s
}

func (s *Stage) awaitTelegram(pollsBefore int) {
	s.Telegram.AwaitMenus()
	if s.Settings.TelegramWebhook == "" {
		// The second poll shows that the first was answered, so the players' clocks run.
		s.Telegram.AwaitCalls("getUpdates", pollsBefore+2)
	}
}

func (s *Stage) awaitDiscord() {
	s.Discord.AwaitCommands()
	if s.Settings.DiscordPublicKey == nil {
		s.Discord.AwaitGateway()
		// Until the adapter has read Discord's welcome, the players' clocks do not run.
		redistest.Await(s, "the gateway", func(context.Context) bool { return len(s.Server.PlatformTroubles()) == 0 })
	}
}

// FailsToServe runs a server that should end by itself, with an error that has some text.
func (s *Stage) FailsToServe(want string) {
	s.Helper()
	err := s.newServer().Run(s.Context())
	if err == nil || !strings.Contains(err.Error(), want) {
		s.Errorf("got %v, want %q", err, want)
	}
}
