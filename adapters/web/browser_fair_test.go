package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/stage"
)

// ask presses some data from the page, wherever its button may be.
func (p *tab) ask(data string) {
	p.Helper()
	compute[bool](p, `await (await import('./press.js')).press(%s); return true`, data)
}

// shootPhones saves a screen on a usual phone and on a small one.
func (p *tab) shootPhones(name string) {
	p.Helper()
	p.shoot(name)
	if *screenshots != "" {
		p.save(name+"-390", chromedp.EmulateViewport(390, 720))
		p.save(name+"-320", chromedp.EmulateViewport(320, 568))
		p.do(chromedp.EmulateViewport(phoneWidth, phoneHeight))
	}
}

// rules waits for the page's own verdict on a game's shuffles.
func (p *tab) rules(game, verdict, reason string) {
	p.Helper()
	p.ask(":0:fair " + game)
	p.has(".ruling."+verdict+"[data-reason="+reason+"]", 1)
}

// hearLies has the server's answers about fair play changed on their way to the page.
func (p *tab) hearLies(lie string) {
	p.Helper()
	awaitValue[bool](p, `Boolean((window.honestFetch ??= fetch.bind(window), window.fetch = async (path, options) => {
		const response = await honestFetch(path, options);
		if (path !== 'act') return response;
		const answer = await response.json();
		const shuffles = answer.blocks?.find(block => block.shuffles)?.shuffles;
		const {commitmentOf} = await import('./shuffle.js');
		if (shuffles) {`+lie+`}
		return Response.json(answer);
	}))`)
}

// playNiuniu has a round dealt in the chat, and waits until the page has been sent it.
func playNiuniu(b *browser, watcher *tab, round int) {
	b.Helper()
	b.Say(stage.Bob, "/niuniu 10")
	b.Wait(bettingTime)
	watcher.awaitResult("niuniu", round)
}

func (p *tab) awaitResult(slot string, round int) {
	p.Helper()
	compute[bool](p, `window.known = (await import('./state.js')).state; return true`)
	p.until(`known.tables.get(%s).outcome?.result.scene.round === %v`, slot, round)
}

func TestBrowserCatchesAServerThatLiesAboutAShuffle(t *testing.T) {
	// By any name but its own the machine is as a local network is: no secure context.
	ctx := startChromium(t, chromedp.Flag("host-resolver-rules", "MAP cards.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	b := &browser{Stage: stage.New(t, "discord", "bolt").WithLiveTable().Start(), ctx: ctx}
	b.Say(stage.Owner, "/settings timer.betting=15 language="+*pageLanguage)
	alice := b.visit(strings.Replace(b.PageURL(stage.Alice), "127.0.0.1", "cards.test", 1))
	alice.sees(".wallet", stage.Alice.Name)
	alice.until(`!crypto.subtle`)

	// The first shuffle of all is checked, though nobody asked for its commitment.
	playNiuniu(b, alice, 1)
	alice.rules("niuniu", "yes", "sound")
	alice.has(".exhibit .card", 20)
	alice.shootPhones("fair-yes")
	alice.tap(".shoe.yes summary")
	alice.has(".order .matched", 10)
	alice.reach(".order li:last-child")
	alice.shootPhones("fair-evidence")
	alice.rules("baccarat", "unknown", "undealt")
	alice.shootPhones("fair-empty")

	for _, test := range []struct{ lie, verdict, reason string }{
		{`shuffles.revealed[0].seed = 'ab'.repeat(32)`, "no", "other-seed"},
		{`shuffles.next.commitment = commitmentOf('ab'.repeat(32))`, "no", "other-commitment"},
		// The seed fits the commitment that the server now claims to have given.
		{`shuffles.revealed[0].seed = 'cd'.repeat(32); shuffles.secret = [{number: 1, salt: '1', commitment: commitmentOf('cd'.repeat(32))}]`, "no", "other-commitment"},
		{`shuffles.revealed[0].salt = 'another'`, "no", "other-salt"},
		{`shuffles.revealed[0].decks = 1e9`, "no", "other-seed"},
		{`shuffles.revealed[0].decks = 2`, "no", "other-cards"},
		{`shuffles.revealed = []`, "unknown", "unfinished"},
		{`shuffles.table = 'another'`, "unknown", "no-commitment"},
		{``, "yes", "sound"},
	} {
		alice.hearLies(test.lie)
		alice.rules("niuniu", test.verdict, test.reason)
	}

	// A stacked shoe has the right seed and the wrong cards. The browser remembers them through a reload.
	b.Stack("AS 2S 3S 4S 5S KH KD KC QH QD")
	playNiuniu(b, alice, 2)
	alice.do(chromedp.Reload())
	alice.sees(".wallet", stage.Alice.Name)
	alice.rules("niuniu", "no", "other-cards")
	alice.shootPhones("fair-no")
}

func TestBrowserWithNoStorageChecksOnlyWhatItSaw(t *testing.T) {
	b := newBrowser(t, "discord")
	b.Say(stage.Bob, "/niuniu 10")
	b.Wait(bettingTime)
	alice := b.sit(stage.Alice)
	alice.until(`(localStorage.clear(), Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied', 'SecurityError'); }}))`)
	alice.rules("niuniu", "unknown", "no-commitment")
	playNiuniu(b, alice, 2)
	alice.rules("niuniu", "yes", "sound")

	b.Say(stage.Bob, "/baccarat banker 10")
	b.Wait(bettingTime)
	alice.awaitResult("baccarat", 1)
	alice.rules("baccarat", "unknown", "unfinished")
	alice.shootPhones("fair-unfinished")
}
