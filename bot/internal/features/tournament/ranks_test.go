package tournament_test

import (
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

// playerWins are the cards of a baccarat hand that Player wins.
const playerWins = "9S KS TS QS "

func expectPost(h *bottest.House, want string) {
	h.Helper()
	if h.Wait(0); len(h.Posted(want)) == 0 {
		h.Errorf("%q is not among:\n%s", want, strings.Join(h.Posted(""), "\n\n"))
	}
}

func TestATitleTakesFiveHands(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	begin := func() {
		h.Do("ann /tournament start baccarat hands=5", "ann /tournament join", "bob /tournament join", "cat /tournament join")
		expectPost(h, "No title is at stake with under 4 entrants")
		h.Do("dan /tournament join")
		expectPost(h, "A title is at stake")
		h.Wait(time.Minute)
	}
	begin()
	h.Stack(playerWins)
	h.Do("ann /baccarat player 100", "bob /baccarat tie all", "cat /baccarat tie all", "dan /baccarat tie all")
	expectPost(h, "No title: that takes")
	h.Hears("ann", "/leaderboard titles", "Nobody")

	begin()
	for range 5 {
		h.Stack(playerWins)
		h.Do("ann /baccarat player half", "bob /baccarat player min", "cat /baccarat player min", "dan /baccarat banker min")
	}
	expectPost(h, "The win counts as a title")
	h.Hears("ann", "/leaderboard titles", "🥇 ann · 1")
}

func TestAnEntrantWhoNeverActsTakesNoPrizeFromOneWhoDid(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /tournament start baccarat hands=1", "ann /tournament join", "bob /tournament join")
	h.Wait(time.Minute)
	h.Stack(playerWins)
	h.Do("ann /baccarat banker 500")
	h.Wait(time.Minute)
	expectPost(h, "#2 bob · 980 (never played)")
	h.Hears("ann", "/balance", "10,100")
}

func TestGoingBustNeverBeatsOneMissedBet(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ terms, cards, bet string }{
		{"baccarat hands=10", "2H 9S 3C TD", "/baccarat tie all"},
		{"baccarat hands=1", "2H 9S 3C TD", "/baccarat tie all"},
		// The bet and the hand time out, which makes bob away within one hand.
		{"blackjack hands=10", "TS TH TD 7C 7S 9H", "/deal all"},
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("ann /tournament start buyin=5000 lobby=30 "+c.terms, "ann /tournament join", "bob /tournament join")
		h.Wait(31 * time.Second)
		h.Stack(c.cards)
		h.Do("ann " + c.bet)
		h.Wait(3 * time.Minute)
		h.Hears("bob", "/balance", "15,000")
	}
}

func TestOneMissedBetIsNoReasonToBeCutButBeingAwayIs(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /tournament start baccarat knockout hands=4 lobby=30", "ann /tournament join", "bob /tournament join", "cat /tournament join")
	h.Wait(31 * time.Second)
	h.Stack(playerWins)
	h.Do("ann /baccarat banker 100", "cat /baccarat banker 500")
	h.Wait(31 * time.Second)
	h.Stack(playerWins)
	h.Do("ann /baccarat tie all")
	h.Wait(time.Minute)
	expectPost(h, "🥈 cat · 500 (out after hand 1)")
	expectPost(h, "#3 bob · 900 (never played)")
}
