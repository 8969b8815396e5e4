package web_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"croupier/cmd/croupier/server"
	"croupier/config"
)

// openFriendsTable runs what `play --web --listen` does, and returns its link.
func openFriendsTable(t *testing.T, language string) string {
	links := make(chan string, 1)
	local := server.Local{
		Settings: config.Config{DataDir: t.TempDir()},
		Listen:   "127.0.0.1:0",
		Language: language,
		Log:      slog.New(slog.DiscardHandler),
		Opened:   func(link string) { links <- link },
	}
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		defer close(links)
		if err := local.Run(t.Context()); err != nil {
			t.Error(err)
		}
	})
	return <-links
}

func (p *tab) giveName(name string) {
	p.Helper()
	p.tap("#name")
	p.do(chromedp.KeyEvent(name + "\r"))
}

func TestBrowserAGuestKeepsTheirSeat(t *testing.T) {
	chromium := startChromium(t)
	table, err := url.Parse(openFriendsTable(t, "zh"))
	if err != nil {
		t.Fatal(err)
	}
	// A local table runs on the real clock, so a proxy says that the session is a day old, until it is renewed.
	var nextDay atomic.Bool
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: table.Host})
	proxy.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelError)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/web/enter" {
			nextDay.Store(false)
		}
		if r.URL.Path == "/web/feed" && nextDay.Load() {
			http.Error(w, `{"error":"expired"}`, http.StatusUnauthorized)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	invite := strings.Replace(table.String(), "http://"+table.Host, host.URL, 1)

	first := openTab(chromium, t, invite, chromedp.WithNewBrowserContext())
	second := openTab(first.ctx, t, invite)
	second.sees(".door button", "入座")
	first.giveName("mei")
	first.sees(".wallet", "mei")
	second.sees(".wallet", "mei")

	nextDay.Store(true)
	bookmark := openTab(first.ctx, t, host.URL)
	bookmark.sees(".wallet", "mei")
	if nextDay.Load() {
		t.Error("the session was not renewed")
	}

	// Like any page on a local network, this one cannot share.
	bookmark.until(`delete Navigator.prototype.share`)
	bookmark.tap(mePlace, ".invite")
	link := awaitValue[string](bookmark, `document.querySelector('.invite-link')?.value`)
	bookmark.shoot("invite")
	friend := openTab(chromium, t, link, chromedp.WithNewBrowserContext())
	friend.giveName("lin")
	friend.sees(".wallet", "lin")
}
