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
	"time"

	"github.com/chromedp/chromedp"

	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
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

// bookmark opens the page's bare address in another tab of the same browser.
func (b *browser) bookmark(p *tab) *tab { return openTab(p.ctx, b.T, b.Settings.WebURL) }

// shootSmall is shoot, with the smallest phone too.
func (p *tab) shootSmall(name string) {
	p.Helper()
	if *screenshots != "" {
		p.save(name+"-small", chromedp.EmulateViewport(screens[0].width, screens[0].height))
		p.do(chromedp.EmulateViewport(phoneWidth, phoneHeight))
	}
	p.shoot(name)
}

const (
	day = 24 * time.Hour
	// channelLink is the address of the stage's room.
	channelLink = "https://discord.com/channels/4194304/4194311"
)

func TestBrowserADiscordBookmarkLastsAWeek(t *testing.T) {
	b := newBrowser(t, "discord")
	alice, banned, leaver, erased := b.sit(stage.Alice), b.sit(fake.Person{ID: 2, Name: "second"}), b.sit(stage.Carol), b.sit(stage.Owner)
	for _, page := range []*tab{alice, banned, leaver, erased} {
		page.do(chromedp.Navigate("about:blank"))
	}
	b.Say(stage.Owner, "/ban @2")
	b.Discord.Leave(b.Room, stage.Carol)
	b.Say(stage.Owner, "/forget")
	b.Press(stage.Owner, "Confirm")
	b.Clock.Jump(day)
	b.bookmark(banned).sees(".refusal", "You cannot play")
	b.bookmark(leaver).sees(".refusal", "not in")
	b.bookmark(erased).has(".door a", 1)

	alice = b.bookmark(alice)
	alice.sees(".wallet", "alice")
	alice.until(`navigator.share = async (message) => { window.shared = message }`)
	alice.tap(mePlace, ".invite")
	alice.until(`window.shared?.url === %s && shared.text.includes('Open live')`, channelLink)
	alice.until(`delete navigator.share && delete Navigator.prototype.share`)
	alice.tap(".invite")
	alice.until(`/Open live.* https:/.test(document.querySelector('.invite-link')?.value)`)
	alice.shootSmall("invite-discord")

	b.Clock.Jump(6 * day)
	alice = b.bookmark(alice)
	alice.until(`document.querySelector('.door a')?.href === %s`, channelLink)
	alice.shootSmall("expired-discord")
}

func TestBrowserAnExpiredMiniAppOffersToOpenAgain(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice := b.visitAfter(phoneClient, b.PageURL(stage.Alice))
	alice.reach(chip100)
	b.Clock.Jump(day)
	alice.do(chromedp.Reload())
	alice.tap(".door a")
	alice.lastTold("open_tg_link", script(`e.path_full.startsWith(%s)`, "/"+fake.TelegramBotName+"?startapp="))
	alice.shootSmall("expired-telegram")
}
