package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

const (
	soloLink = todayPlace
	// A group's page has a tab for each game and one for its tournament, before the private view's.
	sharedTabs = 4
	viewOnShow = ".tab:nth-child(5)[aria-current]"
	// The solo menu's one green button joins a tournament, or accepts a duel.
	joinOffer = ".offer .key.green"

	bullBullWins = "KS QS JS 3S 7S 2H 8H KD 4C 5H"
)

// playSolo opens the solo table of a game, which is named by its tab.
func (p *tab) playSolo(game int) {
	p.Helper()
	p.tap(soloLink, fmt.Sprintf("%s .key:nth-child(%d)", soloOffer, game))
	p.has("#sheet[open]", 0)
	p.has(viewOnShow, 1)
}

func TestBrowserSoloAtEachGame(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice := b.sit(stage.Alice)
	alice.has(".tab", sharedTabs)
	alice.tap(soloLink)
	alice.reach(soloOffer)
	alice.shoot("solo-menu")

	alice.playSolo(blackjackTab)
	alice.shoot("solo-empty")
	b.Stack("TS 9H 2D 8C 7H")
	alice.bet(chip100)
	alice.sees(".yours .figure", "12")
	alice.has(".clock", 0)
	alice.shoot("solo-blackjack")
	alice.tap(".aside")
	alice.sees("#sheet[open]", "12")
	alice.tap(".close")
	alice.do(chromedp.Reload())
	alice.tap(hit)
	alice.has(ownCards, 3)
	alice.tap(stand)
	alice.sees(".payout.win", "100")
	alice.shoot("solo-blackjack-result")

	// The last bet is made again with one tap.
	b.Stack("TS TH 7D 9C")
	alice.tap(".bet", stand)
	alice.sees(".payout.loss", "100")

	// Neither the result nor the chips that were put down follow her to the next game.
	alice.tap(chip50)
	alice.playSolo(baccaratTab)
	alice.reach(bankerSpot)
	alice.has(".payout, .pile, #toast p", 0)
	b.Stack(bottest.BankerWins)
	alice.bet(chip100, bankerSpot)
	alice.tap(".turn-all")
	alice.sees(".payout.win", "95")
	alice.shoot("solo-baccarat")

	alice.playSolo(niuniuTab)
	alice.has(".mode", 2)
	b.Stack(bullBullWins)
	alice.bet(chip10)
	alice.sees(".payout.win", "30")
	alice.shoot("solo-niuniu")
	alice.sees(".balance", "10,125")
	b.Balances(map[fake.Person]float64{stage.Alice: 10_125})
}

func TestBrowserTwoPeopleEachSeeOnlyTheirOwnView(t *testing.T) {
	b := newBrowser(t, "discord")
	alice, bob, watcher := b.sit(stage.Alice), b.sit(stage.Bob), b.sit(stage.Carol)
	alice.playSolo(blackjackTab)
	bob.playSolo(blackjackTab)
	b.Stack("TS 9H 9D 8C")
	alice.bet(chip100)
	alice.sees(".yours .figure", "19")
	b.Stack("8S TH 5D KC")
	bob.bet(chip50)
	bob.sees(".yours .figure", "13")

	bob.tap(stand)
	bob.sees(".payout.loss", "50")
	alice.has(".seat, .payout", 0)
	alice.tap(stand)
	alice.sees(".payout.win", "100")
	bob.has(".payout.win", 0)

	// The feed is in order, so by the time that it has this bet it would have had their hands.
	b.Say(stage.Owner, "/deal 10")
	watcher.has(".bettors li", 1)
	watcher.has(".tab", sharedTabs)
}

func TestBrowserAClockAtTheGroupsTableComesBeforeASoloHand(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.bet(chip100)
	b.Say(stage.Bob, "/deal 100")
	alice.playSolo(blackjackTab)
	b.Stack("TS 9H 2D 8C")
	alice.bet(chip10)
	alice.sees(".yours .figure", "12")
	b.Stack("TS 8S 9H TD 8D 9C")
	b.Wait(bettingTime)
	alice.sees(".yours .figure", "20")
	alice.has(".tab.awaited", 2)
}

func TestBrowserAFullTableOffersSolo(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	for n := range 7 {
		b.Say(fake.Person{ID: int64(100 + n), Name: fmt.Sprint("guest ", n)}, "/deal 100")
	}
	alice.bet(chip100)
	alice.has("#sheet[open]", 1)
	alice.shoot("solo-offered")
	alice.tap("#sheet .key")
	alice.has(viewOnShow, 1)
	alice.has(".rack", 1)
}

func TestBrowserOwnTimeTournament(t *testing.T) {
	b := newBrowser(t, "discord")
	b.Say(stage.Owner, "/tournament start blackjack window=1h hands=2 stack=1000 buyin=100")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.tap(soloLink)
	alice.sees(joinOffer, "100")
	alice.shoot("run-menu")
	alice.tap(joinOffer)
	alice.has(viewOnShow, 1)
	alice.sees(".balance", "9,900")
	alice.shoot("run-first-bet")
	for _, stack := range []string{"2,000", "4,000"} {
		b.Stack("TS 9H TD 8C")
		alice.bet(".all-in")
		alice.sees(".yours .figure", "20")
		alice.shoot("run-playing")
		alice.tap(stand)
		alice.has(".payout.win", 1)
		alice.sees(".controls", stack)
		alice.shoot("run-result-" + stack)
	}
	alice.has(".rack, .tab.busy", 0)

	bob.tap(`.tab[aria-label="Tournament"]`)
	bob.sees(".felt", "4,000")
	bob.shoot("run-tournament-tab")
	bob.tap(".actions .action")
	bob.sees(".own-notes", "4,000")
	b.Stack("TS TH 7D 9C")
	bob.bet(".all-in")
	bob.tap(stand)
	bob.sees(".payout.loss", "1,000")
	bob.shoot("run-out")

	b.Wait(time.Hour)
	alice.sees(".balance", "10,100")
	alice.sees(".own-notes", "+100")
	bob.sees(".own-notes", "−100")
	alice.shoot("run-closed")
	alice.do(chromedp.Reload())
	alice.has(viewOnShow, 1)
	alice.shoot("run-closed-later")
	b.Wait(time.Hour)
	alice.has(".tab", sharedTabs)
	alice.has(".rack", 1)
	b.Balances(map[fake.Person]float64{stage.Alice: 10_100, stage.Bob: 9_900})
}

