package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"croupier/bot"
	"croupier/config"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/redis"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newServer(t *testing.T, settings config.Config) *Server {
	settings.DataDir, settings.Listen = t.TempDir(), "127.0.0.1:0"
	settings.TelegramToken, settings.TelegramAPI = fake.Token, fake.NewTelegram(t, time.Now).URL
	s, err := New(Options{Settings: settings, Bot: bot.Options{Log: NewLog(io.Discard, settings)}})
	must(t, err)
	t.Cleanup(func() { _ = errors.Join(s.listener.Close(), s.options.Bot.Store.Close()) })
	return s
}

func TestTheBotIsGivenTheRetention(t *testing.T) {
	if got := newServer(t, config.Config{}).options.Bot.Retention; got != 30*24*time.Hour {
		t.Errorf("the default is %v", got)
	}
}

type unready struct {
	platform
	reason string
}

func (u unready) Ready() error { return errors.New(u.reason) }

func TestReadinessGivesEveryReasonAndNoToken(t *testing.T) {
	s := newServer(t, config.Config{})
	s.platforms = map[string]platform{
		"telegram": unready{reason: "polls fail for " + fake.Token},
		"discord":  unready{reason: "no commands"},
	}
	answer := httptest.NewRecorder()
	s.routes.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/readyz", nil))
	const want = "discord: no commands\ntelegram: polls fail for [hidden]\n"
	if answer.Code != http.StatusServiceUnavailable || answer.Body.String() != want {
		t.Errorf("%d %q", answer.Code, answer.Body)
	}
}

func TestAnotherBotsRedisThatWasDownAtTheStartStopsTheServer(t *testing.T) {
	shared := redistest.Start(t, "--appendonly", "yes", "--appendfsync", "always")
	must(t, Adopt(t.Context(), config.Config{RedisURL: shared.URL(), TelegramToken: "11:other"}))
	others, err := redis.Open(shared.URL(), redis.Options{})
	must(t, err)
	defer others.Close()
	post := store.Timer{Name: "post", At: time.UnixMilli(1)}
	must(t, others.Commit(t.Context(), store.Change{Community: "c", Timers: []store.Timer{post}}))

	shared.Kill()
	s := newServer(t, config.Config{RedisURL: shared.URL()})
	shared.Restart()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := s.Run(ctx); !errors.Is(err, errOtherBot) {
		t.Errorf("got %v", err)
	}
	if jobs, _, err := others.Claim(t.Context(), post.At, time.Second, 1); len(jobs) != 1 {
		t.Errorf("the other bot's job was taken (%v)", err)
	}
}
