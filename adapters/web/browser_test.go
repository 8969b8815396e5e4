package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// The tests find things by their place and not by their words, so that they run in any language.
const (
	blackjackTab, baccaratTab, niuniuTab, tournamentTab = 1, 2, 3, 4

	chip10, chip50, chip100 = ".chip-0", ".chip-1", ".chip-2"
	hit, stand              = ".move:nth-child(1)", ".move:nth-child(2)"
	playerSpot, bankerSpot  = ".spot:nth-child(1)", ".spot:nth-child(3)"
	ownCards                = ".yours .face"
	trainLink, hitChoice    = trainPlace, ".asking .key.green"

	// marked holds once the sheet says whether an answer was right.
	marked = `document.querySelector('.steps .right, .steps .wrong')`

	bettingTime = 15 * time.Second
)

func TestBrowserSideBetsAndVariants(t *testing.T) {
	const mainSpot, pairsSpot, trioSpot = ".spot:nth-child(1)", ".spot:nth-child(2)", ".spot:nth-child(3)"
	b := newBrowser(t, "discord")
	b.Say(stage.Owner, "/settings blackjack.sides=on hole=none charlie=5")
	alice := b.sit(stage.Alice)
	b.Stack("2S 9H TH 2C JH 3D 3C 4S 9C")
	alice.has(".spot[aria-disabled]", 2)
	alice.shoot("sides-alone")
	alice.bet(chip100, mainSpot, chip10, pairsSpot, trioSpot)
	b.Say(stage.Carol, "/deal 200 pairs=10 trio=20")
	alice.has(".bettors li", 2)
	b.Wait(bettingTime)

	alice.sees(".yours .sides", "+120")
	alice.sees(".seat .sides", "+180")
	alice.has(".dealer .card", 1)
	alice.shoot("sides-playing")
	b.Say(stage.Carol, "/stand")
	for held := 3; held <= 5; held++ {
		alice.tap(hit)
		alice.has(ownCards, held)
	}
	alice.sees(".payout", "210")
	alice.shoot("sides-charlie")
}

func TestBrowserBlackjack(t *testing.T) {
	b := newBrowser(t, "discord")
	mallory := fake.Person{ID: 21, Name: `<img src=x><b>`}
	link := b.PageURL(stage.Alice)
	alice, other := b.visit(link), b.sit(mallory)
	alice.until(`document.querySelector('.rack') && location.hash === ''`)
	alice.shoot("blackjack-empty")

	b.Stack("6S TH 8C 9H 5D 9C KS 7D 4H TC KD")
	alice.tap(chip100, chip50, ".undo")
	alice.sees(".bet", "100")
	b.Balances(map[fake.Person]float64{stage.Alice: 10_000})
	alice.bet()
	other.bet(chip50)
	b.Say(stage.Carol, "/deal 200")
	alice.has(".bettors li", 3)
	alice.shoot("blackjack-betting")
	b.Wait(bettingTime)

	alice.sees(".yours .figure", "11")
	alice.sees(".seat .name", mallory.Name)
	alice.has("img", 0)
	alice.has(".dealer .card.down", 1)
	alice.sees(".move small", "100")
	alice.shoot("blackjack-playing")
	alice.tap(".aside")
	alice.sees("#sheet[open]", "11")
	alice.shoot("hint")
	alice.tap(".close")

	// A shortcut hits, and only the new card moves, and the focus stays.
	alice.do(chromedp.Focus(chromedp.CSS(stand)))
	alice.until(`window.first = document.querySelector('.yours .card')`)
	alice.allowMotion()
	alice.until(`window.moved = [], Element.prototype.animate = function () { moved.push(this.closest('.card').ariaLabel) }`)
	alice.reach(hit)
	alice.do(chromedp.KeyEvent("1"))
	alice.has(ownCards, 3)
	alice.until(`moved.length > 0 && moved.every(name => name.includes('4'))`)
	alice.until(`first.isConnected && document.activeElement.matches(%s)`, stand)
	alice.has(".move", 2)

	alice.do(chromedp.Reload())
	alice.sees(".yours .figure", "15")
	b.restart(alice, other)
	// The link has been used, but in this browser.
	second := openTab(alice.ctx, t, link)
	second.sees(".yours .figure", "15")

	b.Say(stage.Carol, "/stand")
	other.tap(stand)
	other.has(".move", 0)
	balanceWaited := alice.watchFor(`document.querySelector('.dealer.out') && document.querySelector('.balance').textContent === '9,900'`)
	second.tap(stand)
	balanceWaited()
	alice.sees(".payout.win", "100")
	alice.sees(".balance", "10,100")
	alice.sees(".bet:not([aria-disabled])", "100")
	alice.shoot("blackjack-result")
	other.sees(".payout.win", "50")
	b.Balances(map[fake.Person]float64{stage.Alice: 10_100, mallory: 10_050, stage.Carol: 10_200})

	stranger := b.visit(link)
	stranger.has(".refusal", 1)
	stranger.shoot("refused")
	alice.tap(mePlace, ranksTile)
	alice.sees("#sheet[open]", "carol")
	alice.until(`document.querySelector('#sheet').textContent.split('carol').length === 2`)
	alice.shoot("ranks")
	alice.tap(".room-back", historyTile)
	alice.sees("#sheet[open] .value.win", "+100 → 10,100")
	alice.shoot("history")
	alice.tap(".room-back", statsTile)
	alice.sees("#sheet[open] .bars .win", "+100")
	alice.shoot("stats")
}

