package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/fake"
	"croupier/internal/redistest"
)

// served is croupier serve, taking both fake platforms' updates over HTTP. It runs on the real clock, as it must
// when started by its command line, and nothing here waits for a timer.
type served struct {
	*testing.T
	discord  *fake.Discord
	telegram *fake.Telegram
	url      string
	data     string
	stop     func()
}

func startServe(t *testing.T) *served {
	address := fmt.Sprint("127.0.0.1:", redistest.FreePort(t))
	s := &served{
		T:        t,
		discord:  fake.NewDiscord(t, time.Now),
		telegram: fake.NewTelegram(t, time.Now),
		url:      "http://" + address,
		data:     t.TempDir(),
	}
	env := []string{
		"CROUPIER_DATA=" + s.data,
		"CROUPIER_LISTEN=" + address,
		"DISCORD_TOKEN=" + fake.Token,
		"CROUPIER_DISCORD_API=" + s.discord.URL,
		"CROUPIER_DISCORD_PUBLIC_KEY=" + s.discord.PublicKey(),
		"TELEGRAM_TOKEN=" + fake.Token,
		"CROUPIER_TELEGRAM_API=" + s.telegram.URL,
		"CROUPIER_TELEGRAM_WEBHOOK=" + s.url + "/telegram",
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan result, 1)
	go func() { ended <- croupier(ctx, "", "serve", env...) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if r := <-ended; r.status != 0 {
			t.Errorf("serve ended with %+v", r)
		}
	})
	t.Cleanup(s.stop)
	s.discord.AwaitCommands()
	s.discord.Arrange(func(c *fake.Conditions) { c.Endpoints = []string{s.url + "/discord"} })
	s.telegram.AwaitWebhook()
	return s
}

// await returns a route's answer once that is a 200 which has some text.
func (s *served) await(path, text string) string {
	var body []byte
	redistest.Await(s, path+" to answer "+text, func(ctx context.Context) bool {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, s.url+path, nil)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return false
		}
		defer response.Body.Close()
		body, err = io.ReadAll(response.Body)
		return err == nil && response.StatusCode == http.StatusOK && strings.Contains(string(body), text)
	})
	return string(body)
}

func TestPromisedDiscordCommands(t *testing.T) {
	registered := startServe(t).discord.Registered()
	for _, row := range promised(t, "discord") {
		if !slices.Contains(registered, row[0]) {
			t.Errorf("%q is not registered", row[0])
		}
	}
}

func TestPromisedRoutesAndMetrics(t *testing.T) {
	s := startServe(t)
	s.await("/healthz", "")
	s.await("/readyz", "")
	room := fake.Room{Group: 1}
	s.telegram.Say(room, alice, "/daily")
	s.telegram.AwaitText(room, "11,000")
	if answer := s.discord.Say(fake.Room{Group: 1, Channel: 7}, alice, "/balance"); !strings.Contains(answer.Text, "10,000") {
		t.Errorf("/discord answered %q", answer.Text)
	}

	for _, row := range promised(t, "metrics") {
		// A counter with labels appears once it has counted something, which may be just after the answer.
		metrics := s.await("/metrics", fmt.Sprintf("# TYPE %s %s\n", row[0], row[1]))
		for label := range strings.FieldsSeq(row[2]) {
			if !regexp.MustCompile(`(?m)^` + row[0] + `\{(.*,)?` + label + `=`).MatchString(metrics) {
				t.Errorf("%s has no label %s", row[0], label)
			}
		}
	}
}

func TestPromisedDataCommands(t *testing.T) {
	s := startServe(t)
	s.discord.Say(fake.Room{Group: 1, Channel: 7}, alice, "/daily")
	s.stop()
	t.Chdir(t.TempDir())
	mustRun(t, "", "audit --data "+s.data)
	mustRun(t, "", "backup saved --data "+s.data)
	mustRun(t, "", "restore saved --data copy")
	mustRun(t, "", "restore saved --data copy --force")
	mustRun(t, "", "audit --data copy")
}
