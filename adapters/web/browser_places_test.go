package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/stage"
)

const (
	todayPlace, tablesPlace, oddsPlace, trainPlace, mePlace = ".to-today", ".to-tables", ".to-odds", ".to-train", ".to-me"

	ranksTile, historyTile, statsTile = ".link:nth-child(1)", ".link:nth-child(2)", ".link:nth-child(3)"
	rulesTile                         = ".shelf:nth-child(2) .link:nth-child(1)"
	// soloOffer is Today's last card, with a button for each game.
	soloOffer = ".shelf:last-child .offer:last-child"

	firstLoadLimit = 150_000
)

func (p *tab) isAt(place string) {
	p.Helper()
	p.has(place+"[aria-current]", 1)
}

// goBack is the browser's own Back.
func (p *tab) goBack() {
	p.Helper()
	p.until(`history.back() ?? true`)
}

// takeOffer presses the first button of the card on Today that has an emoji.
func (p *tab) takeOffer(mark string) {
	p.Helper()
	p.until(`(card => card && (card.dataset.wanted = %s))([...document.querySelectorAll('.offer')]
		.find(card => card.firstChild.textContent === %[1]s && card.querySelector('.key')))`, mark)
	p.tap(fmt.Sprintf("[data-wanted=%q] .key", mark))
}

func TestBrowserTodayShowsWhatWaits(t *testing.T) {
	b := newBrowser(t, "telegram")
	b.Say(stage.Owner, "/settings blackjack.enabled=off")
	b.Say(stage.Bob, "/daily")
	alice := b.sit(stage.Alice)
	alice.has(todayPlace+".beckons", 1)
	alice.tap(todayPlace)
	alice.takeOffer("🪙")
	alice.has("#sheet.docked[open]", 1)
	alice.tap(".room-back")
	alice.has(todayPlace+".beckons, .offer.waits", 0)
	alice.shoot("today-empty")

	// Each arrives with no tap, and long before the page would ask by itself.
	b.Say(stage.Bob, "/packet 100 2")
	alice.sees(".offer.waits", "🧧")
	b.Say(stage.Bob, "/duel alice 100 baccarat")
	alice.sees(".offer.waits", "⚔️")
	b.Say(stage.Owner, "/tournament start baccarat window=1h hands=2 buyin=100")
	alice.sees(".offer.waits", "🏆")
	b.Say(stage.Owner, "/tournament start baccarat lobby=60s")
	alice.has(".offer.waits", 4)
	alice.has(todayPlace+".beckons", 1)
	alice.shoot("today-full")

	alice.takeOffer("🧧")
	alice.has(".offer.waits", 3)
	alice.tap(".offer.waits .key")
	alice.isAt(tablesPlace)
	alice.has(".tab:last-child[aria-current]", 1)
	alice.tap(todayPlace)
	alice.takeOffer("⚔️")
	alice.isAt(tablesPlace)
	alice.has(".rack", 1)
}

func TestBrowserBackUndoesOneStep(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	const atFirstEntry = `!history.state.depth`
	alice.tap(".wallet")
	alice.until(`history.state.depth === 1`)
	alice.goBack()
	alice.has("#sheet[open]", 0)

	alice.choose(niuniuTab)
	game := awaitValue[string](alice, `document.querySelector('.tab[aria-current]').textContent`)
	alice.tap(mePlace)
	alice.shoot("me")
	alice.has(".invite", 1)
	alice.tap(rulesTile)
	alice.sees("#sheet.docked[open]", game)
	alice.shoot("me-rules")
	alice.goBack()
	alice.has("#sheet[open]", 0)
	alice.isAt(mePlace)

	alice.tap(oddsPlace)
	alice.has("#sheet.docked[open]", 1)
	alice.shoot("odds")
	alice.tap(trainPlace)
	alice.do(chromedp.Reload())
	alice.isAt(trainPlace)
	alice.reach("#sheet .key")
	alice.shoot("train")
	alice.tap("#sheet .key")
	alice.has(".room-back", 1)
	alice.goBack()
	alice.has(".room-back", 0)
	alice.has("#sheet[open]", 1)
	alice.goBack()
	alice.isAt(tablesPlace)
	alice.sees(".tab[aria-current]", game)

	// Leaving by a tap uses the entries up too, so that the next Back is not wasted.
	alice.tap(mePlace, statsTile)
	alice.until(`history.state.depth === 2`)
	alice.tap(tablesPlace)
	alice.until(atFirstEntry)
	alice.has("#sheet[open]", 0)
}