func TestBrowserSplitAtAFullTable(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Stack("8S 6H AC 9D TD 6C 8H 5C KS 7C QH TS 3D KD TC 2H")
	alice.bet(chip100)
	for n, name := range []string{"小明", "Bogdan", "Mei", "dave"} {
		b.Say(fake.Person{ID: int64(100 + n), Name: name}, fmt.Sprint("/deal ", 250*(n+1)))
	}
	// A stray tap must not double.
	alice.pounce(".move:nth-child(3)")
	b.Wait(bettingTime)
	alice.has(".seat", 4)
	alice.shoot("full-table")
	alice.sees(".move:nth-child(4) small", "100")
	alice.tap(".move:nth-child(4)")
	alice.sees(".yours .hand:nth-child(1).active", "11")
	alice.shoot("split")

	// A hidden tab lets go of its feed, and catches up when it is back.
	alice.setHidden(true)
	b.Say(stage.Alice, "/stand")
	alice.has(".notice", 1)
	alice.has(".yours .hand:nth-child(1).active", 1)
	alice.setHidden(false)
	alice.has(".yours .hand:nth-child(2).active", 1)
}

func TestBrowserGuestsChooseNames(t *testing.T) {
	chromium := startChromium(t)
	invite := openFriendsTable(t, *pageLanguage)

	first := openTab(chromium, t, invite, chromedp.WithNewBrowserContext())
	first.has("#name", 1)
	// The invitation has left the address, and is still known.
	first.do(chromedp.Reload())
	first.has("#name", 1)
	first.shoot("door")
	first.giveName("mei")
	first.sees(".wallet", "mei")
	openTab(first.ctx, t, invite).sees(".wallet", "mei")

	second := openTab(chromium, t, invite, chromedp.WithNewBrowserContext())
	second.giveName("mei")
	second.has("label.loss", 1)
	second.do(chromedp.KeyEvent("2\r"))
	second.sees(".wallet", "mei2")
}

