package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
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

// startServe takes further settings as NAME=value.
func startServe(t *testing.T, more ...string) *served {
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
		"CROUPIER_WEB_URL=" + s.url,
	}
	env = append(env, more...)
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
	discord := startServe(t).discord
	registered := discord.Registered()
	for _, row := range promised(t, "discord") {
		if !slices.Contains(registered, row[0]) {
			t.Errorf("%q is not registered", row[0])
			continue
		}
		for choice := range strings.FieldsSeq(strings.Join(row[1:], " ")) {
			if !slices.Contains(discord.Listing(row[0]).Choices, choice) {
				t.Errorf("%q does not offer %q", row[0], choice)
			}
		}
	}
}

func TestPromisedRoutes(t *testing.T) {
	s := startServe(t)
	s.await("/readyz", "")
	for _, row := range promised(t, "routes") {
		request, _ := http.NewRequestWithContext(t.Context(), row[0], s.url+row[1], nil)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		if strconv.Itoa(response.StatusCode) != row[2] {
			t.Errorf("%s %s answered %s, want %s", row[0], row[1], response.Status, row[2])
		}
	}
}

func TestPromisedMetrics(t *testing.T) {
	t.Run("file", func(t *testing.T) { expectMetrics(t, startServe(t), false) })
	t.Run("redis", func(t *testing.T) {
		expectMetrics(t, startServe(t, "REDIS_URL="+redistest.Start(t).URL(), volatile), true)
	})
}

func expectMetrics(t *testing.T, s *served, onRedis bool) {
	s.await("/readyz", "")
	room := fake.Room{Group: 1}
	s.telegram.Say(room, alice, "/daily")
	s.telegram.AwaitText(room, "11,000")
	if answer := s.discord.Say(fake.Room{Group: 1, Channel: 7}, alice, "/balance"); !strings.Contains(answer.Text, "10,000") {
		t.Errorf("/discord answered %q", answer.Text)
	}

	for _, row := range promised(t, "metrics") {
		if needsRedis := len(row) > 3; needsRedis && !onRedis {
			continue
		}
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
	s.telegram.Say(fake.Room{Group: 1}, alice, "/daily")
	s.telegram.AwaitText(fake.Room{Group: 1}, "11,000")
	s.stop()
	t.Chdir(t.TempDir())
	mustRun(t, "", "audit --data "+s.data)
	mustRun(t, "", "backup saved --data "+s.data)
	mustRun(t, "", "restore saved --data copy")
	mustRun(t, "", "restore saved --data copy --force")
	mustRun(t, "", "audit --data copy")
	mustRun(t, "", fmt.Sprint("delete person discord:", alice.ID, " --data copy"))
	mustRun(t, "", "delete community telegram:-1 --data copy")
}