func TestBrowserAnOwnTimeTournamentIsInReachBehindALiveOne(t *testing.T) {
	b := newBrowser(t, "discord")
	b.Say(stage.Owner, "/tournament start baccarat window=1h hands=2")
	b.Say(stage.Owner, "/tournament start blackjack hands=2 lobby=30s")
	b.Say(stage.Bob, "/tournament join")
	b.Say(stage.Carol, "/tournament join")
	alice := b.sit(stage.Alice)
	alice.choose(tournamentTab)
	alice.sees(".action:last-child", "Own-time")
	alice.inViewEverywhere("own-time-behind-lobby", ".action")
	b.Wait(30 * time.Second)
	alice.has(".action", 1)
	alice.tap(".action")
	alice.sees("#sheet[open] h2", "Baccarat")
	alice.shootSmall("own-time-sheet")
	alice.pressLabelled("Join")
	alice.has(viewOnShow, 1)
}

func TestBrowserRunsAtTheOtherGames(t *testing.T) {
	for game, run := range map[string]struct {
		cards string
		taps  []string
	}{
		"baccarat": {bottest.BankerWins, []string{chip10, bankerSpot}},
		"niuniu":   {bullBullWins, []string{chip10}},
	} {
		t.Run(game, func(t *testing.T) {
			b := newBrowser(t, "telegram")
			b.Say(stage.Owner, "/tournament start "+game+" window=1h hands=2")
			alice := b.sit(stage.Alice)
			alice.tap(soloLink, joinOffer)
			alice.has(viewOnShow, 1)
			alice.shoot("run-" + game)
			for hand := range 2 {
				b.Stack(run.cards)
				alice.bet(run.taps...)
				alice.sees(".heading p", fmt.Sprint(hand+1))
				alice.has(".payout.win", 1)
				alice.shoot(fmt.Sprint("run-", game, "-", hand+1))
			}
			alice.has(".rack", 0)
		})
	}
}

// pressLabelled presses the sheet's button that has some words.
func (p *tab) pressLabelled(words string) {
	p.Helper()
	p.until(`(button => button && (button.id = 'wanted'))([...document.querySelectorAll('#sheet[open] .key')]
		.find(key => key.textContent.includes(%s)))`, words)
	p.tap("#wanted")
}

// standOnEveryHand plays a blackjack run of five hands to its end, looking at each result. Deal starts a hand.
func (b *browser) standOnEveryHand(p *tab, name, cards string, deal ...string) {
	b.Helper()
	for hand := range 5 {
		b.Stack(cards)
		p.tap(deal...)
		p.sees(".heading p", fmt.Sprint(hand+1))
		p.tap(stand)
		p.has(".payout", 1)
		if hand%4 == 0 {
			p.shoot(fmt.Sprint(name, "-", hand+1))
		}
	}
}

func TestBrowserDailyChallenge(t *testing.T) {
	b := newBrowser(t, "telegram")
	alice := b.sit(stage.Alice)
	alice.tap(soloLink)
	alice.takeOffer("🎯")
	alice.has(viewOnShow, 1)
	alice.has(".dock button", 1)
	alice.shoot("challenge")
	b.standOnEveryHand(alice, "challenge", "TS TH 2D 9C 3S 4H 5D 6C", ".action.green")
	alice.until(`document.querySelector('.own-notes').textContent.match(/🟥{5}/u)`)
	alice.tap(".action")
	alice.has("#toast p:not(.failed)", 1)
	b.Balances(map[fake.Person]float64{stage.Alice: 10_000})
}

func TestBrowserDuel(t *testing.T) {
	b := newBrowser(t, "discord")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.tap(soloLink)
	alice.takeOffer("⚔️")
	alice.pressLabelled("bob")
	alice.has("#sheet[open]", 0)
	bob.tap(soloLink)
	bob.reach(joinOffer)
	bob.shoot("duel-menu")
	bob.tap(joinOffer)
	bob.has(viewOnShow, 1)
	b.standOnEveryHand(bob, "duel-first", "TS 9H TD 8C", chip10, ".bet")
	bob.sees(".own-notes", "🔒")
	alice.tap(soloLink)
	alice.sees(".offer.waits", "bob")
	alice.takeOffer("⚔️")
	b.standOnEveryHand(alice, "duel-second", "TS TH 7D 9C", chip10, ".bet")
	b.Wait(time.Second)
	alice.sees(".own-notes", "−100")
	bob.sees(".own-notes", "+100")
	bob.shoot("duel-won")
	b.Balances(map[fake.Person]float64{stage.Alice: 9_900, stage.Bob: 10_100})
}