func TestBrowserBaccarat(t *testing.T) {
	b := newBrowser(t, "telegram")
	naturals := map[rune]string{'P': "9S 3H KD KC", 'B': "3S 9H KD KC", 'T': "9S 9H KD QC"}
	for _, winner := range "BBPBBBTPPB" {
		b.Stack(naturals[winner])
		b.Say(stage.Owner, "/baccarat tie 10")
		b.Wait(2 * bettingTime)
	}
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.choose(baccaratTab)
	bob.choose(baccaratTab)
	b.Stack("2S 3H 2D KC 5H 4S")
	alice.tap(chip100, playerSpot, chip10, ".spot:nth-child(2)")
	alice.sees(".bet", "110")
	alice.shoot("baccarat-draft")
	alice.bet()
	bob.bet(chip50, bankerSpot)
	b.Say(stage.Carol, "/baccarat player 200")
	bob.has(".bettors li", 3)

	alice.do(chromedp.Reload())
	alice.has(".pile", 2)
	b.restart(alice, bob)
	bob.shoot("baccarat-betting")
	alice.squeezeForever()
	b.Wait(2 * bettingTime)

	alice.has(".covered", 4)
	alice.has(".verdict, .payout", 0)
	alice.has(".mark", 9)
	alice.sees(".balance", "9,890")
	alice.tap(".covered")
	alice.has(".covered", 3)
	from := alice.reach(".covered")
	alice.do(
		chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(chromedp.MouseMoved, from.X, from.Y-40, chromedp.ButtonLeft),
	)
	alice.until(`document.querySelector('.covered .cover').offsetHeight < document.querySelector('.covered').offsetHeight - 30`)
	alice.shoot("baccarat-squeeze")
	alice.do(chromedp.MouseEvent(chromedp.MouseReleased, from.X, from.Y-130, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	alice.has(".covered", 2)
	alice.tap(".turn-all")
	alice.sees(".payout.win", "90")
	alice.has(".mark", 10)
	alice.shoot("baccarat-result")
	// Bob's cards turn by themselves.
	bob.sees(".payout.loss", "50")
	bob.has(".showdown .face", 6)
	b.Balances(map[fake.Person]float64{stage.Alice: 10_090, stage.Bob: 9_950, stage.Carol: 10_200})
}

func TestBrowserNiuniu(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.choose(niuniuTab)
	bob.choose(niuniuTab)
	b.Stack("KS QS JS 3S 7S 2H 8H KD 4C 5H 9D AC TC 6D AH")
	alice.tap(".mode:nth-child(3)", chip100)
	alice.shoot("niuniu-modes")
	bob.tap(chip50)
	alice.bet()
	// Bob can only match it, whatever he had tapped, and Alice has nothing to add.
	bob.has(".mode, .rack", 0)
	alice.has(".bet", 0)
	bob.tap(".action.green")
	alice.has(".bettors li", 2)
	b.Say(stage.Carol, "/niuniu 100 grab")
	b.Wait(bettingTime)

	for _, page := range []*tab{alice, bob} {
		page.has(ownCards, 4)
		page.has(".seat .card.down", 10)
		page.has(".seat .face", 0)
	}
	alice.shoot("niuniu-bidding")
	alice.do(chromedp.Reload())
	alice.tap(".move:nth-child(3)")
	alice.has(".move", 0)
	b.restart(bob, alice)
	bob.tap(".move")
	bob.has(".move", 0)
	b.Say(stage.Carol, "/grab 0")
	bob.tap(".move")
	bob.has(".move", 0)
	b.Say(stage.Carol, "/raise 1")

	alice.sees(".payout.win", "1,200")
	alice.has(".yours .card:nth-child(4).apart", 1)
	alice.has(".seat .face", 10)
	alice.shoot("niuniu-result")
	alice.has(".mode:nth-child(3)[aria-pressed=true]", 1)
	bob.sees(".payout.loss", "600")
	b.Balances(map[fake.Person]float64{stage.Alice: 11_200, stage.Bob: 9_400, stage.Carol: 9_400})
}

func TestBrowserHostedCrowd(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice := b.sit(stage.Alice)
	b.Say(stage.Owner, "/host start niuniu")
	alice.choose(niuniuTab)
	alice.has(".spot", 4)
	for n := range 11 {
		b.Platform.Say(b.Room, fake.Person{ID: int64(100 + n), Name: fmt.Sprint("guest ", n)}, "/niuniu crowd north 10 west 20")
	}
	alice.bet(chip50, ".spot")
	alice.sees(".next .note", "12")
	alice.shoot("crowd-betting")
	alice.squeezeForever()
	betsClosed := alice.watchFor(`document.querySelector('[data-stage=revealing] .invitation')`)
	b.Wait(bettingTime)
	betsClosed()
	alice.has(".covered", 25)
	alice.shoot("crowd-squeeze")
	alice.tap(".turn-all")
	alice.has(".payout", 1)
	alice.shoot("crowd-result")
}

func TestBrowserTournament(t *testing.T) {
	b := newBrowser(t, "discord")
	alice, watcher := b.sit(stage.Alice), b.sit(stage.Owner)
	alice.choose(tournamentTab)
	watcher.choose(tournamentTab)
	alice.shoot("tournament-none")
	b.Say(stage.Owner, "/tournament start blackjack hands=2 lobby=30s format=duplicate")
	b.Say(stage.Bob, "/tournament join")
	b.Say(stage.Carol, "/tournament join")
	alice.tap(".action.green")
	watcher.sees(".row", "alice")
	alice.shoot("tournament-lobby")
	b.Wait(30 * time.Second)

	for hand := range 2 {
		b.Stack("TS 9H 9D 8C KH")
		alice.tap(".all-in")
		alice.shoot(fmt.Sprint("tournament-bets-", hand))
		alice.bet()
		b.Say(stage.Bob, "/deal 200")
		b.Say(stage.Carol, "/deal 300")
		alice.sees(".yours .figure", "19")
		watcher.sees(".seat .figure", "19")
		watcher.has(".move, .rack", 0)
		watcher.shoot("tournament-watching")
		b.Say(stage.Bob, "/stand")
		b.Say(stage.Carol, "/stand")
		alice.tap(stand)
		alice.has(".payout.win", 1)
		alice.has("#sheet[open]", 0)
	}
	watcher.sees(".podium .first", "alice")
	watcher.shoot("tournament-podium")
}

func TestBrowserDrill(t *testing.T) {
	alice := newBrowser(t, "telegram").sit(stage.Alice)
	alice.tap(trainLink, ".choices .key")
	alice.has(hitChoice, 1)
	alice.tap(hitChoice)
	alice.until(marked)
	alice.has("#sheet .seat .card", 4)
	alice.has("#sheet img", 0)
	alice.shoot("drill")
}

func TestBrowserDrillFitsASmallPhone(t *testing.T) {
	alice := newBrowser(t, "telegram").sit(stage.Alice)
	alice.tap(trainLink)
	alice.has(".choices .key", 11)
	alice.until(`new Set([...document.querySelectorAll('.choices .key')].map(key => key.offsetWidth + ' ' + key.offsetHeight)).size === 1`)
	alice.fitsSheet()
	alice.shoot("trainer-menu")

	alice.tap(".choices .key")
	alice.has(hitChoice, 1)
	alice.fitsSheet()
	alice.shoot("drill-first")
	alice.tap(hitChoice)
	alice.until(marked)
	alice.fitsSheet()

	alice.tap(".choices:last-child .key")
	alice.has(".asking", 0)
	alice.tap(".choices:nth-child(3) .key:nth-child(2)")
	alice.has(".choices:first-child .key", 5)
	alice.fitsSheet()
	alice.has(".discards", 2)
	alice.shoot("drill-true-count")
	alice.tap(".choices:last-child .key")
	alice.has(".asking", 0)
	alice.tap(".choices:nth-child(3) .key")
	alice.has("#sheet .seat", 1)
	alice.fitsSheet()
	alice.shoot("drill-count")
	alice.tap(".choices:last-child .key:last-child")
	alice.has(".asking", 0)
	alice.shoot("progress")
}

func TestBrowserKeysAnswerADrillAndNotTheTable(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Stack("8S 6H 8C 9D 2D 3C")
	alice.bet(chip100)
	b.Wait(bettingTime)
	alice.has(ownCards, 2)

	alice.tap(trainLink)
	alice.reach(".menu .key")
	alice.do(chromedp.KeyEvent("h"))
	alice.tap(".choices:nth-child(2) .key")
	// The drill of pairs always offers a split.
	for answered, key := range []string{"p", "h", "s", "2"} {
		alice.reach(hitChoice)
		alice.do(chromedp.KeyEvent(key))
		alice.has(stepsDone, answered+1)
		if awaitValue[string](alice, script(`String(Boolean(document.querySelector(%s)))`, onwardKey)) == "true" {
			alice.reach(onwardKey)
			alice.do(chromedp.KeyEvent("n"))
		}
	}

	alice.tap(tablesPlace)
	alice.reach(hit)
	alice.has(ownCards, 2)
	alice.do(chromedp.KeyEvent("p"))
	alice.has(".yours .hand", 2)
}

func TestBrowserALateAnswerDoesNotCoverAnotherPlace(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.tap(trainLink)
	alice.reach(".menu .key")
	alice.until(`window.fetch = (send => async (...request) => {
		await (window.gate ??= new Promise(open => { window.letThrough = open; }));
		return send(...request).finally(() => { window.answered = true; });
	})(fetch.bind(window))`)
	alice.tap(".choices:nth-child(2) .key")
	alice.until(`window.letThrough`)
	alice.tap(tablesPlace)
	alice.until(`letThrough() ?? window.answered`)
	alice.bet(chip100)
	alice.has("#sheet[open]", 0)
}

func TestBrowserQuizMovesOnByItself(t *testing.T) {
	const (
		quizChoice = ".choices:last-child .key:last-child"
		answerTime = 15 * time.Second
	)
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.until(`window.fetch = (send => (path, options) => {
		if (options.body?.includes('quiz')) window.lookedAt = Date.now();
		return send(path, options);
	})(fetch.bind(window))`)
	stopsLooking := func() {
		t.Helper()
		alice.until(`Date.now() > lookedAt + 2500`)
	}
	seesQuestion := func(number int) {
		t.Helper()
		alice.until(`[...document.querySelectorAll('.asking .title h2')].some(b => b.textContent.match(/\d+/)?.[0] === %s)`, fmt.Sprint(number))
	}

	alice.tap(trainLink, quizChoice)
	alice.has("#sheet[open] .key", 0)
	b.Wait(2 * time.Second)
	seesQuestion(1)
	alice.shoot("quiz-first")
	alice.tap(hitChoice)
	alice.has("#sheet[open] .key", 0)
	alice.shoot("quiz-answered")
	b.Wait(answerTime + time.Second)
	seesQuestion(2)
	alice.fitsSheet()
	alice.shoot("quiz-second")
	// One that is left unanswered makes way too.
	b.Wait(answerTime + time.Second)
	seesQuestion(3)

	alice.tap(tablesPlace)
	stopsLooking()
	alice.has("#sheet[open]", 0)
	alice.tap(trainLink, ".choices .key.blue")
	seesQuestion(3)

	b.Wait(answerTime + time.Second)
	alice.sees("#sheet .podium", "alice")
	alice.shoot("quiz-podium")
	stopsLooking()
}

func TestBrowserTellsATableInPlayFromABotThatIsTooBusy(t *testing.T) {
	b := newBrowser(t, "discord")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.bet(chip10)
	bob.has(".tab.busy", 1)
	bob.until(`window.fetch = async () => Response.json({error: 'busy'}, {status: 503})`)
	bob.tap(".wallet")
	refusal := awaitValue[string](bob, `document.querySelector('#toast .failed')?.textContent`)
	label := awaitValue[string](bob, `document.querySelector('.tab.busy').ariaLabel`)
	if strings.Contains(label, refusal) {
		t.Errorf("a table in play is labelled %q, and a busy bot says %q", label, refusal)
	}
}

func TestBrowserDoesNotSayThatAPressDidNothingIfItsFirstTryWasLost(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	alice.has(todayPlace+".beckons", 1)
	alice.until(`window.fetch = async () => {
		window.fetch = async () => Response.json({error: 'busy'}, {status: 503});
		throw new TypeError('the answer was lost');
	}`)
	alice.tap(".wallet")
	alice.sees("#toast .failed", "not answering")
}
