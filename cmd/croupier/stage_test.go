package main

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/bot"
	"croupier/config"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/fake"
	"croupier/internal/redistest"
)

// asChild makes the test binary act as croupier itself, so that tests can kill a real process.
const asChild = "CROUPIER_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(asChild) != "" {
		main()
	}
	m.Run()
}

var (
	alice = fake.Person{ID: 11, Name: "alice"}
	bob   = fake.Person{ID: 2, Name: "bob"}
	carol = fake.Person{ID: 13, Name: "carol"}
	owner = fake.Person{ID: 14, Name: "owner", Admin: true}
)

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// stage is the real serve wiring between a fake platform and a real store, on a clock that the test moves.
type stage struct {
	*testing.T
	fake.Platform
	discord  *fake.Discord
	telegram *fake.Telegram
	redis    *redistest.Server
	settings config.Config
	server   *server
	stop     func()
	room     fake.Room
	millis   atomic.Int64
	stacked  []cards.Card
	log      logBuffer
}

func newStage(t *testing.T, platform, store string) *stage {
	s := &stage{T: t, room: fake.Room{Group: 1, Channel: 7}, settings: config.Config{DataDir: t.TempDir(), Listen: "127.0.0.1:0"}}
	s.millis.Store(time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).UnixMilli())
	if platform == "discord" {
		s.discord = fake.NewDiscord(t, s.now)
		s.Platform, s.settings.DiscordToken, s.settings.DiscordAPI = s.discord, fake.Token, s.discord.URL
	} else {
		s.telegram = fake.NewTelegram(t, s.now)
		s.Platform, s.settings.TelegramToken, s.settings.TelegramAPI = s.telegram, fake.Token, s.telegram.URL
	}
	if store == "redis" {
		s.redis = redistest.Start(t, "--appendonly", "yes", "--appendfsync", "always")
		s.settings.RedisURL = s.redis.URL()
	}
	t.Cleanup(func() {
		if log := s.log.String(); strings.Contains(log, fake.Token) || strings.Contains(log, "secret-") || strings.Contains(log, "panic") {
			t.Errorf("a token or a panic is in the log:\n%s", log)
		}
	})
	return s
}

// onEach runs a scenario on both platforms, with each of the stores named.
func onEach(t *testing.T, scenario func(*stage), stores ...string) {
	t.Parallel()
	for _, platform := range []string{"discord", "telegram"} {
		for _, store := range stores {
			t.Run(platform+"-"+store, func(t *testing.T) {
				t.Parallel()
				scenario(newStage(t, platform, store).start())
			})
		}
	}
}

func (s *stage) now() time.Time { return time.UnixMilli(s.millis.Load()) }

func (s *stage) start() *stage {
	var err error
	s.server, err = newServer(s.settings, bot.Options{Log: newLog(&s.log, s.settings), Now: s.now, Cards: cards.Source{Stacked: &s.stacked}})
	if err != nil {
		s.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	go func(running *server) { stopped <- running.run(ctx) }(s.server)
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			s.Error(err)
		}
	})
	s.Cleanup(s.stop)
	if s.telegram != nil {
		s.telegram.AwaitMenus()
	} else if s.discord.AwaitCommands(); s.settings.DiscordPublicKey == nil {
		s.discord.AwaitGateway()
	}
	return s
}

func (s *stage) url(path string) string { return "http://" + s.server.listener.Addr().String() + path }

func (s *stage) stack(codes string) {
	s.wait(0)
	parsed, err := cards.Parse(codes)
	if err != nil {
		s.Fatal(err)
	}
	s.stacked = parsed
}

// wait moves the clock, and lets each timer on the way fire at its own time.
func (s *stage) wait(length time.Duration) {
	s.Helper()
	for end := s.now().Add(length); ; {
		next, err := s.server.bot.Settle(s.Context())
		if err != nil {
			s.Fatal(err)
		}
		if next.IsZero() || next.After(end) {
			s.millis.Store(end.UnixMilli())
			return
		}
		s.millis.Store(next.UnixMilli())
	}
}

// say and press take a second, and return the direct answer, if any.
func (s *stage) say(who fake.Person, text string) fake.Message {
	defer s.wait(time.Second)
	return s.Say(s.room, who, text)
}

func (s *stage) press(who fake.Person, label string) fake.Message {
	defer s.wait(time.Second)
	return s.Press(s.room, who, label)
}

// ask returns the answer to a command, whichever way it comes.
func (s *stage) ask(who fake.Person, text string) fake.Message {
	s.wait(7 * time.Second)
	s.say(who, text)
	s.wait(3 * time.Second)
	return s.last()
}

func (s *stage) last() fake.Message {
	history := s.History(s.room)
	if len(history) == 0 {
		s.Fatal("the room is empty")
	}
	return history[len(history)-1]
}

func (s *stage) contains(message fake.Message, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(message.Text, part) {
			s.Errorf("%q is missing from:\n%s", part, message.Text)
		}
	}
}

// showing returns the messages now in the room that have some text.
func (s *stage) showing(text string) []fake.Message {
	return slices.DeleteFunc(s.Shown(s.room), func(m fake.Message) bool { return !strings.Contains(m.Text, text) })
}

func (s *stage) shows(parts ...string) fake.Message {
	s.Helper()
	found := s.showing(parts[0])
	if len(found) == 0 {
		s.Fatalf("nothing shows %q; the last message is:\n%s", parts[0], s.last().Text)
	}
	s.contains(found[len(found)-1], parts...)
	return found[len(found)-1]
}

// balances audits the store, and checks players' free chips.
func (s *stage) balances(want map[games.Player]float64) {
	s.Helper()
	got := map[games.Player]float64{}
	err := s.server.bot.Audit(s.Context(), func(account bot.Account) {
		for player, chips := range account.Balances {
			got[player] += chips.Float()
		}
		if len(account.Faults) > 0 {
			s.Error(account.Faults)
		}
	})
	for player, chips := range want {
		if err != nil || got[player] != chips {
			s.Errorf("player %s has %v, want %v (%v)", player, got[player], chips, err)
		}
	}
}
