package main

import (
	"context"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"croupier/adapters/web"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// proxyTo returns a reverse proxy's handler for everything that a stage serves.
func proxyTo(s *stage.Stage) *httputil.ReverseProxy {
	return httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.Server.Address()})
}

func serveOnLoopback(t *testing.T, handler http.Handler) string {
	front := httptest.NewServer(handler)
	t.Cleanup(front.Close)
	return front.URL
}

// swallowingProxy passes one path on, and answers the others as Caddy does when no route matches.
func swallowingProxy(s *stage.Stage, passed string) string {
	routes := http.NewServeMux()
	routes.Handle(passed, proxyTo(s))
	routes.Handle("/moved", http.RedirectHandler(passed, http.StatusPermanentRedirect))
	routes.HandleFunc("/", func(http.ResponseWriter, *http.Request) {})
	return serveOnLoopback(s.T, routes)
}

func TestDoctorFindsAWebhookThatTheProxySwallows(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	front, telegram := swallowingProxy(s, "/telegram"), fake.NewTelegram(t, time.Now)
	doctor := func(path string) result {
		telegram.SetWebhook(front + path)
		return croupier(t.Context(), "", "doctor --telegram-webhook "+front+path,
			"CROUPIER_TELEGRAM_API="+telegram.URL, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_DATA="+t.TempDir())
	}
	doctor("/telegram").expect(t, 0, "CROUPIER_TELEGRAM_WEBHOOK reaches the bot")
	doctor("/moved").expect(t, 1, "answers 308")
	lost := doctor("/hush-hush")
	lost.expect(t, 1, "answers 200 OK, and not as the bot", "to /telegram")
	if strings.Contains(lost.out, "hush-hush") {
		t.Errorf("the address may hold a secret:\n%s", lost.out)
	}
}

func TestDoctorFindsAnEndpointThatTheProxySwallows(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt")
	s.Settings.DiscordPublicKey, _ = hex.DecodeString(s.Discord.PublicKey())
	front := swallowingProxy(s.Start(), "/discord")
	doctor := func(path string) result {
		s.Discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.Endpoint = front + path })
		return croupier(t.Context(), "", "doctor --discord-public-key "+s.Discord.PublicKey(),
			"CROUPIER_DISCORD_API="+s.Discord.URL, "DISCORD_TOKEN="+fake.Token, "CROUPIER_DATA="+t.TempDir())
	}
	doctor("/discord").expect(t, 0, "the interactions endpoint reaches the bot")
	doctor("/elsewhere").expect(t, 1, "answers 200 OK, and not as the bot", "to /discord")
}

func TestDoctorTimesAStream(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").WithLiveTable().Start()
	doctor := func(proxy http.Handler) result {
		return croupier(t.Context(), "", "doctor --web-url "+serveOnLoopback(t, proxy),
			"CROUPIER_DISCORD_API="+s.Discord.URL, "DISCORD_TOKEN="+fake.Token, "CROUPIER_DATA="+t.TempDir())
	}
	doctor(proxyTo(s)).expect(t, 0, "the live table streams; its first event took")
	doctor(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Authorization")
		proxyTo(s).ServeHTTP(w, r)
	})).expect(t, 1, "pass the Authorization header on")
}

func TestDoctorFindsAProxyThatBuffers(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").WithLiveTable().Start()
	ctx, runOutOfTime := context.WithCancel(t.Context())
	defer runOutOfTime()
	buffering := proxyTo(s)
	buffering.ModifyResponse = func(response *http.Response) error {
		_, err := io.ReadFull(response.Body, make([]byte, len(web.ProbeEvent)))
		runOutOfTime()
		return err
	}
	var out strings.Builder
	feed := publicRoute{address: serveOnLoopback(t, buffering) + "/web/feed"}
	(&checkup{out: &out}).checkStream(ctx, feed, web.NewDoor(web.DoorOptions{DiscordToken: fake.Token}).Probe())
	if found := out.String(); !strings.HasPrefix(found, "FAIL") || !strings.Contains(found, "neither buffer nor compress") {
		t.Error(found)
	}
}
