package web_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// newEnglishBrowser is for the tests that read the page's words.
func newEnglishBrowser(t *testing.T) *browser {
	b := newBrowser(t, "discord")
	b.Say(stage.Owner, "/settings language=en")
	return b
}

func TestBrowserFinalStandingsListEveryoneInFull(t *testing.T) {
	absentee := fake.Person{ID: 100, Name: "Bartholomew the Very Long"}
	b := newEnglishBrowser(t)
	alice := b.sit(stage.Alice)
	alice.choose(tournamentTab)
	b.Say(stage.Owner, "/tournament start blackjack hands=1 lobby=30s format=duplicate")
	for _, who := range []fake.Person{stage.Alice, stage.Bob, stage.Carol, absentee} {
		b.Say(who, "/tournament join")
	}
	alice.has(".row", 4)
	lobby := awaitValue[string](alice, `document.querySelector('.verdict').textContent`)
	if lobby != "The lobby is open" {
		t.Errorf("an entrant is told %q", lobby)
	}
	alice.shoot("standings-lobby")
	b.Wait(30 * time.Second)
	b.Stack("TS 6H 3D TC 2S KD")
	b.Say(stage.Alice, "/deal 200")
	b.Say(stage.Bob, "/deal 200")
	b.Say(stage.Carol, "/tournament leave")
	b.Wait(31 * time.Second)
	alice.has(ownCards, 2)
	if stake := awaitValue[string](alice, `document.querySelector('.row.own .value').textContent`); stake != "bet 200" {
		t.Errorf("a stake is shown as %q", stake)
	}
	alice.shoot("standings-hand")
	b.Say(stage.Alice, "/hit")
	b.Say(stage.Alice, "/stand")
	b.Say(stage.Bob, "/stand")
	b.Wait(time.Minute)

	alice.has(".podium li", 2)
	alice.has(".standings .row", 4)
	alice.has(".row .medal", 2)
	alice.sees(".row:nth-child(1)", "prize 400")
	alice.sees(".row:nth-child(2).own", "EV lost 16.")
	alice.sees(".row", "(never played)")
	alice.sees(".row", "(left)")
	alice.until(`[...document.querySelectorAll('.row .name')].every(name => name.scrollWidth <= name.clientWidth)`)
	alice.shoot("standings")
}

func TestBrowserTournamentResultSaysWhoBackedWhat(t *testing.T) {
	b := newEnglishBrowser(t)
	alice := b.sit(stage.Alice)
	alice.choose(tournamentTab)
	b.Say(stage.Owner, "/tournament start baccarat hands=3 lobby=30s")
	b.Say(stage.Alice, "/tournament join")
	b.Say(stage.Bob, "/tournament join")
	b.Wait(30 * time.Second)
	alice.has(".spot", 5)
	b.Stack("9S KS TS QS")
	b.Say(stage.Alice, "/baccarat player 100")
	b.Say(stage.Bob, "/baccarat banker 200 tie 50")
	alice.sees(".row.own", "Player 100")
	alice.sees(".row:not(.own)", "Banker 200")
	alice.sees(".row:not(.own)", "Tie 50")
	alice.sees(".row:not(.own) .value", "−250")
	alice.reach(".row:last-child")
	alice.shoot("tournament-backers")
}

// winAndLose has Alice win 100 and then lose 50, while Bob loses both times.
func (b *browser) winAndLose() {
	for _, bet := range []string{"player 100", "banker 50"} {
		b.Stack("9S KS TS QS")
		b.Say(stage.Alice, "/baccarat "+bet)
		b.Say(stage.Bob, "/baccarat banker 10")
		b.Wait(bettingTime)
	}
}

func TestBrowserBoardsGiveMedalsOnlyToWinners(t *testing.T) {
	b := newBrowser(t, "discord")
	b.winAndLose()
	alice := b.sit(stage.Alice)
	alice.tap(mePlace, ranksTile)
	alice.has("#sheet .place", 2)
	alice.has("#sheet .medal", 1)
	alice.has("#sheet .row:first-child .medal", 1)
	alice.shoot("ranks")
}

func TestBrowserDrillCardsAreLargeAndThereAtOnce(t *testing.T) {
	alice := newBrowser(t, "telegram").sit(stage.Alice)
	alice.allowMotion()
	alice.until(`Element.prototype.animate = (animate => function (...motion) {
		window.dealt ||= this.matches('#sheet .card');
		return animate.apply(this, motion);
	})(Element.prototype.animate)`)
	// Cards move only at a table that the page has drawn before.
	alice.bet(chip10)
	alice.showSheet("drill hard")
	alice.has("#sheet .card", 4)
	if awaitValue[string](alice, `String(Boolean(window.dealt))`) == "true" {
		t.Error("the cards were dealt in, after the question could be read")
	}
	if width := awaitValue[int](alice, `document.querySelector('#sheet .face').offsetWidth`); width < phoneWidth/6 {
		t.Errorf("a card is only %d pixels wide", width)
	}
}
