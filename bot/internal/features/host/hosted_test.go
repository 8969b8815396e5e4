package host_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestAHostedTableKeepsItsWindowThenClosesRevealsAndOpensAgain(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Do("ann /host baccarat rounds=2")
		h.Wait(0)
		for round := 1; round <= 2; round++ {
			h.ExpectLast(fmt.Sprintf("round %d (%d/2)", round, round), "They close in 10 s")
			table := fmt.Sprint(len(h.Posts()))
			h.Stack(bottest.BankerWins)
			h.Do("ann /baccarat banker 100")
			h.Hears("ann", "/dealnow", "deals when its time for bets is up")
			h.Wait(9900 * time.Millisecond)
			h.ExpectLast("Place your bets")
			h.Restart()
			h.Wait(100 * time.Millisecond)
			h.ExpectLast("Bets closed", "ann · Banker 100")
			if closed := h.PlainLastPost(); len(closed.Buttons) > 0 || closed.Replaces != table {
				h.Errorf("the closing was %+v", closed)
			}
			h.Restart()
			h.Wait(2 * time.Second)
			h.ExpectLast("Banker hand wins", "ann +95")
			if result := h.PlainLastPost(); result.Replaces != table {
				h.Errorf("the result took the place of %q, not of %q", result.Replaces, table)
			}
			h.Wait(3 * time.Second)
		}
		h.WantPosts("the last hosted round", 1)
		h.ExpectLast("the evening · 2 rounds")
		h.Hears("ann", "/host stop", "No table is being hosted")
		h.Audit()
	})
}

func TestAHostedTableSleepsAfterThreeEmptyRoundsAndABetWakesIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /host baccarat")
	h.Wait(29 * time.Second)
	h.ExpectLast("goes to sleep")
	h.Wait(time.Second)
	h.ExpectLast("asleep")
	h.Wait(30 * time.Minute)
	if posts := h.Posts(); len(posts) != 4 || posts[3].Replaces != "1" {
		t.Fatalf("three empty rounds made these posts: %+v", posts)
	}
	h.Do("bob /baccarat player 50")
	h.Wait(15 * time.Second)
	h.ExpectLast("round 2", "Place your bets")

	h.Wait(2 * time.Hour)
	h.Do("bob /baccarat player 50")
	h.Wait(time.Minute)
	if len(h.Posted("Bets closed")) != 1 {
		t.Error("a bet two hours later woke the table")
	}
}

func TestOnlyItsStarterOrAnAdminStopsAHostedTable(t *testing.T) {
	for _, who := range []string{"ann", "admin"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Stack(bottest.BankerWins)
		h.Do("ann /host baccarat", "bob /baccarat banker 100")
		h.Hears("bob", "/host stop", "Only an admin")
		h.Hears("bob", "/host blackjack", "Baccarat is being hosted")
		h.Hears(who, "/host stop", "will still be played")
		h.Wait(time.Minute)
		h.ExpectLast("bob +95")
	}
}

func TestAHostedWindowWaitsForAChatThatCannotSeeOrBeHeard(t *testing.T) {
	for name, trouble := range map[string]func(h *bottest.House) (mend func()){
		"posts fail": func(h *bottest.House) func() {
			h.Refuse = func(chat.Post) error { return &chat.RetryAfterError{Wait: time.Second} }
			return func() { h.Refuse = nil }
		},
		"the line is down": func(h *bottest.House) func() {
			h.Line = chat.Line{Name: "poll"}
			return func() { h.Line.Since = h.Clock.Now() }
		},
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("ann /host baccarat", "ann /baccarat banker 100")
		mend := trouble(h)
		h.Wait(time.Minute)
		mend()
		h.Wait(9 * time.Second)
		if _, held := h.Audit(); held == 0 {
			t.Errorf("%s: the round was dealt without a full window", name)
		}
		h.Wait(20 * time.Second)
		if _, held := h.Audit(); held != 0 {
			t.Errorf("%s: the round was never dealt", name)
		}
	}
}

func TestHostedBlackjackOpensItsNextWindowWhenTheHandIsOver(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H TD 9C")
	h.Do("ann /host blackjack", "ann /deal 100")
	h.Wait(12 * time.Second)
	h.ExpectLast("Dealer: 9♥", "ann")
	h.Do("bob /deal 200", "ann /stand")
	h.Wait(3 * time.Second)
	h.ExpectLast("round 2", "bob · 200", "They close in 10 s")
}

func TestABetThatMissesAHostedDealIsAnsweredInOneMessage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /host baccarat", "ann /baccarat banker 100")
	h.Wait(10 * time.Second)
	for _, who := range []string{"bob", "cat"} {
		request, _ := h.Request(who, "/baccarat player 20")
		bottest.InChat(&request)
		h.Bot.Handle(t.Context(), request)
	}
	h.Wait(8 * time.Second)
	request, _ := h.Request("dan", "/baccarat player 99999")
	bottest.InChat(&request)
	h.Bot.Handle(t.Context(), request)
	h.Wait(0)
	if digest := h.PlainLastPost(); digest.Replaces == "" || strings.Count(digest.Text, "Next round: Player 20") != 2 || !strings.Contains(digest.Text, "not 99,999") {
		t.Errorf("the last post was %+v", digest)
	}
}

func TestTheFullWindowCanBeKeptAtOrdinaryTables(t *testing.T) {
	for setting, want := range map[string]int{"on": 2, "off": 1} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings timer.early="+setting, "ann /baccarat banker 10")
		h.Wait(time.Minute)
		h.Do("ann /baccarat banker 10")
		h.Wait(9 * time.Second)
		if got := len(h.Posted("→")); got != want {
			t.Errorf("with timer.early=%s there were %d results", setting, got)
		}
	}
}

