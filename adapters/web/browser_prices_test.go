package web_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestBrowserADraftNeverJoinsARoundOfOtherTerms(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.choose(niuniuTab)
	alice.tap(chip10)
	alice.sees(".bet small", "50")
	b.Say(stage.Bob, "/niuniu 500 grab")
	alice.has(".bet", 0)
	alice.has("#toast .failed", 1)
	alice.sees(".action.green", "2,500")
	alice.shoot("terms-changed")
	b.Balances(map[fake.Person]float64{stage.Alice: 10_000, stage.Bob: 7_500})

	alice.tap(".action.green")
	alice.has(".bettors li", 2)
	b.Wait(bettingTime)
	alice.sees(".move:nth-child(2) small", "7,500")
	// With 10,000 at the deal, a bid of x4 is just within reach.
	alice.has(".move[aria-disabled]", 0)
	alice.shoot("grab-prices")
}

func TestBrowserAChangedSealedBetIsJustWhatTheButtonSays(t *testing.T) {
	const tieSpot = ".spot:nth-child(2)"
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Say(stage.Alice, "/tournament start baccarat lobby=10 hands=3")
	b.Say(stage.Alice, "/tournament join")
	b.Say(stage.Bob, "/tournament join")
	alice.choose(baccaratTab)
	alice.has(".no-bet", 1)
	alice.has(".bet", 0)
	alice.has(".invitation .verdict", 0)
	alice.shoot("paused")
	b.Wait(10 * time.Second)

	alice.choose(tournamentTab)
	alice.bet(chip100, playerSpot)
	alice.tap(bankerSpot, playerSpot)
	alice.has(".pile.drafted", 1)
	alice.tap(".undo", tieSpot)
	alice.sees(".bet", "100")
	alice.bet()
	alice.has(".pile", 1)
	alice.sees(tieSpot+" .pile", "100")

	// Alice is left with 7, and the next minimum is 110.
	b.Stack("9S 3H KD KC")
	b.Say(stage.Alice, "/baccarat tie 993")
	b.Say(stage.Bob, "/baccarat player 20")
	alice.tap(".turn-all", bankerSpot)
	alice.sees(".bet:not([aria-disabled])", "7")
	alice.shoot("short-stack")
	alice.bet()
	alice.sees(bankerSpot+" .pile", "7")
}

func TestBrowserAMoveThatCannotBePaidForIsOffUntilItCan(t *testing.T) {
	const double = ".move:nth-child(3)"
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Stack("6S 9H 5D 9C TC")
	b.Say(stage.Owner, "/settings bet.max=6000")
	b.Say(stage.Alice, "/deal 5400")
	b.Wait(bettingTime)
	alice.has(".move[aria-disabled]", 1)
	alice.has(double+"[aria-disabled] small", 1)
	alice.shoot("double-off")
	b.Say(stage.Alice, "/daily")
	alice.sees(double+" small", "5,400")
	alice.tap(double)
	alice.sees(".payout.win", "10,800")
}
