package tournament_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

// field returns entrants whose names are as long as names get.
func field(count int) (players []string) {
	for at := range count {
		players = append(players, fmt.Sprintf("%03d_has_a_long_name_", at))
	}
	return players
}

func TestEveryScreenOfTwoHundredIsOnePost(t *testing.T) {
	for _, c := range []struct {
		terms, bet string
		// last is on the last line of a result, which is the first to go if the screen is cut.
		last     string
		pictured bool
	}{
		{"blackjack duplicate", "/deal ", "New shuffle", true},
		{"blackjack duplicate", "/deal ", "New shuffle", false},
		{"baccarat knockout", "/baccarat player ", " even", true},
		{"baccarat knockout", "/baccarat player ", " even", false},
	} {
		terms, bet := c.terms, c.bet
		t.Run(fmt.Sprint(terms, " ", c.pictured), func(t *testing.T) {
			t.Parallel()
			h, players := bottest.New(t, bottest.Bolt(t)), field(200)
			h.Holds.Text, h.Holds.Tables = 2000, c.pictured
			begin(h, terms+" hands=2 stack=1000000 buyin=9999", players...)
			h.Stack("9S 5H 2D 4C")
			for at, player := range players[1:] {
				h.Do(fmt.Sprint(player, " ", bet, 100_000+at))
			}
			shows(h, "Waiting for "+players[0], "and 190 more", "Minimum")
			h.Do(players[0] + " " + bet + "20000")
			h.Wait(30 * time.Second)
			shows(h, " won · ", "🥇", "more", c.last)
			h.Contains(h.Press(players[150], "My standing"), " of 200")
			h.Wait(10 * time.Minute)
			shows(h, "final standings", "and 190 more")
			h.Contains(h.Press(players[150], "My standing"), "Your last tournament")
			for _, post := range h.Posts() {
				if !strings.HasPrefix(post.Text, "🏆") {
					t.Errorf("a screen has spilled into another post:\n%s", post.Text)
				}
			}
			if _, held := h.Audit(); held != 0 {
				t.Errorf("%s chips are still held", held)
			}
		})
	}
}

func TestThirtyWhoHaveSplitCanAllSeeTheirCards(t *testing.T) {
	h, players := bottest.New(t, bottest.Bolt(t)), field(30)
	h.Holds.Tables = true
	begin(h, "blackjack", players...)
	h.Stack(strings.Repeat("8S ", 30) + "6D " + strings.Repeat("8C ", 30) + "9D " + strings.Repeat("2H ", 60))
	for _, move := range []string{"/deal 100", "/split", "/hit"} {
		for _, player := range players {
			h.Do(player + " " + move)
		}
	}
	shows(h, "Dealer: 6♦", "My cards", "30 s")
	for _, player := range players {
		isSecret(h, h.Press(player, "My cards"), "8♠ 2♥ 2♥ · 12 ◀")
	}
	for _, player := range players[:28] {
		h.Do(player+" /stand", player+" /stand")
	}
	shows(h, "Dealer: 6♦", players[28]+" · 8♠ 2♥ 2♥", players[29]+" · 8♠ 2♥ 2♥")
}

func TestAnAbsenteeIsPlayedForUntilTheyReturn(t *testing.T) {
	for way, comeBack := range map[string]func(*bottest.House) chat.Reply{
		"a button": func(h *bottest.House) chat.Reply { return h.Press("bob", "I'm back") },
		"a move":   func(h *bottest.House) chat.Reply { return h.Say("bob", "/hit") },
		"a bet":    func(h *bottest.House) chat.Reply { return h.Say("bob", "/deal 100") },
	} {
		t.Run(way, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			begin(h, "blackjack", "alice", "bob")
			h.Stack(strings.Repeat("TS TH 9S TD KH KC ", 4))
			h.Do("alice /deal 100")
			h.Wait(30 * time.Second)
			h.Do("alice /stand")
			h.Wait(30 * time.Second)
			shows(h, "hand 2 of 10", "Away, and played for: bob")
			h.Do("alice /deal 100", "alice /stand", "alice /deal 100")
			shows(h, "hand 3 of 10", "Dealer", "Away, and played for: bob")
			h.Restart()
			h.Contains(comeBack(h), "Welcome back")
			h.Do("alice /stand", "alice /deal 100")
			shows(h, "hand 4 of 10", "⏳ bob", "Minimum")
		})
	}
}

func TestTwoIdlersCloseAGameOnlyBriefly(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /tournament start baccarat hands=50 buyin=0 lobby=10m", "alice /tournament join", "bob /tournament join")
	h.Wait(8 * time.Minute)
	h.Do("carol /baccarat banker 10")
	h.Wait(90 * time.Second)
	h.Hears("carol", "/baccarat banker 10", "paused for a tournament")
	h.Wait(90 * time.Second)
	shows(h, "final standings", "ended early")
	h.Do("carol /baccarat banker 10")
}

func BenchmarkADuplicateHand(b *testing.B) {
	for _, count := range []int{3, 200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			h, players := bottest.New(b, bottest.Bolt(b)), field(count)
			var spent time.Duration
			for b.Loop() {
				begin(h, "duplicate buyin=0", players...)
				h.Stack("2S 6H 3D TC 2C")
				start := time.Now()
				for _, move := range []string{"/deal 20", "/hit", "/stand"} {
					for _, player := range players {
						h.Do(player + " " + move)
					}
				}
				spent += time.Since(start)
				h.Do("admin /tournament cancel")
				h.Wait(time.Minute)
			}
			b.ReportMetric(spent.Seconds()*1000/float64(3*count*b.N), "ms/action")
		})
	}
}
