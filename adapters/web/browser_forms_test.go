package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/stage"
)

// pressAndAwait presses a command line, as a button that had it would.
func (p *tab) pressAndAwait(line, selector string) {
	p.Helper()
	p.until(`import('./press.js').then(({press}) => press(%s))`, ":0:"+line)
	p.has(selector, 1)
}

func formField(name string) string { return fmt.Sprintf(`.field[data-name=%q]`, name) }

func (p *tab) fillIn(name, value string) {
	p.Helper()
	box := formField(name) + " input"
	p.tap(box)
	p.until(`document.querySelector(%s).select() ?? true`, box)
	p.do(chromedp.KeyEvent(value))
}

func (p *tab) holdsInField(name, value string) {
	p.Helper()
	p.until(`document.querySelector(%s)?.value === %s`, formField(name)+" input", value)
}

func TestBrowserCommonQuestionsAreOnTheOddsRoomsFirstScreen(t *testing.T) {
	page := newBrowser(t, "telegram").sit(stage.Alice)
	page.tap(oddsPlace)
	for _, line := range []string{"odds system", "odds session"} {
		tile := fmt.Sprintf(`.directory-tile[data-press$=%q]`, line)
		page.has(tile, 1)
		page.until(`document.querySelector(%s).getBoundingClientRect().bottom < innerHeight / 2`, tile)
	}
	page.shootSmall("odds-first-screen")
}

func TestTheOddsRoomInABrowser(t *testing.T) {
	b := newBrowser(t, "telegram")
	page := b.sit(stage.Owner)
	page.pressAndAwait("odds", ".directory")
	page.shoot("odds-room")
	page.tap(`.directory-tile[data-press$="odds streak"]`)
	page.holdsInField("trials", "30")
	page.shoot("form-streak")

	page.fillIn("trials", "10")
	page.fillIn("length", "0")
	page.tap(".form-submit")
	page.has(formField("length")+" .form-refusal", 1)
	page.holdsInField("trials", "10")
	page.until(`document.activeElement.ariaInvalid === 'true'`)
	page.shoot("form-refused")
	page.fillIn("length", "10\r")
	// Ten heads in ten tosses come once in 1,024.
	page.sees(".form-answer", "1/1024")
	page.shoot("form-answer")
	page.tap(".form-foot .key")
	page.holdsInField("length", "10")

	page.pressAndAwait("form niuniu", ".picker-suits")
	page.has(".picked-card", 5)
	for range 5 {
		page.tap(".picked-card")
	}
	const rank = ".picker-ranks button:nth-child(%d)"
	for _, value := range []int{3, 7, 13, 4, 5} {
		page.tap(fmt.Sprintf(rank, value))
	}
	page.tap(".picker-suits button:nth-child(2)")
	page.shoot("form-cards")
	page.tap(".form-submit")
	page.sees(".form-answer", "4+5 = 9")
	page.has(".form-answer .card", 5)
	page.has(".form-answer .card.suitless", 4)
	page.has(".form-answer .card:not(.suitless) .index.suit-1", 1)
	page.shoot("form-hand-named")
	page.tap(".form-foot .key", ".picked-card:last-of-type", ".form-submit")
	page.has(".form-answer .card.down", 1)
	page.sees(".form-answer", "fifth cards")
	page.shoot("form-four-cards")

	page.pressAndAwait("form sim blackjack", formField("strategy"))
	page.has(formField("seed"), 0)
	page.tap(".form-more")
	page.has(formField("seed"), 1)
	page.fillIn("rounds", "500000000")
	page.tap(".form-submit")
	page.has(".form-progress b", 1)
	page.shoot("form-progress")
	page.tap(".form-stop")
	page.has(".form-answer img", 1)
	page.until(`!document.querySelector('.form-answer').textContent.includes('500,000,000')`)
	page.shoot("form-stopped")
}

func TestASystemLeadsToATitledComparisonInABrowser(t *testing.T) {
	page := newBrowser(t, "telegram").sit(stage.Owner)
	page.pressAndAwait("odds system paroli rounds=10", "#sheet img")
	page.tap("#sheet .key")
	page.sees("#sheet h2", "All systems")
	page.shoot("systems-compared")
}

func TestMoreOptionsUnfoldIntoViewInABrowser(t *testing.T) {
	page := newBrowser(t, "telegram").sit(stage.Owner)
	smallest := chromedp.EmulateViewport(screens[0].width, screens[0].height)
	page.do(smallest)
	page.pressAndAwait("form sim blackjack", formField("strategy"))
	page.tap(".form-more")
	page.has(formField("seed"), 1)
	page.until(`[...document.querySelectorAll('.form-more, .form-more + .field')].every(element => {
		const box = element.getBoundingClientRect();
		return [box.top + 2, box.bottom - 2].every(y => element.contains(document.elementFromPoint(box.x + box.width / 2, y)));
	})`)
	if *screenshots != "" {
		page.save("form-unfolded", smallest)
	}
}

func TestAGiftAndABreakInABrowser(t *testing.T) {
	b := newBrowser(t, "telegram")
	page := b.sit(stage.Owner)
	page.pressAndAwait("form give", formField("to")+" .note")
	page.shoot("form-nobody")
	friend := b.sit(stage.Alice)

	page.pressAndAwait("form give", formField("to")+" button")
	page.sees(".form-submit", "100")
	page.tap(".form-submit")
	page.has(formField("to")+" .form-refusal", 1)
	page.tap(formField("to") + " button")
	page.fillIn("amount", "half")
	page.sees(".form-submit", "5,000")
	page.shoot("form-gift")
	page.tap(".form-submit")
	page.sees("#sheet .said", "15,000")
	friend.sees(".balance", "15,000")

	// A double tap must not confirm what cannot be undone.
	friend.pressAndAwait("form break", formField("length"))
	friend.pounce(".choices .key")
	friend.tap(".form-submit")
	friend.has(".choices .key:not([aria-disabled])", 2)
	friend.shoot("form-confirmation")
	friend.tap(".choices .key")
	friend.sees("#sheet .said", "🌿")
}
