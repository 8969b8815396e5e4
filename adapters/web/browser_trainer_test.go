package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/stage"
)

const (
	hitKey    = `#sheet [aria-keyshortcuts^="H"]`
	onwardKey = `#sheet [aria-keyshortcuts^="N"]`
	stepsDone = ".steps .right, .steps .wrong"
	// largeCards names the cards of the question on show.
	largeCards = `[...document.querySelectorAll('#sheet .seat .card:not(.down)')].map(card => card.ariaLabel).sort().join()`
)

// showsWhole checks that some things in the sheet are in view with no scrolling.
func (p *tab) showsWhole(selector string) {
	p.Helper()
	p.until(`[...document.querySelectorAll(%s)].every(element => {
		const box = element.getBoundingClientRect();
		return element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
	})`, selector)
}

func TestBrowserSittingKeepsEachVerdictWithItsOwnCards(t *testing.T) {
	alice := newBrowser(t, "telegram").sit(stage.Alice)
	alice.ask(":0:drill menu")
	alice.has("#sheet .key.green", 1)
	alice.shootPhones("trainer-start")
	alice.tap("#sheet .key.green")
	for answered := 1; answered <= 10; answered++ {
		alice.do(chromedp.EmulateViewport(320, 568))
		alice.reach(hitKey)
		alice.showsWhole("#sheet .seat, #sheet .key")
		asked := awaitValue[string](alice, largeCards)
		alice.tap(hitKey)
		alice.has(stepsDone, answered)
		if awaitValue[string](alice, fmt.Sprintf(`document.querySelector('.steps :nth-child(%d)').className`, answered)) == "right" {
			alice.until(`[...document.querySelector('.answered').querySelectorAll('.card')].map(card => card.ariaLabel).sort().join() === %s`, asked)
			alice.shootPhones("sitting-right")
			continue
		}
		alice.has(hitKey, 0)
		alice.until(largeCards+" === %s", asked)
		alice.shootPhones("sitting-miss")
		alice.tap(onwardKey)
		alice.has(onwardKey, 0)
	}
	alice.has("#sheet .figures", 1)
	alice.shootPhones("sitting-summary")
	alice.ask(":0:progress")
	alice.shootPhones("trainer-progress")
}

func TestBrowserQuizCountsDownAndOutlastsASecondTap(t *testing.T) {
	const answerTime = 15 * time.Second
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.ask(":0:quiz")
	alice.has(".steps i", 10)
	alice.shootPhones("quiz-opening")
	b.Wait(2 * time.Second)
	at := alice.reach(hitKey)
	began := awaitValue[string](alice, `document.querySelector('.countdown').textContent`)
	alice.until(`document.querySelector('.countdown').textContent !== %s`, began)

	alice.do(chromedp.MouseClickXY(at.X, at.Y))
	alice.has(hitKey, 0)
	alice.until(`document.elementFromPoint(%v, %v).closest('.sheet')`, at.X, at.Y)
	alice.do(chromedp.MouseClickXY(at.X, at.Y))
	alice.has("#sheet[open] .countdown", 1)
	alice.shootPhones("quiz-locked")

	b.Wait(answerTime + time.Second)
	alice.reach(hitKey)
	alice.has("#sheet .answered", 1)
	alice.shootPhones("quiz-next")
	alice.tap("#sheet .close")
	alice.ask(":0:drill menu")
	alice.shootPhones("quiz-way-back")
	alice.tap("#sheet .key.blue")
	alice.has("#sheet[open] .countdown", 1)
	b.Wait(2 * (answerTime + time.Second))
	alice.sees("#sheet .podium", "alice")
}

func TestBrowserPuzzleShowsYourAnswerAndLaterTheVotes(t *testing.T) {
	b := newBrowser(t, "discord")
	// The puzzle ends at midnight, which the page's session must outlast.
	b.Wait(11 * time.Hour)
	alice := b.sit(stage.Alice)
	alice.ask(":0:puzzle")
	alice.shootPhones("puzzle")
	alice.tap(hitKey)
	alice.has(hitKey, 0)
	alice.tap("#sheet .close")
	alice.ask(":0:puzzle")
	alice.has("#sheet[open] .row.marked", 1)
	alice.has(hitKey, 0)
	alice.shootPhones("puzzle-answered")

	b.Wait(time.Hour)
	alice.ask(":0:puzzle n=1")
	alice.sees("#sheet .row .detail", "1")
	alice.shootPhones("puzzle-votes")
}

func TestBrowserAPuzzlesQuestionFitsTheSmallestPhone(t *testing.T) {
	alice := newBrowser(t, "telegram").sit(stage.Alice)
	alice.do(chromedp.EmulateViewport(320, 568))
	alice.tap(trainPlace)
	alice.until(`import('./press.js').then(({press}) => press(':0:puzzle'))`)
	alice.has("#sheet .asking", 1)
	// Only the last line, which is the closing time, may need scrolling to.
	alice.until(`(({scrollHeight, clientHeight}) => scrollHeight - clientHeight < 24)(document.querySelector('#sheet .scroll'))`)
}
