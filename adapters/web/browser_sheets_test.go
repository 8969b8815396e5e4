package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// showSheet closes any sheet, and opens the answer to a command line.
func (p *tab) showSheet(line string) {
	p.Helper()
	p.until(`(window.answered = false, Promise.all([import('./sheet.js'), import('./press.js')]).then(async ([sheet, {press}]) => {
		sheet.closeSheet();
		await press(%s);
		window.answered = true;
	}))`, ":0:"+line)
	p.until(`window.answered`)
	p.has("#sheet[open]", 1)
}

// shootSheet checks that a sheet has no picture and no slash command, and that it fits the narrowest phone.
func (p *tab) shootSheet(name string) {
	p.Helper()
	p.has("#sheet img", 0)
	p.until(`!/(^|\s)\/[a-z]/.test(document.querySelector('#sheet').innerText)`)
	for _, size := range [][2]int64{{320, 568}, {390, 720}} {
		viewport := chromedp.EmulateViewport(size[0], size[1])
		p.do(viewport)
		p.until(`(scroll => scroll.scrollWidth <= scroll.clientWidth)(document.querySelector('#sheet .scroll'))`)
		if *screenshots != "" {
			p.save(fmt.Sprint("sheet-", name, "-", size[0]), viewport)
		}
	}
	p.do(chromedp.EmulateViewport(phoneWidth, phoneHeight))
	p.shoot("sheet-" + name)
}

// tapBackdrop taps above the sheet, and returns once the page has had the tap.
func (p *tab) tapBackdrop() {
	p.Helper()
	p.until(`(window.tapped = false, document.addEventListener('click', () => window.tapped = true, {once: true})) ?? true`)
	p.do(chromedp.MouseClickXY(phoneWidth/2, 4))
	p.until(`window.tapped`)
}

func TestBrowserSheetsAreDrawnFromBlocks(t *testing.T) {
	b := newBrowser(t, "discord")
	b.winAndLose()
	b.Stack("QS 6H 6D TC 3S KD")
	b.Say(stage.Alice, "/deal 100")
	b.Wait(bettingTime)
	b.Say(stage.Alice, "/hit")
	b.Say(stage.Alice, "/stand")
	b.Wait(time.Second)
	alice := b.sit(stage.Alice)
	for _, sheet := range []struct {
		name, line, part string
		count            int
	}{
		{"ranks", "leaderboard", ".row.marked .row-meter.win", 1},
		{"history", "history", ".plays .card", 14},
		{"stats", "stats", ".bars li", 3},
		{"bests", "bests", ".row-mark", 2},
		{"rules-blackjack", "rules blackjack", ".term-tags li", 6},
		{"rules-baccarat", "rules baccarat", ".row .value", 5},
		{"rules-niuniu", "rules niuniu", ".row.marked", 1},
		{"hint", "hint A 7 vs 9", ".row-meter", 3},
		{"count", "count", ".figures dd", 4},
		{"review", "review", ".notes", 2},
		{"chart", "chart", "table", 3},
		{"indices", "indices", ".legend", 1},
		{"roads", "roads", ".paper .shape-disc", 2},
		{"badges", "badges", ".mark-tiles", 4},
		{"badges-kind", "badges kind=habit", ".title h2", 1},
		{"shop", "shop", ".samples .key", 12},
		{"privacy", "privacy", "h3", 2},
		{"free-chips", "daily", ".verdict", 1},
	} {
		alice.showSheet(sheet.line)
		alice.has("#sheet "+sheet.part, sheet.count)
		alice.shootSheet(sheet.name)
	}
}

func TestBrowserSheetsLeadToATableAndBackToEachOther(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	for _, empty := range []string{"leaderboard", "bests", "stats", "history"} {
		alice.showSheet(empty)
		alice.has("#sheet .deck", 1)
		alice.shootSheet(empty + "-empty")
	}
	alice.tap("#sheet .choices:nth-child(3) .key")
	alice.has("#sheet[open]", 0)
	alice.isAtSlot("niuniu")

	// Another game's rules are the same sheet, so there is nothing to go back to.
	alice.showSheet("rules blackjack")
	alice.tap("#sheet .choices:last-child .key")
	alice.has("#sheet .row .value", 5)
	alice.has(".go-back", 0)
	alice.tap("#sheet .key.green")
	alice.isAtSlot("baccarat")

	alice.showSheet("badges")
	alice.until(`document.querySelector('#sheet .scroll').scrollTop = 120`)
	alice.tap("#sheet .key")
	alice.has(".mark-tiles", 0)
	alice.tap(".go-back")
	alice.has(".mark-tiles", 4)
	alice.until(`document.querySelector('#sheet .scroll').scrollTop === 120`)
	alice.until(`import('./sheet.js').then(({sheetBack}) => window.wentBack = sheetBack())`)
	alice.until(`window.wentBack === false && document.querySelector('#sheet').open`)
}

func (p *tab) isAtSlot(slot string) {
	p.Helper()
	p.until(`import('./state.js').then(({state}) => window.pageState = state)`)
	p.until(`window.pageState?.slot === %s`, slot)
}

func TestBrowserAHintShowsItsCardsAndGoesWithItsHand(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Stack("QS KH 2D TC 3S")
	b.Say(stage.Alice, "/deal 100")
	b.Wait(bettingTime)
	alice.has(ownCards, 2)
	alice.showSheet("hint")
	alice.sees("#sheet .face", "Q")
	alice.sees("#sheet .face", "K")
	alice.shootSheet("hint-own")
	b.Say(stage.Alice, "/hit")
	alice.has(ownCards, 3)
	alice.has("#sheet[open]", 0)
}

func TestBrowserAHintAtGrabGoesWithItsBid(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice := b.sit(stage.Alice)
	alice.choose(niuniuTab)
	b.Stack("KS QH JC TD 7S")
	b.allSay([]fake.Person{stage.Alice, stage.Bob}, "/niuniu 100 grab")
	b.Wait(bettingTime)
	alice.has(ownCards, 4)
	alice.showSheet("hint")
	alice.has("#sheet .face", 4)
	alice.sees("#sheet .verdict", "x4")
	alice.shootSheet("hint-grab")
	alice.tap("#sheet .key")
	alice.sees("#sheet", "fifth cards")
	alice.tap(".go-back")
	alice.has("#sheet .verdict", 1)
	b.Say(stage.Alice, "/grab 4")
	alice.has("#sheet[open]", 0)
}

func TestBrowserAStrayTapOrARefusalLeavesTheSheetOpen(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	alice.showSheet("shop")
	alice.tap("#sheet figure:last-of-type li:last-child .key")
	// The refusal names the free chips, so it is a sheet of its own with a button for them.
	alice.has(".samples", 0)
	alice.shootSheet("refusal")
	// The page's clock stands still, so that this is a second tap however slow the test is.
	alice.until(`(at => performance.now = () => window.later + at)(performance.now(), window.later = 0)`)
	alice.tap("#sheet .key")
	alice.has("#sheet .verdict", 1)
	alice.reach(".close")
	alice.tapBackdrop()
	alice.has("#sheet[open]", 1)

	alice.tap(".go-back", "#sheet .key")
	alice.has("#sheet[open] .refused", 1)
	alice.shootSheet("refused")
	alice.until(`window.later = 5000`)
	alice.tapBackdrop()
	alice.has("#sheet[open]", 0)
}