func TestBrowserAPlaceNeverHidesTheViewersClock(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Stack("TS 9H 2D 8C")
	alice.bet(chip100)
	alice.tap(mePlace, historyTile)
	alice.has("#sheet[open]", 1)
	alice.reach(".running")
	b.Wait(bettingTime)
	alice.isAt(tablesPlace)
	alice.reach(stand)

	alice.tap(trainPlace)
	alice.has("#sheet[open]", 1)
	alice.has(tablesPlace+".beckons", 1)
	alice.shoot("place-with-clock")
	alice.tap(".running", stand)
	alice.has(".payout", 1)
	alice.tap(mePlace)
	alice.isAt(mePlace)
	alice.has(".running", 0)
}

func TestBrowserEveryoneIsToldOfAQuiz(t *testing.T) {
	b := newBrowser(t, "discord")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	b.Say(stage.Carol, "/quiz")
	b.Wait(2 * time.Second)
	alice.reach(".call-join")
	alice.shoot("quiz-banner")
	alice.tap(".call-join")
	alice.has("#sheet[open]", 1)
	alice.has(".call", 0)

	bob.tap(".call-dismiss")
	bob.has(".call", 0)
	bob.tap(todayPlace)
	bob.sees(".offer.waits", "🧠")
	b.Say(stage.Carol, "/quiz stop")
	b.Wait(time.Second)
	bob.sees(".offer:not(.waits)", "🧠")
}

func TestBrowserFrameFitsEveryScreen(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	const (
		box     = `const box = selector => document.querySelector(selector).getBoundingClientRect();`
		overlap = `const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;`
	)
	for _, size := range [][2]int64{{320, 568}, {375, 553}, {390, 720}, {844, 390}, {1280, 800}} {
		alice.do(chromedp.EmulateViewport(size[0], size[1]))
		for _, place := range []string{todayPlace, trainPlace, mePlace, tablesPlace} {
			alice.tap(place)
			alice.isAt(place)
			alice.until(`document.querySelector('.offer, #sheet[open] .key, .link, .rack')`)
			if *screenshots != "" {
				alice.save(fmt.Sprint("frame", place, "-", size[0]), chromedp.EmulateViewport(size[0], size[1]))
			}
		}
		alice.until(`import('./press.js').then(({toast}) => toast('A refusal that goes on for long enough to need several lines.', true))`)
		alice.until(`(() => {` + box + overlap + `
			const bar = box('.places'), isRail = bar.height > bar.width;
			return document.querySelector('#toast p') && (isRail ? bar.width <= 64 : bar.height <= 56)
				&& isRail === innerHeight < 400 && bar.bottom <= innerHeight && !overlap(bar, box('.table'))
				&& ['.tabs', '.wallet', '.places'].every(selector => !overlap(box('#toast p'), box(selector)));
		})()`)
		if *screenshots != "" {
			alice.save(fmt.Sprint("frame-toast-", size[0]), chromedp.EmulateViewport(size[0], size[1]))
		}
	}
}

func TestBrowserFirstLoadIsSmall(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	// Today's dot is the last thing that the page asks for. The feed has no size, since it does not end.
	alice.has(todayPlace+".beckons", 1)
	size := awaitValue[int](alice, `['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type))
		.reduce((sum, entry) => sum + entry.transferSize, 0)`)
	t.Logf("the first load is %d bytes, with its headers", size)
	if size > firstLoadLimit {
		t.Errorf("that is over %d", firstLoadLimit)
	}
}
