package web_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/stage"
)

const (
	// phoneClient takes the page's events as Telegram's apps do, and keeps them in `told`.
	phoneClient = `window.told = [];
		window.TelegramWebviewProxy = {postEvent(type, data) {
			told.push({...JSON.parse(data), event: type});
			if (type === 'web_app_request_safe_area') Telegram.WebView.receiveEvent('safe_area_changed', {top: 20, bottom: 30, left: 0, right: 0});
			if (type === 'web_app_request_content_safe_area') Telegram.WebView.receiveEvent('content_safe_area_changed', {top: 40, bottom: 0, left: 0, right: 0});
		}};`
	// webClient does the same for a page in a frame.
	webClient = `<script>
		window.told = [];
		addEventListener('message', ({data}) => {
			const {eventType, eventData} = JSON.parse(data);
			told.push({...eventData, event: eventType});
		});
	</script>`
)

// lastTold waits for the latest event of a kind to meet a condition, in which it is `e`.
func (p *tab) lastTold(event, condition string) {
	p.Helper()
	p.until(`(e => e && `+condition+`)(told.findLast(e => e.event === %s))`, "web_app_"+event)
}

func (p *tab) wasBuzzed(how string) {
	p.Helper()
	p.until(`told.some(e => e.event === 'web_app_trigger_haptic_feedback' && (e.impact_style ?? e.notification_type) === %s)`, how)
}

func TestBrowserMiniAppOnAPhone(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice := b.visitAfter(phoneClient, b.PageURL(stage.Alice))
	alice.reach(chip100)
	for _, part := range []string{"header", "background", "bottom_bar"} {
		alice.lastTold("set_"+part+"_color", `e.color === document.querySelector('[name=theme-color]').content`)
	}
	alice.until(`document.querySelector('.tabs').getBoundingClientRect().top === 60`)
	alice.until(`document.querySelector('.places').getBoundingClientRect().bottom === innerHeight - 30`)

	alice.lastTold("setup_back_button", `!e.is_visible`)
	alice.tap(mePlace, ".invite")
	alice.wasBuzzed("light")
	alice.lastTold("open_tg_link", `decodeURIComponent(e.path_full).includes('?startapp=')`)
	alice.tap(statsTile)
	alice.has("#sheet[open]", 1)
	alice.lastTold("setup_back_button", `e.is_visible`)
	alice.until(`Telegram.WebView.receiveEvent('back_button_pressed') ?? true`)
	alice.has("#sheet[open]", 0)
	alice.isAt(mePlace)
	// The desktop has its own way in.
	alice.until(`TelegramGameProxy.receiveEvent('back_button_pressed') ?? true`)
	alice.isAt(tablesPlace)
	alice.lastTold("setup_back_button", `!e.is_visible`)

	alice.lastTold("setup_closing_behavior", `!e.need_confirmation`)
	b.Stack("TS 9H TD 8C")
	alice.bet(chip100)
	alice.lastTold("setup_closing_behavior", `e.need_confirmation`)
	b.Wait(bettingTime)
	alice.wasBuzzed("heavy")
	alice.lastTold("setup_closing_behavior", `e.need_confirmation`)
	alice.tap(stand)
	alice.wasBuzzed("success")
	alice.lastTold("setup_closing_behavior", `!e.need_confirmation`)
}

func TestBrowserMiniAppInAWebClient(t *testing.T) {
	// The test cannot reach into the frame, so a script there taps Me.
	const tapsMe = `if (parent !== window) new MutationObserver((_, observer) => {
		if (!document.querySelector('.to-me')) return;
		observer.disconnect();
		document.querySelector('.to-me').click();
	}).observe(document, {subtree: true, childList: true});`
	client := newWebClient(t, webClient).visitAfter(tapsMe, "https://web.telegram.org/")
	client.lastTold("setup_back_button", `e.is_visible`)
	client.until(`frames[0].postMessage(JSON.stringify({eventType: 'back_button_pressed'}), '*') ?? true`)
	client.lastTold("setup_back_button", `!e.is_visible`)
}

// newWebClient returns a browser in which Telegram's web clients are a stand-in: some markup, and Alice's page in a frame.
func newWebClient(t *testing.T, markup string) *browser {
	s := stage.New(t, "telegram", "bolt").WithLiveTable().Start()
	frame := `<iframe src="` + html.EscapeString(s.PageURL(stage.Alice)) + `"></iframe>`
	client := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, markup+frame) }))
	t.Cleanup(client.Close)
	// Telegram's names lead to the stand-in and others nowhere, so nothing leaves this machine.
	return &browser{Stage: s, ctx: startChromium(t,
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP *.telegram.org "+client.Listener.Addr().String()+", MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("ignore-certificate-errors", true),
		// The frame then shares its parent's process, and so its first script.
		chromedp.Flag("disable-site-isolation-trials", true),
	)}
}
