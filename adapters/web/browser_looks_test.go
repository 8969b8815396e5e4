package web_test

import (
	"fmt"
	"testing"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// The colours are as the browser computes them.
const (
	moonGround, crownGround, plainGround = "rgb(27, 42, 107)", "rgb(23, 24, 28)", "rgb(161, 29, 41)"
	plumSeat, copperSeat                 = "rgb(94, 37, 133)", "rgb(116, 56, 12)"
)

func (p *tab) painted(selector, colour string) {
	p.Helper()
	p.until("[...document.querySelectorAll(%s)].some(e => getComputedStyle(e).backgroundColor === %s)", selector, colour)
}

// shop buys one item from each shelf in turn, counting from 1.
func (p *tab) shop(items ...int) {
	p.Helper()
	p.tap(".wallet")
	for shelf, nth := range items {
		item := fmt.Sprintf("#sheet figure:nth-of-type(%d) li:nth-child(%d)", shelf+1, nth)
		p.tap(item + " .key")
		p.has(item+".marked", 1)
	}
	p.has(".samples .marked", len(items))
	p.shoot("shop")
	p.tap(".close")
}

func TestBrowserWhatIsBoughtIsSeenByEveryone(t *testing.T) {
	b := newBrowser(t, "discord")
	// They start rich, and then prices fall back to the usual ones.
	b.Say(stage.Owner, "/settings chips.start=140000")
	b.Say(stage.Alice, "/balance")
	b.Say(stage.Bob, "/balance")
	b.Say(stage.Owner, "/settings chips.start=10000")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.painted(".deck .back", plainGround)
	alice.shop(2, 2, 2)
	bob.shop(4, 3, 3)
	b.Balances(map[fake.Person]float64{stage.Alice: 105_000, stage.Bob: 5000})
	alice.painted(".deck .back", moonGround)
	alice.painted(".owner", plumSeat)
	alice.shoot("looks-empty")

	b.Stack("6S TH 8C 9H 5D 9C KS 9D")
	for _, who := range []fake.Person{stage.Alice, stage.Bob, stage.Carol} {
		b.Say(who, "/deal 100")
	}
	alice.has(".bettors .ribbon", 2)
	alice.shoot("looks-betting")
	b.Wait(bettingTime)
	alice.painted(".seat", copperSeat)
	alice.painted(".seat .own-back .back", crownGround)
	alice.has(".seat .ribbon", 1)
	alice.painted(".yours", plumSeat)
	for _, page := range []*tab{alice, bob} {
		page.painted(".dealer .down .back", crownGround)
	}
	alice.shoot("looks-playing")
	for _, who := range []fake.Person{stage.Alice, stage.Bob, stage.Carol} {
		b.Say(who, "/stand")
	}
	alice.has(".payout", 1)
	alice.shoot("looks-result")

	alice.choose(baccaratTab)
	alice.squeezeForever()
	b.Say(stage.Alice, "/baccarat banker 100")
	b.Say(stage.Bob, "/baccarat player 100 tie 10")
	alice.has(".bettors li", 2)
	b.Wait(bettingTime)
	alice.painted(".covered .cover", crownGround)
	alice.painted(".row", copperSeat)
	alice.shoot("looks-squeeze")
	alice.tap(".turn-all")
	alice.has(".row .net", 2)
	alice.shoot("looks-baccarat")

	// Someone with no back of their own is not lent the house's.
	alice.choose(niuniuTab)
	for _, who := range []fake.Person{stage.Alice, stage.Bob, stage.Carol} {
		b.Say(who, "/niuniu 10 grab")
	}
	b.Wait(bettingTime)
	alice.painted(".seat:nth-child(1) .down .back", crownGround)
	alice.painted(".seat:nth-child(2) .down .back", plainGround)
	alice.painted(".yours .down .back", moonGround)
	alice.shoot("looks-niuniu")
}

func TestBrowserCheersWaitForTheLastCardAndStayText(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.choose(baccaratTab)
	alice.squeezeForever()
	b.Say(stage.Alice, "/baccarat banker 100")
	alice.has(".bettors li", 1)
	b.Wait(bettingTime)
	alice.reach(".turn-all")
	// No hand's own cheers have words as awkward as these.
	alice.until(`import('./state.js').then(({state, current}) => {
		current().outcome.result.scene.cheers = [
			...['bob', 'carol', 'dave', 'erin'].map(name => ({name, words: 'New badge: First win'})),
			{name: '<img src=x>', words: 'Three sevens of one suit, against <b>all</b> the odds: 1 in 4,165', mark: '✨', rare: true},
			{name: 'Bartholomew_the_Long', words: 'New badge: First win'},
		];
		state.redraw();
		window.cheered = true;
	})`)
	alice.until(`window.cheered`)
	alice.has(".cheers", 0)
	alice.tap(".turn-all")
	alice.has(".cheers li", 2)
	alice.sees(".cheers li:last-child", "dave+2New badge")
	alice.sees(".cheers .rare", "<img src=x>")
	alice.sees(".cheers .rare", "<b>all</b> the odds: 1 in 4,165")
	alice.has("img, .cheers b", 0)
	alice.shoot("cheers")
}
