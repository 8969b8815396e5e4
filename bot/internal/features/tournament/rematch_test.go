package tournament_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/stage"
)

func calledOff(t *testing.T, start string) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do(start, "ann /tournament join")
	h.Wait(2 * time.Minute)
	h.ExpectLast("the tournament is off", "Reopen it")
	return h
}

func TestALobbyThatIsCalledOffReopensForADayAtItsPrice(t *testing.T) {
	t.Parallel()
	h := calledOff(t, "ann /tournament start baccarat knockout hands=4 buyin=250 stack=500")
	h.ExpectLast("with no knockouts")
	h.Contains(h.Press("ann", "Reopen for 24 h · 250"), "hand 1 of 4")
	h.Wait(time.Second)
	h.ExpectLast("Baccarat tournament", "until Mon 2026-03-02 17:02", "4 hands · stack 500 · buy-in 250")
	h.Press("bob", "Reopen for 24 h · 250")
	h.WantHeld(500)
}

func TestReopeningTakesTheRightsThatStartingDoes(t *testing.T) {
	t.Parallel()
	h := calledOff(t, "admin /tournament start buyin=9000 prize=50")
	h.ExpectLast("only if an admin reopens it")
	h.Do("admin /settings max=1000")
	h.Contains(h.Press("ann", "Reopen for 24 h"), "Only an admin may set a buy-in")
	h.WantHeld(0)
	h.Press("admin", "Reopen for 24 h")
	h.Wait(2 * time.Minute)
	h.ExpectLast("prize pool 9,050")
}

func TestAnOldReopenButtonLeavesALaterLobbyAlone(t *testing.T) {
	t.Parallel()
	h := calledOff(t, "ann /tournament start")
	h.Do("bob /tournament start baccarat")
	h.Contains(h.Press("ann", "Reopen for 24 h"), "no tournament to play again")
}

func TestALobbyReopensOnEachPlatform(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(stage.Alice, "/tournament start")
		s.Wait(2 * time.Minute)
		s.Press(stage.Alice, "Reopen for 24 h · 100")
		s.Wait(2 * time.Minute)
		s.Shows("play when you like", "Entered: 1")
	})
}

func TestAnOldButtonPaysForNoOtherTournament(t *testing.T) {
	t.Parallel()
	for _, later := range []string{"baccarat window=1h", "blackjack hands=3 window=1h", "baccarat"} {
		h := calledOff(t, "ann /tournament start")
		old := slices.Concat(h.LastPost().Buttons...)
		h.Do("bob /tournament start " + later)
		for _, button := range old {
			// The offer of computers opens a live tournament, which may stand beside one with a window.
			if strings.HasPrefix(button.Label, "Reopen") || later == "baccarat" {
				h.PressData("ann", button.Data)
			}
		}
		h.WantHeld(0)
	}
}
