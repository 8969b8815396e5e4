package bot_test

import (
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func openPageIn(h *bottest.House, who, locale string) *page {
	h.Helper()
	viewer := viewerOf(who)
	viewer.Locale = locale
	return openPageAs(h, viewer)
}

// lastResult returns the words of the latest result that a page has been sent.
func (p *page) lastResult() string {
	return strings.Join(p.read().results[len(p.results)-1].Lines, "\n")
}

func (p *page) expectResult(want string) {
	p.Helper()
	if got := p.lastResult(); !strings.Contains(got, want) {
		p.Errorf("%s was not sent %q in:\n%s", p.viewer.User.ID, want, got)
	}
}

func TestOneRoundIsShownToEachReaderInTheirLanguage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPageIn(h, "ann", "en-GB"), openPageIn(h, "bob", "zh-CN")
	h.Stack("TS 9H TD 8D")
	h.Do("bob /deal 100")
	h.Wait(10 * time.Second)
	if got := ann.read().boards["blackjack"].Title; got != "Blackjack" {
		t.Errorf("ann's table is called %q", got)
	}
	bob.move("blackjack", "停牌")
	ann.expectResult("Dealer")
	bob.expectResult("庄家")

	// Another process has only what was stored.
	h.Restart()
	openPageIn(h, "cat", "zh-TW").expectResult("莊家")
	h.Wait(5 * time.Second)
	h.ExpectLast("Dealer", "bob +100")
}

func TestAResultFollowsAChangeOfTheGroupsLanguage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Stack("TS 9H TD 8D")
	h.Do("ann /deal 100")
	h.Wait(10 * time.Second)
	h.Do("ann /stand")
	ann.expectResult("Dealer")
	ann.bytes = nil
	h.Do("admin /settings language=zh")
	ann.expectResult("庄家")
	if !strings.Contains(string(ann.bytes), `"words":{"language":"zh"`) || ann.boards["baccarat"].Title != "百家乐" {
		t.Errorf("the page was sent %s", ann.bytes)
	}
	h.Wait(5 * time.Second)
	if len(h.Posted("ann +100")) == 0 || !strings.Contains(h.Posted("ann +100")[0], "庄家") {
		t.Errorf("the chat got %q", h.Posted(""))
	}
}

// foundIn gives the community a language that it has not chosen.
func foundIn(h *bottest.House, locale string) {
	h.Send("admin", "/balance", func(request *chat.Request) { request.Locale = locale })
}

func TestAPageFollowsItsViewersChoiceAndTheGroupsAtOnce(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPageIn(h, "ann", "en"), openPageIn(h, "bob", "zh-TW")
	h.Stack("TS 9H TD 8D")
	h.Do("ann /deal 100")
	h.Wait(10 * time.Second)
	h.Do("ann /stand", "ann /language zh")
	ann.expectResult("庄家")
	bob.expectResult("莊家")
	h.Do("admin /settings language=en")
	ann.expectResult("庄家")
	bob.expectResult("Dealer")
	h.Do("admin /settings language=auto", "ann /language auto")
	ann.expectResult("Dealer")
	bob.expectResult("莊家")
}

func TestAPrivateViewIsInItsOwnersLanguage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H TD 8D")
	h.Do("ann /language zh")
	h.Hears("ann", "/solo blackjack 100", "庄家")
	h.Hears("ann", "/stand", "庄家")
	h.Hears("ann", "/challenge", "挑战")
}
