package duel_test

import (
	"fmt"
	"testing"
	"time"

	"croupier/bot/internal/features/duel"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

const day = 24 * time.Hour

func invited(t *testing.T) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /balance", "ann /duel @bob 500 baccarat")
	h.Wait(time.Second)
	return h
}

// play makes a player's five bets on the Player's hand, which wins each time.
func play(h *bottest.House, who string, bet int) {
	h.Helper()
	for range 5 {
		h.Stack("9S 2H KD 3C")
		h.Do(fmt.Sprint(who, " /duel play player ", bet))
	}
	h.Wait(time.Second)
}

func wantChips(h *bottest.House, ann, bob games.Chips) {
	h.Helper()
	if got, held := h.Audit(); got["ann"] != ann*games.Chip || got["bob"] != bob*games.Chip || held != 0 {
		h.Errorf("they have %v, and %s is held", got, held)
	}
}

func TestTheResultIsSealedUntilBothHaveFinished(t *testing.T) {
	h := invited(t)
	h.Hears("ann", "/duel play n=1", "Nobody plays until")
	h.Contains(h.Press("cat", "Accept"), "two other people")
	h.Contains(h.Press("ann", "Accept"), "Nobody plays until")
	h.Press("bob", "Accept")
	h.WantHeld(1000)
	play(h, "ann", 300)
	h.Hears("ann", "/duel", "sealed")
	h.WantPosts("2,500", 0)
	play(h, "bob", 200)
	h.ExpectLast("ann wins", "2,500", "2,000", "ann 1–0 bob")
	wantChips(h, 10_500, 9_500)
	h.Hears("ann", "/leaderboard pvp", "ann · +500")
	h.Hears("bob", "/history", "Duel")

	h.Press("bob", "Rematch")
	h.Wait(time.Second)
	h.Press("ann", "Rematch")
	play(h, "ann", 200)
	play(h, "bob", 200)
	h.ExpectLast("is a tie", "bob 0–1 ann · 1 tie")
	wantChips(h, 10_500, 9_500)
}

func TestEveryDuelThatIsNotPlayedIsRefunded(t *testing.T) {
	for name, end := range map[string]func(*bottest.House){
		"declined":        func(h *bottest.House) { h.Press("bob", "Decline") },
		"taken back":      func(h *bottest.House) { h.Do("ann /duel cancel") },
		"ignored":         func(h *bottest.House) { h.Wait(day) },
		"never begun":     func(h *bottest.House) { h.Do("bob /duel accept"); h.Wait(day) },
		"rival forgotten": func(h *bottest.House) { h.Do("bob /forget confirm", "bob /balance") },
		"asker forgotten": func(h *bottest.House) { h.Do("ann /forget confirm", "ann /balance") },
		"rival banned":    func(h *bottest.House) { h.Do("admin /ban @bob"); h.Wait(day) },
	} {
		t.Run(name, func(t *testing.T) {
			h := invited(t)
			end(h)
			h.Wait(time.Second)
			wantChips(h, 10_000, 10_000)
			if h.ExpectLast("refunded"); h.LastPost().Replaces == "" {
				t.Error("the group was disturbed by a new message")
			}
		})
	}
}

func TestWalkingAwayLosesTheStake(t *testing.T) {
	for name, leave := range map[string]func(*bottest.House){
		"by silence": func(h *bottest.House) { h.Wait(day); h.WantPosts("Your duel closes", 1) },
		"by /forget": func(h *bottest.House) { h.Do("bob /forget confirm", "bob /balance"); h.Wait(time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			h := invited(t)
			h.Stack(bottest.BankerWins)
			h.Do("bob /duel accept", "bob /duel play player 200")
			h.Hears("bob", "/duel decline n=1", "goes ahead")
			play(h, "ann", 200)
			leave(h)
			wantChips(h, 10_500, 9_500)
		})
	}
}

func TestBothAreDealtTheSameBlackjackHands(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Shuffle(3)
	h.Do("bob /balance", "ann /duel bob 50", "bob /duel accept", "admin /settings blackjack.decks=1")
	for range 5 {
		for _, who := range []string{"ann", "bob"} {
			h.Do(who + " /duel play min")
			h.Say(who, "/insurance no")
			h.Say(who, "/stand")
		}
	}
	h.Wait(time.Second)
	h.ExpectLast("is a tie")
}

func TestLimitsAreRefusedClearly(t *testing.T) {
	h := invited(t)
	for line, want := range map[string]string{
		"/duel @bob 100": "already have a duel with bob",
		"/duel @ann 100": "takes two",
		"/duel @bob 1":   "Bets here are 10 to 5,000",
		"/duel @bob":     "how many chips",
		"/duel 100":      "Whom?",
	} {
		h.Hears("ann", line, want)
	}
	for n := range duel.MaxOpen - 1 {
		h.Do(fmt.Sprint("p", n, " /duel @ann 10"))
	}
	h.Do("cat /balance")
	h.Hears("cat", "/duel @ann 10", "ann already has 5 duels")
	h.Hears("ann", "/duel @cat 10", "You already have 5 duels")
	h.Contains(h.PressData("bob", ":0:duel accept n=1"), "Nothing was staked")
}

func TestChipsThatAreHeldEarnNoRescue(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings bet.max=50000", "bob /balance", "ann /daily", "ann /duel @bob all")
	before, _ := h.Audit()
	h.Say("ann", "/daily")
	if after, _ := h.Audit(); before["ann"] != 0 || after["ann"] != 0 {
		t.Error(before, after)
	}
}

func TestANameChoosesAmongDuels(t *testing.T) {
	h := invited(t)
	h.Do("cat /duel @bob 5000 baccarat", "dan /balance")
	h.Hears("bob", "/duel accept dan", `no duel open with "dan"`)
	h.Do("bob /duel accept @ann")
	h.WantHeld(6000)
	h.Do("bob /duel accept")
	h.Hears("bob", "/duel play banker 100", "Banker 100")
	h.Hears("bob", "/duel play ann banker 30", "Banker 30")
	h.Hears("bob", "/duel play 200", "/duel play banker 200")
}

func TestADuelEndsAtOnceWhenOneOfTheTwoIsForgotten(t *testing.T) {
	h := invited(t)
	h.Do("bob /duel accept", "bob /duel play player 200", "ann /forget confirm", "ann /balance")
	h.Wait(time.Second)
	h.ExpectLast("is off")
	wantChips(h, 10_000, 10_000)

	h = invited(t)
	h.Do("bob /duel accept", "bob /duel play player 200", "bob /forget confirm", "bob /balance")
	h.Wait(time.Second)
	h.ExpectLast("ann wins", "500 chips", "has left")
	wantChips(h, 10_500, 9_500)
}

func TestADuelsButtonAndATournamentsSayWhichTheyAre(t *testing.T) {
	h := invited(t)
	h.Press("bob", "Accept")
	h.Do("ann /tournament start baccarat window=24h hands=2", "ann /tournament join")
	h.Wait(time.Second)
	h.Contains(h.Press("ann", "Play duel"), "hand 1 of 5")
	h.Contains(h.Press("ann", "Play tournament"), "hand 1 of 2")
}
