package staking_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"croupier/games/odds/staking"
	"croupier/games/simulate"
	_ "croupier/internal/testkit/seeded"
)

const bankerWins, playerWins = 2_292_252_566_437_888.0 / 4_998_398_275_503_360, 2_230_518_282_592_256.0 / 4_998_398_275_503_360

var (
	player = staking.Bet{{Chance: playerWins, Pays: 100}, {Chance: bankerWins, Pays: -100}, {Chance: 1 - bankerWins - playerWins}}
	banker = staking.Bet{{Chance: bankerWins, Pays: 95}, {Chance: playerWins, Pays: -100}, {Chance: 1 - bankerWins - playerWins}}
	halves = staking.Bet{{Chance: 0.35, Pays: 100}, {Chance: 0.1, Pays: 50}, {Chance: 0.45, Pays: -100}, {Chance: 0.1}}

	systems = map[string]staking.System{
		"flat": staking.Flat, "martingale": staking.Martingale, "grand": staking.GrandMartingale, "paroli": staking.Paroli,
		"1326": staking.OneThreeTwoSix, "dalembert": staking.DAlembert, "fibonacci": staking.Fibonacci, "oscar": staking.OscarsGrind,
		"ladder:1,2,3,5,8": staking.Ladder{1, 2, 3, 5, 8}, "ladder:1,3,7": staking.Ladder{1, 3, 7},
		"labouchere:1,2,3,4": staking.Labouchere{1, 2, 3, 4},
	}
)

type failer interface {
	Helper()
	Errorf(format string, args ...any)
}

func near(t failer, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

func TestTheReferenceValues(t *testing.T) {
	file, err := os.ReadFile("testdata/systems.tsv")
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(file)))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatal(len(rows), err)
	}
	for _, row := range rows[1:] {
		column := func(name string) float64 {
			value, _ := strconv.ParseFloat(row[slices.Index(rows[0], name)], 64)
			return value
		}
		bet := map[string]staking.Bet{"player": player, "banker": banker}[row[1]]
		if ratio, isRatio := new(big.Rat).SetString(row[1]); isRatio {
			win, _ := ratio.Float64()
			bet = staking.EvenMoney(win)
		}
		fate, err := staking.Session{
			System: systems[row[0]], Bet: bet, Rounds: int(column("rounds")), Base: 1,
			Bankroll: int64(column("bankroll")), Limit: int64(column("limit")), Goal: int64(column("goal")),
		}.Solve(staking.MostWork)
		if err != nil {
			t.Errorf("%v: %v", row[:6], err)
			continue
		}
		for name, got := range map[string]float64{
			"p_bust": fate.Bust, "p_goal": fate.Goal, "p_ahead": fate.Ahead, "mean_net": fate.EV, "mean_staked": fate.Staked,
			"p_bust_last_round": fate.Bust - fate.BustBy[len(fate.BustBy)-2],
		} {
			near(t, fmt.Sprint(row[:6], name), got, column(name), 1e-9)
		}
	}
}

func anySession(t *rapid.T, mostRounds int) staking.Session {
	steps := rapid.SliceOfN(rapid.Int64Range(1, 6), 1, 4).Draw(t, "steps")
	s := staking.Session{
		System: rapid.SampledFrom([]staking.System{
			staking.Flat, staking.Martingale, staking.GrandMartingale, staking.Paroli, staking.OneThreeTwoSix, staking.DAlembert,
			staking.Fibonacci, staking.OscarsGrind, staking.Ladder(steps), staking.Labouchere(steps),
		}).Draw(t, "system"),
		Bet:        rapid.SampledFrom([]staking.Bet{player, banker, halves, staking.EvenMoney(0.6), staking.EvenMoney(0)}).Draw(t, "bet"),
		Rounds:     rapid.IntRange(1, mostRounds).Draw(t, "rounds"),
		Base:       rapid.Int64Range(1, 7).Draw(t, "base"),
		Goal:       rapid.Int64Range(0, 60).Draw(t, "goal"),
		ResetOnTie: rapid.Bool().Draw(t, "reset"),
	}
	first := s.Base * s.System.Start().Stake
	s.Bankroll = first + rapid.Int64Range(0, 300).Draw(t, "bankroll")
	if rapid.Bool().Draw(t, "limited") {
		s.Limit = first + rapid.Int64Range(0, 40).Draw(t, "limit")
	}
	return s
}

// everyPath plays each sequence of outcomes from the start, in hundredths of a chip.
func everyPath(s staking.Session, path []staking.Outcome, fate *staking.Fate) {
	state, chance := s.System.Start(), 1.0
	var net, staked int64
	for _, outcome := range path {
		chance *= outcome.Chance
		staked += state.Stake * s.Base
		net += state.Stake * s.Base * outcome.Pays
		if outcome.Pays != 0 {
			state = s.System.After(state, outcome.Pays > 0)
		} else if s.ResetOnTie {
			state = s.System.Start()
		}
	}
	switch stake := state.Stake * s.Base; {
	case s.Goal > 0 && net >= 100*s.Goal:
		fate.Goal += chance
	case 100*stake > 100*s.Bankroll+net || s.Limit > 0 && stake > s.Limit:
		fate.Bust += chance
	case len(path) < s.Rounds:
		for _, outcome := range s.Bet {
			everyPath(s, append(path, outcome), fate)
		}
		return
	}
	fate.EV += chance * float64(net) / 100
	fate.Staked += chance * float64(staked)
	if net > 0 {
		fate.Ahead += chance
	}
}

