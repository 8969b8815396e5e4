package simulate_test

import (
	"math"
	"reflect"
	"testing"

	"croupier/games/odds/staking"
	"croupier/games/simulate"
)

func TestSessionsAgreeWithTheSolverOnAnyNumberOfThreads(t *testing.T) {
	bet := staking.Bet{{Chance: 0.45, Pays: 95}, {Chance: 0.45, Pays: -100}, {Chance: 0.1}}
	session := staking.Session{System: staking.Martingale, Bet: bet, Rounds: 60, Bankroll: 205, Base: 2, Limit: 100, Goal: 40, ResetOnTie: true}
	want, err := session.Solve(staking.MostWork)
	if err != nil {
		t.Fatal(err)
	}
	plan := simulate.Plan{Rounds: 50_000, Seed: 1, Block: 1000, Threads: 1}
	result, got := simulate.Sessions(t.Context(), plan, session)
	for name, c := range map[string]struct{ got, want, within float64 }{
		"bust": {got.Bust, want.Bust, 0.01}, "goal": {got.Goal, want.Goal, 0.01}, "ahead": {got.Ahead, want.Ahead, 0.01},
		"EV": {got.EV, want.EV, 4 * 2 * result.StdErr()}, "staked": {got.Staked, want.Staked, want.Staked / 50},
	} {
		if math.Abs(c.got-c.want) > c.within {
			t.Errorf("%s is %v, want %v", name, c.got, c.want)
		}
	}
	plan.Threads = 5
	if _, many := simulate.Sessions(t.Context(), plan, session); !reflect.DeepEqual(got, many) {
		t.Errorf("%+v on one thread, %+v on five", got, many)
	}
}