func TestThoseWhoWaitForASeatAreRotatedIn(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for seat := range 7 {
		h.Do(fmt.Sprintf("p%d /deal 100", seat))
	}
	h.Hears("ann", "/deal 200", "number 1 in the queue")
	h.Hears("bob", "/deal 300", "number 2 in the queue")
	h.Hears("cat", "/deal 10000", "Bets here are")
	h.Do("cat /deal 400", "dan /deal 5000", "eve /deal 20", "dan /give eve 9000")
	h.Hears("cat", "/leave", "left the queue")
	h.Wait(0)
	h.ExpectLast("Waiting for a seat (4): ann, bob, dan, eve")

	h.Do("p0 /leave")
	h.Hears("ann", "/mine", "Your bet: 200")
	h.Stack(strings.Repeat("TS ", 16))
	h.Wait(10 * time.Second)
	if len(h.Posted("Next round: bob · 300; eve · 20")) == 0 || len(h.Posted("dan: your turn for a seat came")) != 1 {
		t.Errorf("the posts were %+v", h.Posts())
	}
	if balances, _ := h.Audit(); balances["cat"].Float() != 10_000 || balances["dan"].Float() != 1000 {
		t.Errorf("the balances are %v", balances)
	}
}

func TestACrowdedResultIsOneScreenWithAButtonForOnesOwn(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bottest.BankerWins)
	for at := range 20 {
		h.Do(fmt.Sprintf("p%d /baccarat %s %d", at, []string{"banker", "player"}[at%2], 100+20*at))
	}
	h.Wait(0)
	h.ExpectLast("20 players have staked 5,800", "Player 3,000, Banker 2,800", "p19 · Player 480")
	h.Contains(h.Press("p3", "My bet"), "Your bet: Player 160")
	h.Wait(10 * time.Second)
	h.ExpectLast("Banker hand wins", "Of 20 players, 10 won 2,660 and 10 lost 3,000.", "+2,660\np18 +437")
	if lines := strings.Count(h.PlainLastPost().Text, "\n"); lines > 20 {
		t.Errorf("the result has %d lines", lines)
	}
	h.Contains(h.Press("p3", "My result"), "round 1: Lose -160 → 9,840")
	h.Contains(h.Press("zed", "My result"), "not among your latest")
}

func TestHostIsUnderstoodAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"/host baccarat 20 rounds": "Baccarat · round 1 (1/20)",
		"/host 3 blackjack":        "Blackjack · round 1 (1/3)",
		"/host pot":                "Niuniu · best hand",
		"/host niuniu":             "Niuniu · crowd",
		"/开台 百家乐 3局":               "Baccarat · round 1 (1/3)",
		"/开台 百人牛牛":                 "Niuniu · crowd",
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("ann " + typed)
		h.Wait(0)
		h.ExpectLast(want)
		if want == "Niuniu · crowd" {
			h.Contains(h.Press("ann", h.PlainLastPost().Buttons[0][0].Label), "Your bet: North 100")
		}
	}
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/host bacarat", "baccarat, niuniu")
	for _, stop := range []string{"/host baccarat stop", "/host stop baccarat", "/收台"} {
		h.Do("ann /host baccarat")
		h.Hears("ann", stop, "has stopped")
	}
}

func TestAHostedTableGoesOnAfterATournament(t *testing.T) {
	for _, ending := range []string{"admin /tournament cancel", "bob /tournament leave"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("ann /host baccarat", "ann /tournament start baccarat lobby=5", "ann /tournament join", "bob /tournament join")
		h.Wait(15 * time.Second)
		h.ExpectLast("goes on when the tournament is over")
		h.Do(ending)
		h.Wait(5 * time.Second)
		h.ExpectLast("Place your bets")
	}
}

func TestAHandInPlayIsTheFirstOfAHostedRun(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H TD 9C")
	h.Do("ann /deal 100", "ann /dealnow", "bob /host blackjack rounds=3", "ann /stand")
	h.Wait(5 * time.Second)
	h.ExpectLast("round 2 (2/3)")
}

func TestAQueuedBetChangesAndLeavesAsASeatedOneDoes(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for seat := range 7 {
		h.Do(fmt.Sprintf("p%d /deal 100", seat))
	}
	h.Do("ann /deal 100", "ann /baccarat banker 100")
	h.Hears("ann", "/deal +100", "Your bet of 200")
	h.Hears("ann", "/leave baccarat", "Bet taken back")
	h.Hears("ann", "/mine", "number 1 in the queue")
	for seat := range 200 {
		h.Do(fmt.Sprintf("p%d /baccarat tie 10", seat))
	}
	h.Do("ann /baccarat banker 100")
	h.Hears("ann", "/baccarat tie 20", "Tie 20, Banker 100")
}

func TestAgainStakesNothingUnmeantAtAHostedTable(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /niuniu 100", "bob /dealnow", "ann /host baccarat")
	h.Hears("bob", "/again", "Nothing is staked yet")
	h.Hears("bob", "/bet 100", "For Baccarat, which is being hosted")
	h.Do("ann /host stop", "ann /host pot", "ann /niuniu 1500")
	h.Hears("bob", "/again", "1,500")
	if _, held := h.Audit(); held.Float() != 7500 {
		t.Errorf("the tables hold %s", held)
	}
}
