package host_test

import (
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

// tie is the cards of a coup that is drawn at 9.
const tie = "9S 9H KD QC"

// coup plays a hosted round of baccarat, up to the next one's table.
func coup(h *bottest.House, cards string, bets ...string) {
	h.Helper()
	h.Stack(cards)
	h.Do(bets...)
	h.Wait(15 * time.Second)
}

func TestAnEveningEndsWithItsWinnersAndItsBiggestHand(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Do("ann /host baccarat rounds=3")
		coup(h, bottest.BankerWins, "ann /baccarat banker 1000", "bob /baccarat player 500", "dan /baccarat banker 1000")
		h.Restart()
		coup(h, tie, "bob /baccarat tie 150")
		coup(h, bottest.BankerWins, "cat /baccarat player 100")
		h.ExpectLast(
			"Baccarat · the evening · 3 rounds\n🥇 ann · +950\n🥇 dan · +950\n🥉 bob · +700\nBiggest hand · round 2",
			"bob · +1,200 · bet Tie 150", "Player · 9♠ K♦ · 9", "Banker · 9♥ Q♣ · 9",
		)
		h.Contains(h.Press("cat", "Ping me next time"), "You will be pinged")
		h.Contains(h.Press("cat", "Host again"), "The table is open")
		if stored := h.Everything(); strings.Contains(stored, "evening/") {
			h.Errorf("the evening is still stored:\n%s", stored)
		}
	})
}

func TestAnEveningIsSummedUpOnceHoweverItEnds(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*bottest.House)
		want string
	}{
		"stopped":     {func(h *bottest.House) { h.Do("ann /host stop") }, "2 rounds\n🥇 ann · +190"},
		"left asleep": {func(h *bottest.House) { h.Wait(10 * time.Minute) }, "2 rounds\n🥇 ann · +190"},
		"replaced in its sleep": {func(h *bottest.House) {
			h.Wait(time.Minute)
			h.Do("bob /host blackjack")
		}, "2 rounds\n🥇 ann · +190"},
		"stopped with a bet placed": {func(h *bottest.House) {
			h.Stack(bottest.BankerWins)
			h.Do("ann /baccarat player 200", "ann /host stop")
			h.Wait(10 * time.Second)
		}, "3 rounds\nNobody finished ahead."},
		"stopped, and its bet taken back": {func(h *bottest.House) {
			h.Do("ann /baccarat player 200", "ann /host stop", "ann /leave")
			h.Wait(10 * time.Minute)
		}, "2 rounds\n🥇 ann · +190"},
		"woken after a doze": {func(h *bottest.House) {
			h.Wait(5 * time.Minute)
			coup(h, bottest.BankerWins, "ann /baccarat banker 100")
			h.Do("ann /host stop")
		}, "3 rounds\n🥇 ann · +285"},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Do("ann /host baccarat")
			for range 2 {
				coup(h, bottest.BankerWins, "ann /baccarat banker 100")
			}
			c.end(h)
			h.Wait(5 * time.Second)
			h.WantPosts("the evening · "+c.want, 1)
			h.Wait(2 * time.Hour)
			h.WinAtBaccarat("bob", 10)
			h.Wait(time.Hour)
			h.WantPosts("the evening", 1)
			if stored := h.Everything(); strings.Contains(stored, "evening") {
				t.Errorf("the evening is still stored:\n%s", stored)
			}
		})
	}
}

func TestAnEveningWaitsOutATournament(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /host baccarat")
	for range 2 {
		coup(h, bottest.BankerWins, "ann /baccarat banker 100")
	}
	h.Do("admin /settings timer.decision=600", "ann /tournament start baccarat lobby=5", "ann /tournament join", "bob /tournament join")
	h.Wait(11 * time.Minute)
	h.WantPosts("the evening", 0)
	h.Do("admin /tournament cancel")
	h.Wait(11 * time.Minute)
	h.WantPosts("the evening", 1)
}

func TestAnEveningLeavesOutSomeoneWhoWasForgotten(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /host baccarat")
	for range 2 {
		coup(h, bottest.BankerWins, "ann /baccarat banker 100", "zelda /baccarat banker 1000")
	}
	h.Contains(h.PressData("zelda", h.Say("zelda", "/forget").Buttons[0][0].Data), "deleted")
	if stored := h.Everything(); strings.Contains(stored, "zelda") {
		t.Errorf("she is still stored:\n%s", stored)
	}
	h.Do("ann /host stop")
	h.Wait(0)
	if summary := h.Posted("the evening"); len(summary) != 1 || !strings.HasSuffix(summary[0], "🥇 ann · +190") {
		t.Errorf("the summary was %q", summary)
	}
}

func TestAScheduledEveningOpensOnceAndPings(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.DoIn("games", "bob /notify")
		h.Contains(h.SayIn("games", "admin", "/settings host.schedule=daily 8pm host.game=niuniu"), "Next hosted evening: 2026-03-01 20:00")
		h.Wait(3*time.Hour - time.Second)
		h.WantPosts("Place your bets", 0)
		h.Restart()
		h.Wait(time.Second)
		h.ExpectLast("Niuniu · crowd", "Place your bets")
		if topic := h.LastPost().Place.Topic; topic != "games" {
			h.Errorf("it opened in %q", topic)
		}
		h.Contains(h.SayIn("games", "bob", "/host stop"), "Only an admin")
		h.Wait(23 * time.Hour)
		h.WantPosts("A Niuniu table is open", 1)
		h.Do("admin /settings host.channel=here")
		h.Wait(time.Hour)
		if last := h.PlainLastPost(); last.Place.Topic != "" || !strings.Contains(last.Text, "Place your bets") {
			h.Errorf("the next day brought %+v", last)
		}
		h.Do("admin /settings host.schedule=off", "admin /host stop")
		h.Wait(time.Minute)
		posts := len(h.Posts())
		if h.Wait(48 * time.Hour); len(h.Posts()) > posts {
			h.Errorf("it went on: %+v", h.LastPost())
		}
	})
}

func TestAScheduledEveningGivesWayToWhatIsGoingOn(t *testing.T) {
	scheduled := func() *bottest.House {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings host.schedule=daily 18:00")
		h.Wait(time.Hour - 10*time.Second)
		return h
	}
	h := scheduled()
	h.Do("ann /host blackjack")
	h.Wait(time.Hour)
	h.WantPosts("Baccarat", 0)

	h = scheduled()
	h.Do("ann /tournament start baccarat lobby=5", "ann /tournament join", "bob /tournament join")
	h.Wait(20 * time.Second)
	h.Do("admin /tournament cancel")
	h.Wait(50 * time.Second)
	h.ExpectLast("Baccarat · round 1", "Place your bets")

	h = scheduled()
	h.Clock.Jump(2 * time.Hour)
	h.Wait(time.Hour)
	h.WantPosts("Baccarat", 0)
	h.Hears("admin", "/settings host", "2026-03-02 18:00")

	h = scheduled()
	refusals := 0
	h.Refuse = func(chat.Post) error {
		refusals++
		return chat.ErrForbidden
	}
	if h.Wait(72 * time.Hour); refusals > 4 {
		t.Errorf("a chat that bars the bot was tried %d times in three days", refusals)
	}
}
