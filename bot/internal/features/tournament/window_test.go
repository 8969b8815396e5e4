package tournament_test

import (
	"fmt"
	"testing"
	"time"

	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

// bet makes one of an entrant's bets on the Player's hand.
func bet(h *bottest.House, who string, chips int, cards string) {
	h.Helper()
	h.Stack(cards)
	h.Do(fmt.Sprint(who, " /tournament play player ", chips))
}

func openWindow(h *bottest.House, entrants ...string) {
	h.Do("ann /tournament start baccarat window=24h hands=2")
	for _, who := range entrants {
		h.Do(who + " /tournament join")
	}
	h.Wait(time.Second)
}

func TestAWindowRanksTheFinishedTheUnfinishedAndTheAbsent(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		openWindow(h, "ann", "bob", "cat", "dan")
		bet(h, "ann", 100, playerWins)
		bet(h, "ann", 200, playerWins)
		h.Hears("bob", "/tournament play", "stack to beat is 1,300")
		bet(h, "bob", 450, playerWins)
		bet(h, "cat", 1000, bottest.BankerWins)
		h.WinAtBaccarat("dan", 100)
		h.Do("admin /ban @bob", "admin /settings baccarat.commission=none")
		h.Restart()

		h.Wait(24 * time.Hour)
		h.WantPosts("Still to finish", 1)
		h.WantPosts("Still to finish: dan", 1)
		h.ExpectLast("🥇 ann · 1,300 · prize 400", "🥈 bob · 1,250 · 1 hand forfeited", "🥉 cat · 0", "#4 dan · (never played)")
		h.WantHeld(0)
		h.Hears("ann", "/balance", "10,300")
		h.Hears("ann", "/tournament history", "ann · 4 entrants")
		h.Hears("dan", "/tournament play n=1", "closed")

		h.Press("dan", "Rematch")
		h.Press("cat", "Rematch")
		h.WantHeld(200)
	})
}

func TestTheGroupHasOneMessageWithTheStandings(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	openWindow(h)
	for n := range 30 {
		who := fmt.Sprint("p", n)
		h.Press(who, "Join")
		bet(h, who, 20+n, playerWins)
		bet(h, who, 200, playerWins)
		h.Wait(10 * time.Second)
	}
	h.Wait(time.Minute)
	h.ExpectLast("Entered: 30", "🥇 p29")
	for _, post := range h.Posts()[1:] {
		if post.Replaces == "" || len(h.Posts()) > 7 {
			t.Fatalf("there were %d posts, and one was %+v", len(h.Posts()), post)
		}
	}
}

func TestPlayJoinsOnlyFromAButtonThatShowedTheBuyIn(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	openWindow(h)
	h.Hears("bob", "/tournament play", "costs 100 to enter")
	h.Contains(h.Press("bob", "Play tournament"), "costs 100 to enter")
	h.WantHeld(0)
	h.Contains(h.Press("bob", "Join"), "hand 1 of 2")
	h.WantHeld(100)
}

func TestLeavingOrForgettingBuysNoSecondAttempt(t *testing.T) {
	for _, line := range []string{"bob /tournament leave", "bob /forget confirm"} {
		h := bottest.New(t, bottest.Bolt(t))
		openWindow(h, "ann", "bob")
		h.Do(line, "bob /tournament join")
		bet(h, "bob", 500, bottest.BankerWins)
		h.Do(line)
		h.Do("bob /balance")
		h.Hears("bob", "/tournament join", "one attempt")
		bet(h, "ann", 20, playerWins)
		h.Wait(24 * time.Hour)
		if chips, held := h.Audit(); chips["ann"] != 10_100*games.Chip || chips["bob"] != 9_900*games.Chip || held != 0 {
			t.Error(line, chips, held)
		}
	}
}

func TestARunOutlastsASeason(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	openWindow(h, "ann", "bob")
	bet(h, "ann", 100, playerWins)
	h.Do("admin /season reset confirm")
	bet(h, "ann", 200, playerWins)
	h.Wait(24 * time.Hour)
	h.Hears("ann", "/balance", "10,100")
	h.Hears("bob", "/balance", "9,900")
}

