package host_test

import (
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

const drumroll = "The last card"

func TestAHostedTableTurnsItsLastCardsOneStepAtATime(t *testing.T) {
	for name, c := range map[string]struct {
		cards string
		lines []string
		// steps has what each step shows, and last is the card that only the result does.
		steps []string
		last  string
	}{
		"baccarat": {
			"2S 3H 3D KC 2H 6C", []string{"ann /host baccarat", "ann /baccarat banker 100"},
			[]string{"Player: 2♠ 3♦ ▒\nBanker: 3♥ K♣ ▒", "Player: 2♠ 3♦ 2♥ · 7\nBanker: 3♥ K♣ ▒"}, "6♣",
		},
		"blackjack": {"AS 9H KD 8C", []string{"ann /host blackjack", "ann /deal 100"}, []string{"Dealer: 9♥ ▒"}, "8♣"},
		"a pot": {
			"KS QS JS 2H 4H KH QH JH 4D 3C", []string{"ann /host pot", "ann /niuniu 100", "bob /niuniu 100"},
			[]string{"K♠ Q♠ J♠ 2♥ ▒", "Bull 6"}, "3♣",
		},
		"a crowd": {
			"KS QS JS 2H 4H KH QH JH 4D 3C KD QD JD 5D 3H KC QC JC 5C 4C TS TH TD AS 9C", []string{"ann /host niuniu", "ann /niuniu north 100"},
			[]string{"K♠ Q♠ J♠ 2♥ ▒", "Bull 9 x2\nHouse: 10♠ 10♥ 10♦ A♠ ▒"}, "9♣",
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Holds.Revisable = true
			h.Stack(c.cards)
			h.Do(c.lines...)
			h.Wait(10 * time.Second)
			for _, step := range c.steps {
				h.Restart()
				h.Wait(2 * time.Second)
				h.ExpectLast(step, drumroll)
				if post := h.PlainLastPost(); strings.Contains(post.Text, c.last) || strings.Contains(post.Text, "→") || len(post.Buttons) > 0 {
					t.Errorf("a step gives too much away: %+v", post)
				}
			}
			h.Wait(2 * time.Second)
			h.ExpectLast(c.last, "→")
			h.WantLeft("→")
		})
	}
}

func TestSuspenseGivesWayToTheBetsOfABusyChat(t *testing.T) {
	for bets, want := range map[int]int{1: 2, 9: 0} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Holds.Revisable = true
		h.Gap, h.PerMinute = time.Second, 20
		h.Do("ann /host baccarat")
		for range bets {
			h.Wait(time.Second)
			h.Do("ann /baccarat banker +10")
		}
		h.Wait(time.Duration(18-bets) * time.Second)
		h.WantPosts(drumroll, want)
		h.WantPosts("→", 1)
	}
}

func TestSuspenseKeepsNobodyWaitingForAnAnswer(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Revisable = true
	h.Do("ann /host baccarat", "ann /baccarat banker 100")
	h.Wait(11 * time.Second)
	h.Send("bob", "/baccarat tie 99999", bottest.InChat)
	h.Wait(time.Second)
	h.ExpectLast("→")
	h.WantPosts(drumroll, 0)
}
