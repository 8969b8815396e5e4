package web_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

const (
	placeYourBets = ".felt .invitation"
	// twoRounds holds while the controls of one round stand under the result of another.
	twoRounds = `document.querySelector('.payout') && document.querySelector('.betting')`
)

// neverSees returns a check that a condition has not held at any time since.
func (p *tab) neverSees(condition string) (check func()) {
	p.Helper()
	p.watchFor(condition)
	return func() {
		p.Helper()
		p.until("!window.glimpsed")
	}
}

func TestBrowserATableShowsOneRoundAtATime(t *testing.T) {
	b := newBrowser(t, "discord")
	b.Stack(bottest.BankerWins)
	b.Say(stage.Bob, "/baccarat banker 100")
	b.Wait(bettingTime)
	alice := b.sit(stage.Alice)
	alice.choose(baccaratTab)
	alice.has(placeYourBets, 1)

	// One spot is taken back from the draft, and another from the table.
	alice.tap(chip50, playerSpot, ".spot:nth-child(2)", bankerSpot)
	alice.has(".take-back", 3)
	alice.shoot("flow-take-back")
	alice.tap(".take-back")
	alice.sees(".bet", "100")
	alice.bet()
	alice.sees(".balance", "9,900")
	alice.tap(".take-back")
	alice.sees(".balance", "9,950")
	b.Stack(bottest.BankerWins)
	b.Wait(bettingTime)
	alice.tap(".turn-all")
	alice.has(".payout.win", 1)

	b.Say(stage.Owner, "/host start baccarat")
	alice.has(placeYourBets, 1)
	alice.has(".payout", 0)
	alice.shoot("flow-hosting-begun")
	b.Balances(map[fake.Person]float64{stage.Alice: 10_047.5})
}

func TestBrowserASlowSqueezeLosesNeitherItsResultNorTheNextBet(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.choose(baccaratTab)
	b.Say(stage.Owner, "/host start baccarat")
	alice.has(".clock", 1)
	alice.bet(chip100, bankerSpot)
	alice.squeezeForever()
	oneRound := alice.neverSees(twoRounds)
	b.Stack(bottest.BankerWins)
	b.Wait(bettingTime)
	alice.reach(".turn-all")
	alice.shoot("flow-squeeze")

	// The page learns the stage's time from Bob's bet, when 7 seconds are left.
	b.Wait(18 * time.Second)
	b.Say(stage.Bob, "/baccarat player 10")
	alice.sees(".payout.win", "95")
	alice.has(placeYourBets, 1)
	alice.sees(".recall", "95")
	alice.shoot("flow-next-round")
	alice.tap(".recall")
	alice.sees(".payout.win", "95")
	alice.shoot("flow-recalled")
	alice.tap(".onward")
	alice.bet()
	alice.has(".bettors li", 2)
	oneRound()
}

func TestBrowserATournamentIsRunFromThePage(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.choose(tournamentTab)
	alice.shoot("flow-starters")
	alice.tap(".action:nth-child(2)", ".action.green")
	b.Say(stage.Bob, "/tournament join")
	alice.has(".action", 3)
	alice.shoot("flow-lobby")
	alice.tap(".action:nth-child(2)")

	oneRound := alice.neverSees(twoRounds)
	b.Stack(bottest.BankerWins)
	alice.tap(chip100, bankerSpot, ".spot:nth-child(2)")
	alice.bet()
	// A sealed bet is changed as a whole, so the button shows what would be left.
	alice.tap(".take-back")
	alice.has(".pile.drafted", 1)
	alice.bet()
	alice.has(".pile", 1)
	b.Say(stage.Bob, "/baccarat player 20")
	alice.tap(".turn-all")
	alice.has(".payout.win", 1)
	alice.has(".betting", 1)
	alice.has(placeYourBets+" .verdict", 1)
	alice.shoot("flow-next-hand")
	oneRound()

	alice.tap(".action:not(.recall)")
	alice.reach("#sheet .key.red")
	alice.shootSmall("flow-leave")
	alice.pressLabelled("Cancel")
	alice.has("#sheet[open]", 0)
	alice.has(".betting", 1)
	alice.tap(".action:not(.recall)")
	alice.tap("#sheet .key.red")
	alice.sees(".podium .first", "bob")
	alice.tap(".action:nth-child(5)")
	alice.sees("#sheet .row", "bob")
	alice.shoot("flow-winners")
}

func TestBrowserFreeChipsComeWhenThePageSaid(t *testing.T) {
	const freeChips = ".action.green"
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Say(stage.Owner, "/settings bet.max=20000")
	// She loses the day's chips, and then a rescue.
	for _, all := range []string{"11000", "500"} {
		b.Say(stage.Alice, "/daily")
		b.Stack(bottest.BankerWins)
		b.Say(stage.Alice, "/baccarat player "+all)
		b.Wait(bettingTime)
	}
	alice.sees(freeChips+"[aria-disabled]", "60")
	alice.shoot("flow-broke")
	b.Wait(time.Hour - bettingTime - 2*time.Second)
	b.Say(stage.Bob, "/baccarat player 10")
	// No update comes when the last seconds have passed.
	alice.reach(freeChips)
	b.Wait(2 * time.Second)
	alice.tap(freeChips)
	alice.sees(".balance", "500")
	alice.has(".rack", 1)
}

func TestBrowserAFirstHandIsTaughtALineAtATime(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.until(`import('./press.js').then(({press}) => press(':0:solo blackjack'))`)
	alice.sees(".own-notes", "🎓")
	b.Stack("TS 9H 2D 8C")
	alice.bet(chip100)
	alice.sees(".lesson", "10+2")
	alice.shoot("flow-lesson")
	alice.tap(".lesson")
	alice.sees(".lesson", "2/3")
	alice.tap(stand)
	alice.has(".payout.loss", 1)
	alice.sees(".own-notes:not(.lesson)", "🎓")
}

func TestBrowserASleepingTableCanBeStopped(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	b.Say(stage.Owner, "/host start niuniu")
	alice.choose(niuniuTab)
	alice.has(".clock", 1)
	b.Wait(4 * bettingTime)
	alice.sees(".own-notes", "💤")
	alice.shoot("flow-asleep")
	alice.tap(".action")
	alice.has(".mode", 4)
}
