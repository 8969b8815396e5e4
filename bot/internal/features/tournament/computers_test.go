package tournament_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/games"
	"croupier/internal/testkit/bottest"
)

// computersRecord matches a record's key, or a member of a board, that is a computer's.
var computersRecord = regexp.MustCompile(`(?m)^\S+ \S*#[a-z]+#\S*|"member":"#`)

func TestOnePersonPlaysComputersInEveryGameAndFormat(t *testing.T) {
	for terms, bet := range map[string]string{
		"blackjack": "/deal min", "blackjack knockout": "/deal min", "blackjack duplicate": "/deal min",
		"baccarat": "/baccarat player min", "baccarat knockout": "/baccarat player min",
		"niuniu": "/niuniu min", "niuniu knockout": "/niuniu min",
	} {
		t.Run(terms, func(t *testing.T) {
			t.Parallel()
			h := bottest.New(t, bottest.Bolt(t))
			h.Holds.Pictures = false
			h.Shuffle(1)
			begin(h, terms+" hands=5 computers=8", "ann")
			h.WantHeld(100)
			// The clock never moves, so any wait for a computer would stall it.
			for hand := 0; hand < 8 && len(h.Posted("final standings")) == 0; hand++ {
				h.Restart()
				h.Do("ann " + bet)
				h.Say("ann", "/insurance no")
				h.Say("ann", "/stand")
				h.Wait(0)
			}
			shows(h, "final standings", "🤖 Martingale 2", "wins 100")
			balances, held := h.Audit()
			if stored := computersRecord.FindString(h.Everything()); stored != "" || held != 0 || balances["ann"] != 10_000*games.Chip {
				t.Errorf("%s is held, the wallets are %v, and a computer has %q", held, balances, stored)
			}
		})
	}
}

func TestALoneEntrantIsOfferedComputers(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /tournament start baccarat lobby=180", "ann /tournament join")
	h.Wait(0)
	h.Contains(h.Press("bob", "Add computers"), "only by a lobby's one entrant")
	h.Contains(h.Press("ann", "Add computers"), "taken their seats")
	h.Hears("ann", "/tournament computers", "only by a lobby's one entrant")
	h.Wait(15 * time.Second)
	shows(h, "hand 1 of 10", "🤖 Flat bet 2")
	h.Do("ann /tournament leave")
	shows(h, "final standings", "Computers take no prize")
	h.WantHeld(0)
}

func TestComputersDoNotPlayByThemselves(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	begin(h, "computers=3")
	h.WantPosts("Nobody joined the computers", 1)
	begin(h, "computers=3 hands=20", "ann")
	h.Wait(5 * time.Minute)
	shows(h, "final standings", "ended early")
	h.WantPosts("hand 3 of 20", 0)
	h.WantHeld(0)
}

func TestAComputerTakesNoTitle(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	players := []string{"ann", "bob", "cat", "dan"}
	begin(h, "baccarat hands=5 computers=1", players...)
	h.Stack(strings.Repeat("KS 9S TS QS ", 5))
	for range 5 {
		for _, player := range players {
			h.Do(player + " /baccarat player min")
		}
	}
	shows(h, "final standings", "No title: a computer won.", "wins 100")
	h.Hears("ann", "/leaderboard titles", "Nobody is on this board")
}

func TestOnePersonAgainstComputersPausesNobodyElse(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H 6D 9C")
	h.Do("ann /deal 10", "ann /dealnow", "ann /tournament start blackjack computers=1 lobby=5", "ann /tournament join")
	h.Wait(20 * time.Second)
	h.WantPosts("hand 1 of 10", 0)
	h.Do("ann /stand")
	h.Wait(10 * time.Second)
	shows(h, "hand 1 of 10")
	h.Contains(h.PressData("bob", h.LastPost().Buttons[0][0].Data), "not in this tournament")

	h.Stack("TS 9H 6D 9C")
	h.Do("bob /deal 10", "bob /dealnow", "bob /hint", "ann /deal 100")
	h.Hears("ann", "/hint", "tournament")
	h.Do("bob /stand")
	h.WantHeld(100)
}
