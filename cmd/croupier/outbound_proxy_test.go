//go:build linux

package main

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/fake"
	"croupier/internal/redistest"
)

// forwardProxy notes what it is asked for, and leads only to the fakes.
type forwardProxy struct {
	fakes []string
	// asked has a key such as "GET host:port" for each request.
	asked sync.Map
}

func (p *forwardProxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.asked.Store(r.Method+" "+r.Host, true)
	switch {
	case !slices.Contains(p.fakes, r.Host):
		http.Error(w, "not one of the fakes", http.StatusForbidden)
	case r.Method == http.MethodConnect:
		tunnel(w, r.Host)
	default:
		direct := &http.Transport{DisableKeepAlives: true}
		hangUp := func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
		(&httputil.ReverseProxy{Rewrite: func(*httputil.ProxyRequest) {}, Transport: direct, ErrorHandler: hangUp}).ServeHTTP(w, r)
	}
}

func (p *forwardProxy) saw(method, host string) bool {
	_, asked := p.asked.Load(method + " " + host)
	return asked
}

func tunnel(w http.ResponseWriter, host string) {
	far, err := net.Dial("tcp", host)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer far.Close()
	near, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer near.Close()
	_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(far, near)
		far.Close()
	}()
	_, _ = io.Copy(near, far)
}

// proxiedHost names a fake by an address that is this machine's too, since Go never sends loopback to a proxy.
func proxiedHost(fakeURL string) string {
	return strings.Replace(fakeURL, "http://127.0.0.1", "0.0.0.0", 1)
}

func TestThePlatformsAreReachedThroughTheProxy(t *testing.T) {
	t.Parallel()
	for name, given := range map[string]struct {
		variable, scheme string
		exempt           bool
	}{
		"HTTP_PROXY":  {variable: "HTTP_PROXY", scheme: "http://"},
		"NO_PROXY":    {variable: "HTTP_PROXY", scheme: "http://", exempt: true},
		"HTTPS_PROXY": {variable: "HTTPS_PROXY", scheme: "https://"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord, telegram := fake.NewDiscord(t, time.Now), fake.NewTelegram(t, time.Now)
			discordHost, telegramHost := proxiedHost(discord.URL), proxiedHost(telegram.URL)
			discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayHost = discordHost })
			proxy := &forwardProxy{fakes: []string{discordHost, telegramHost}}
			env := []string{
				"DISCORD_TOKEN=" + fake.Token, "CROUPIER_DISCORD_API=" + given.scheme + discordHost,
				"TELEGRAM_TOKEN=" + fake.Token, "CROUPIER_TELEGRAM_API=" + given.scheme + telegramHost,
				"CROUPIER_DATA=" + t.TempDir(), given.variable + "=" + serveOnLoopback(t, proxy),
			}
			if given.exempt {
				env = append(env, "NO_PROXY=0.0.0.0")
			}
			c := startChild(t, env...)
			// The fakes speak no TLS, so a tunnel to each is as far as https can get.
			if given.scheme == "https://" {
				redistest.Await(t, "both tunnels", func(context.Context) bool {
					return proxy.saw(http.MethodConnect, discordHost) && proxy.saw(http.MethodConnect, telegramHost)
				})
				return
			}
			c.awaitReady()
			for client, proxied := range map[string]bool{
				"Discord's API":     proxy.saw(http.MethodGet, discordHost),
				"Discord's gateway": proxy.saw(http.MethodConnect, discordHost),
				"Telegram":          proxy.saw(http.MethodPost, telegramHost),
			} {
				if proxied == given.exempt {
					t.Errorf("%s went through the proxy: %t", client, proxied)
				}
			}
		})
	}
}
