package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

const (
	// noStorage throws as a browser does that blocks it.
	noStorage = `for (const name of ['sessionStorage', 'localStorage']) {
		Object.defineProperty(window, name, {get() { throw new DOMException('denied', 'SecurityError'); }});
	}`
	// likeIOS15 takes away what later releases added.
	likeIOS15 = `delete AbortSignal.timeout; delete AbortSignal.any; delete Object.groupBy; delete Map.groupBy;
		delete Promise.withResolvers; delete Array.fromAsync; delete URL.canParse; delete window.requestIdleCallback;
		delete Element.prototype.checkVisibility; delete HTMLFormElement.prototype.requestSubmit;
		for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];`
)

// visitAfter opens an address in a tab whose every frame runs a script first.
func (b *browser) visitAfter(source, address string) *tab {
	b.Helper()
	opened := b.visit("about:blank")
	if _, err := chromedp.Call(opened.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source}); err != nil {
		b.Fatal(err)
	}
	opened.do(chromedp.Navigate(address))
	return opened
}

func TestBrowserInLesserClients(t *testing.T) {
	b := newBrowser(t, "discord")
	for at, source := range []string{noStorage, likeIOS15} {
		alice := b.visitAfter(source, b.PageURL(stage.Alice))
		b.Stack("AS 5H KS 5D")
		alice.bet(chip100)
		b.Wait(bettingTime)
		won := fmt.Sprint("10,", 150*(at+1))
		alice.sees(".wallet", won)
		// Her link has been used, so only the session can bring her back.
		alice.do(chromedp.Reload())
		alice.sees(".wallet", won)
	}
}

func TestBrowserBehindATunnelThatHoldsBackAGet(t *testing.T) {
	b := newBrowser(t, "discord")
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: b.Server.Address()})
	tunnel := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && r.URL.Path == "/web/feed" {
			<-r.Context().Done()
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(tunnel.Close)
	b.visit(strings.Replace(b.PageURL(stage.Alice), b.URL(""), tunnel.URL, 1)).sees(".wallet", "alice")
}

func TestBrowserFramedByTelegramsWebClients(t *testing.T) {
	// tellsParent lets the client see into its frame.
	const tellsParent = `if (parent === window) addEventListener('message', ({data}) => window.framed = data);
		else setInterval(() => parent.postMessage(document.querySelector('.wallet')?.textContent, '*'), 50);`
	b := newWebClient(t, "")
	for _, host := range []string{"web.telegram.org", "webk.telegram.org"} {
		b.visitAfter(noStorage+";"+tellsParent, "https://"+host+"/").until(`window.framed?.includes('alice')`)
	}
}

func TestBrowserSaysWhatToDoWhenTelegramWillNotConfirmAMember(t *testing.T) {
	b := newBrowser(t, "telegram")
	link := b.LiveLink(stage.Alice)
	b.Telegram.SetUp(b.Room.Group, func(g *fake.TelegramGroup) { g.HiddenMembers = true })
	b.visit(b.Settings.WebURL+"#tgWebAppData="+url.QueryEscape(b.Telegram.Launch(stage.Bob, link))).sees(".refusal", "/live")
}
