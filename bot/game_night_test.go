package bot_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

func TestTheChipsOfASeasonThatIsOverAreNeitherBetNorScored(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H TD 9C")
	h.Do("ann /balance", "admin /settings bet.max=50000", "admin /grant @ann 500000", "ann /deal 20000", "ann /dealnow", "admin /season reset confirm")
	h.Wait(time.Second)
	if reply := h.Say("ann", "/niuniu 2000 pot"); !reply.Kind.Failed() {
		t.Errorf("the old chips were bet: %s", reply.Text)
	}
	h.Do("ann /stand")
	h.Hears("ann", "/balance", "10,000")
	h.Hears("ann", "/leaderboard", "Nobody")
}

func TestABanMayGiveItsReason(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /balance", "admin /ban @bob for spamming")
	h.Hears("bob", "/deal 100", "banned")
}

func TestAStreakOutlastsForget(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for range 3 {
		h.Do("ann /daily")
		h.Wait(24 * time.Hour)
	}
	h.Do("ann /forget confirm")
	h.Hears("ann", "/daily", "4 days in a row")
}

func TestAPageOfABoardIsNamedAsPeopleTypeIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	want := h.Say("ann", "/leaderboard page=2").Text
	h.Hears("ann", "/leaderboard page 2", want)
	h.Hears("ann", "/leaderboard 2", want)
}

func TestAMembersPingDoesNotSilenceAScheduledTournament(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /notify", "admin /settings tournament.schedule=daily 17:20", "bob /host baccarat")
	h.Wait(21 * time.Minute)
	if pings := h.Posted("/notify off"); len(pings) != 2 {
		t.Errorf("the pings were %q", pings)
	}
}

func TestATournamentsMinimumNeverHoldsMoreThanTheStartingStack(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings niuniu.pays=crazy", "ann /tournament start niuniu hands=2 lobby=5", "ann /tournament join", "bob /tournament join")
	h.Wait(6 * time.Second)
	h.Do("ann /niuniu min", "bob /niuniu min")
	h.Wait(time.Second)
	h.Press("ann", "Min 100")
}