func TestAFieldOfManyBatchesIsPaidInFull(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	openWindow(h)
	for n := range 250 {
		h.Do(fmt.Sprint("p", n, " /tournament join"))
		bet(h, fmt.Sprint("p", n), 20+n, playerWins)
	}
	h.Wait(24 * time.Hour)
	h.WantHeld(0)
	h.Hears("p249", "/balance", "22,400")
	h.Hears("p0", "/tournament me", "#250 of 250")
}

func TestWindowsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"window=24h": "Mon 2026-03-02 17:00", "window=3 days": "Wed 2026-03-04 17:00", "window=1h30m": "18:30", "时长=2小时": "19:00",
		"window=4m": "5 minutes to 7 days", "window=8d": "5 minutes to 7 days", "window=24": "with its unit",
		"window=1h knockout": "knockout needs everyone", "window=1h computers=2": "only in live",
	} {
		h := bottest.New(t, bottest.Bolt(t))
		if reply := h.Say("ann", "/tournament start "+typed); reply.Kind.Failed() {
			h.Contains(reply, want)
			continue
		}
		h.Wait(time.Second)
		h.ExpectLast(want)
	}
}

func TestADailyWindowFollowsOnFromTheLast(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings tournament.game=baccarat tournament.window=24h tournament.schedule=daily 18:00")
	h.Wait(2 * time.Hour)
	h.Do("ann /tournament join")
	bet(h, "ann", 20, playerWins)
	h.Wait(24 * time.Hour)
	h.WantPosts("final standings", 1)
	h.ExpectLast("until Tue 2026-03-03 18:00")
}

func TestThoseWhoPaidArePingedWhenALiveTournamentStarts(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /tournament start baccarat hands=1 lobby=5", "ann /tournament join", "bob /tournament join")
	h.Wait(10 * time.Minute)
	h.WantPosts("has begun: ann bob", 1)
	h.Press("bob", "Rematch")
	h.WantHeld(100)
}

func TestAPingFromAStoredPlaceKeepsToThePlatformsLimit(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Mentions = 2
	h.Do("admin /settings tournament.window=1h tournament.schedule=daily 18:00", "ann /notify", "bob /notify", "cat /notify")
	h.Wait(61 * time.Minute)
	h.WantPosts("/notify off", 2)
}

// BenchmarkField gives the cost of a move in a field of 2,000 as a ratio of that in a field of 3.
func BenchmarkField(b *testing.B) {
	for name, open := range map[string]func(testing.TB) store.Store{"bolt": bottest.Bolt, "redis": bottest.Redis} {
		b.Run(name, func(b *testing.B) {
			small, large := finishedField(b, open(b), 3), finishedField(b, open(b), 2000)
			var inSmall, inLarge time.Duration
			for b.Loop() {
				inSmall += playRun(small)
				inLarge += playRun(large)
			}
			b.ReportMetric(float64(inLarge)/float64(inSmall), "large/small")
		})
	}
}

// finishedField opens a window in which all the entrants but one have finished.
func finishedField(b *testing.B, data store.Store, entrants int) *bottest.House {
	h := bottest.New(b, data)
	h.Do("admin /tournament start baccarat window=7d hands=10 buyin=0")
	for n := range entrants - 1 {
		h.Do(fmt.Sprint("p", n, " /tournament join"))
		bet(h, fmt.Sprint("p", n), 1000, bottest.BankerWins)
	}
	return h
}

// playRun times the ten moves of a newcomer, whom the operator then deletes so that the field does not grow.
func playRun(h *bottest.House) time.Duration {
	h.Do("new /tournament join")
	start := time.Now()
	for range 10 {
		bet(h, "new", 200, playerWins)
	}
	took := time.Since(start)
	if _, err := h.Bot.DeletePerson(h.Context(), "test:new"); err != nil {
		h.Fatal(err)
	}
	return took
}

func TestAMembersWindowCannotDelayTheScheduledOne(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings tournament.window=2h tournament.schedule=daily 20:00")
	h.Hears("ann", "/tournament start window=3d", "opens here Sun 2026-03-01 20:00")
	h.Do("ann /tournament start window=3h")
}
