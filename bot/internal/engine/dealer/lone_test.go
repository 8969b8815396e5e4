package dealer_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

const (
	coup    = "ann /baccarat banker 100"
	betTime = 10 * time.Second
)

// alone is a channel in which Ann has played the last two rounds by herself, a minute ago. It is just after 17:00 UTC.
func alone(t *testing.T) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	for range 2 {
		h.Do(coup)
		h.WantHeld(100)
		h.Wait(time.Minute)
	}
	return h
}

// timeToDeal makes a bet of a game that has no decisions, and returns how long it waits.
func timeToDeal(h *bottest.House, bet string) (waited time.Duration) {
	h.Helper()
	h.Do(bet)
	for _, held := h.Audit(); held > 0 && waited < time.Minute; _, held = h.Audit() {
		h.Wait(time.Second)
		waited += time.Second
	}
	return waited
}

func TestWhoIsDealtAtOnce(t *testing.T) {
	const lastCall = 3 * time.Second
	do := func(lines ...string) func(*bottest.House) {
		return func(h *bottest.House) {
			h.Do(lines...)
			h.Wait(time.Minute)
		}
	}
	wait := func(length time.Duration) func(*bottest.House) {
		return func(h *bottest.House) { h.Clock.Jump(length) }
	}
	for name, c := range map[string]struct {
		before func(*bottest.House)
		bet    string
		want   time.Duration
	}{
		"the same game":            {do(), coup, 0},
		"several spots":            {do(), coup + " tie 10 pairs 20", 0},
		"another game":             {do(), "ann /niuniu 100", 0},
		"niuniu's crowd mode":      {do(), "ann /niuniu crowd north 100", 0},
		"after a restart":          {(*bottest.House).Restart, coup, 0},
		"late the next day":        {wait(30*time.Hour + 55*time.Minute), coup, 0},
		"the day after that":       {wait(31 * time.Hour), coup, lastCall},
		"with the clock gone back": {wait(-48 * time.Hour), coup, 0},
		"after talk":               {do("bob /balance", "bob /table"), coup, 0},
		"someone else":             {do(), "bob /baccarat banker 100", betTime},
		"pot":                      {do(), "ann /niuniu 100 pot", betTime},
		"grab after niuniu":        {do("ann /niuniu 100"), "ann /niuniu 100 grab", betTime},
		"with timer.early off":     {do("admin /settings timer.early=off"), coup, betTime},
		"after a friend's round":   {do("bob /niuniu 100"), coup, lastCall},
		"after a bet taken back":   {do("bob /niuniu 100", "bob /leave"), coup, lastCall},
		"after a friend's entry":   {do("ann /tournament start blackjack", "bob /tournament join"), coup, lastCall},
		"after being forgotten":    {do("ann /forget confirm"), coup, betTime},
		"at a hosted table":        {func(h *bottest.House) { h.Do("ann /host baccarat") }, coup, betTime},
		"after play in another topic": {func(h *bottest.House) {
			h.DoIn("7", "bob /baccarat banker 100")
			h.Wait(time.Minute)
		}, coup, 0},
	} {
		t.Run(name, func(t *testing.T) {
			h := alone(t)
			c.before(h)
			if got := timeToDeal(h, c.bet); got != c.want {
				t.Errorf("the deal came after %v, want %v", got, c.want)
			}
		})
	}
}

func TestTheNextDayIsTheCommunitysOwn(t *testing.T) {
	h := alone(t)
	// It is past 01:00 there, so the day after has 47 hours to run.
	h.Do("admin /settings timezone=Asia/Shanghai", coup)
	h.Wait(46 * time.Hour)
	if waited := timeToDeal(h, coup); waited != 0 {
		t.Errorf("the deal came after %v", waited)
	}
}

func TestOneRoundAloneEndsALongAbsence(t *testing.T) {
	h := alone(t)
	h.Wait(7 * 24 * time.Hour)
	if first, second := timeToDeal(h, coup), timeToDeal(h, coup); first == 0 || second != 0 {
		t.Errorf("the deals came after %v and %v", first, second)
	}
}

func TestAFriendsBetGoesOnTheNextRoundAndBringsTheWindowBack(t *testing.T) {
	h := alone(t)
	h.Stack("9S 9H 9D 9C")
	h.Do("ann /deal 100")
	h.Wait(time.Second)
	h.Hears("bob", "/deal 50", "on the next round")
	h.Do("ann /stand", "ann /deal 100")
	h.Wait(0)
	h.ExpectLast("round 2", "ann", "bob", "the deal is in")
	h.WantHeld(150)
}

func TestAFriendWhoJustMissesADealHasTheWholeWindow(t *testing.T) {
	h := alone(t)
	h.Do(coup)
	h.Wait(time.Second)
	h.Hears("bob", "/baccarat player 50", "had just been dealt")
	if waited := timeToDeal(h, coup); waited != betTime {
		t.Errorf("the deal came after %v", waited)
	}
}

func TestABetIsDealtAtOnceThoughTheLastResultIsUnposted(t *testing.T) {
	h := alone(t)
	h.Do(coup, coup, coup)
	h.WantHeld(0)
}

func TestASecondPressOnAnOldBoardCanBeTakenBack(t *testing.T) {
	h := alone(t)
	h.Press("ann", "Again 100")
	h.Clock.Jump(time.Second)
	h.Contains(h.Press("ann", "Again 100"), "/leave takes it back")
	h.WantHeld(100)
}

func TestAPotHasItsFullTimeThoughItBeganAsAnotherMode(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	timeToDeal(h, "ann /niuniu 100")
	h.Wait(time.Minute)
	h.Do("ann /niuniu 100")
	if waited := timeToDeal(h, "ann /niuniu 100 pot"); waited != betTime {
		t.Errorf("the deal came after %v", waited)
	}
}

func TestDealNowIsNoMistakeJustAfterADealAtOnce(t *testing.T) {
	h := alone(t)
	h.Do(coup)
	if reply := h.Say("ann", "/dealnow"); reply.Kind != chat.Receipt || !strings.Contains(reply.Text, "Already dealt") {
		t.Errorf("answered %+v", reply)
	}
	h.Hears("bob", "/dealnow", "no bet waiting")
	h.Wait(time.Minute)
	h.Hears("ann", "/dealnow", "no bet waiting")
}

func TestARunAloneIsForgottenWithItsPlayer(t *testing.T) {
	h := alone(t)
	before := h.Everything()
	h.Do("ann /forget confirm")
	if after := h.Everything(); !strings.Contains(before, "lone/") || strings.Contains(after, "lone/") {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestALonePlayersButtonsDoNotOfferToAddToABet(t *testing.T) {
	h := alone(t)
	adds := func() bool {
		posts := h.Posts()
		return slices.ContainsFunc(slices.Concat(posts[len(posts)-1].Buttons...), func(b chat.Button) bool { return strings.Contains(b.Label, "+") })
	}
	if adds() {
		t.Error("the result that makes the next bet final still offers to add")
	}
	h.Do("bob /baccarat player 100")
	h.Wait(0)
	if !adds() {
		t.Error("a round with time for bets does not offer to add")
	}
}