func solved(t *rapid.T, s staking.Session) staking.Fate {
	fate, err := s.Solve(staking.MostWork)
	if err != nil {
		t.Fatal(err)
	}
	return fate
}

func TestTheSolverAgreesWithEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySession(t, 7)
		var want staking.Fate
		everyPath(s, nil, &want)
		got := solved(t, s)
		near(t, "bust", got.Bust, want.Bust, 1e-12)
		near(t, "goal", got.Goal, want.Goal, 1e-12)
		near(t, "ahead", got.Ahead, want.Ahead, 1e-12)
		near(t, "EV", got.EV, want.EV, 1e-9)
		near(t, "staked", got.Staked, want.Staked, 1e-9)
	})
}

func TestEverySystemLosesTheSameShareOfWhatItStakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySession(t, 16)
		fate := solved(t, s)
		near(t, "EV", fate.EV, s.Bet.Edge()*fate.Staked, 1e-9)
	})
}

func TestTheSimulatorAgreesWithTheSolver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySession(t, 14)
		want, got := solved(t, s), simulate.EstimateFate(s, 30_000)
		near(t, "bust", got.Bust, want.Bust, 5*got.ChanceErr)
		near(t, "goal", got.Goal, want.Goal, 5*got.ChanceErr)
		near(t, "ahead", got.Ahead, want.Ahead, 5*got.ChanceErr)
		// A path too rare to be drawn is missing from the error too.
		near(t, "staked", got.Staked, want.Staked, 5*got.StakedErr+want.Staked/200)
		near(t, "EV", got.EV, want.EV, 5*got.EVErr+math.Abs(want.EV)/200)
	})
}

func TestAHistogramKeepsEveryEndingOnItsSideOfZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fate := solved(t, anySession(t, 14))
		lowest, highest := fate.Endings.Span(-1)
		histogram := staking.NewHistogram(lowest, highest, 10)
		var all, ahead float64
		for at, chance := range histogram.Chances(fate.Endings) {
			all += chance
			if histogram.First+int64(at) > 0 {
				ahead += chance
			}
		}
		near(t, "all", all, 1, 1e-12)
		near(t, "ahead", ahead, fate.Ahead, 1e-12)
	})
}

func TestWhatAMartingaleSurvives(t *testing.T) {
	for _, c := range []struct {
		bankroll, limit, stake int64
		losses                 int
	}{{10, 0, 20, 0}, {69, 0, 40, 1}, {70, 0, 80, 2}, {10_000, 80, 160, 3}} {
		losses, stake := staking.Session{System: staking.Martingale, Base: 10, Bankroll: c.bankroll, Limit: c.limit}.Survives()
		if losses != c.losses || stake != c.stake {
			t.Errorf("%+v: %d losses, then %d", c, losses, stake)
		}
	}
}

func TestImpossibleSessionsAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*staking.Session){
		"no rounds":       func(s *staking.Session) { s.Rounds = 0 },
		"no base":         func(s *staking.Session) { s.Base = 0 },
		"over the chips":  func(s *staking.Session) { s.Bankroll = 4 },
		"over the limit":  func(s *staking.Session) { s.Limit = 4 },
		"no steps":        func(s *staking.Session) { s.System = staking.Ladder{} },
		"a step of zero":  func(s *staking.Session) { s.System = staking.Labouchere{1, 0, 1} },
		"too much chance": func(s *staking.Session) { s.Bet = staking.EvenMoney(1.5) },
		"no outcomes":     func(s *staking.Session) { s.Bet = nil },
	} {
		s := staking.Session{System: staking.Ladder{5}, Bet: player, Rounds: 10, Bankroll: 100, Base: 1}
		spoil(&s)
		if _, err := s.Solve(staking.MostWork); err == nil || errors.Is(err, staking.ErrTooManyStates) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheDocumentedLimitsAreWithinReach(t *testing.T) {
	for _, s := range []staking.Session{
		{Bet: player, Rounds: 2000, Bankroll: 12_000, ResetOnTie: true},
		{Bet: player, Rounds: 100, Bankroll: 160_000, ResetOnTie: true},
		{Bet: banker, Rounds: 2000, Bankroll: 1000},
	} {
		s.System, s.Base = staking.Martingale, 1
		fate, err := s.Solve(staking.MostWork)
		if err != nil {
			t.Errorf("%+v: %v", s, err)
		}
		near(t, "EV", fate.EV, s.Bet.Edge()*fate.Staked, 1e-9)
	}
}

func TestTooManyStatesAreRefused(t *testing.T) {
	s := staking.Session{System: staking.Martingale, Bet: player, Rounds: 2000, Bankroll: 1e9, Base: 1, ResetOnTie: true}
	if _, err := s.Solve(staking.MostWork); !errors.Is(err, staking.ErrTooManyStates) {
		t.Errorf("a huge martingale that resets on ties: %v", err)
	}
}
