package simulate

import (
	"context"
	"math"
	"math/rand/v2"

	"croupier/games/odds/staking"
)

// sessions is a Player whose every round is a whole session of a betting system.
type sessions struct {
	staking.Session
	random rand.PCG
	// counted has numbers of sessions in place of chances. Those add up alike in any order.
	counted staking.Fate
}

func newSessions(session staking.Session) *sessions {
	return &sessions{Session: session, counted: staking.Fate{Endings: staking.Endings{}}}
}

func (s *sessions) Start(random rand.PCG) { s.random = random }

func (*sessions) Count() int { return 0 }

func (s *sessions) Play(runs int64, tally *Tally) {
	for range runs {
		played := s.playOne()
		tally.Add(played.Staked*(Unit/staking.Unit), played.Net*(Unit/staking.Unit))
	}
}

func (s *sessions) playOne() staking.Played {
	played := s.Session.Play(&s.random)
	s.counted.Endings.Add(played.Net, 1)
	if played.Stop == staking.Bust {
		s.counted.Bust++
	}
	if played.Stop == staking.AtGoal {
		s.counted.Goal++
	}
	return played
}

// shares returns the chances of a fate, from what some players counted in so many runs.
func shares(runs int64, players ...*sessions) staking.Fate {
	fate := staking.Fate{Endings: staking.Endings{}}
	for _, player := range players {
		fate.Bust += player.counted.Bust
		fate.Goal += player.counted.Goal
		for net, count := range player.counted.Endings {
			fate.Endings[net] += count
		}
	}
	for net, count := range fate.Endings {
		if net > 0 {
			fate.Ahead += count
		}
		fate.Endings[net] /= float64(runs)
	}
	fate.Bust /= float64(runs)
	fate.Goal /= float64(runs)
	fate.Ahead /= float64(runs)
	return fate
}

// Sessions plays a valid session once for each round of a plan.
func Sessions(ctx context.Context, plan Plan, session staking.Session) (*Result, staking.Fate) {
	var players []*sessions
	result := Run(ctx, plan, func() Player {
		players = append(players, newSessions(session))
		return players[len(players)-1]
	})
	fate := shares(result.Rounds, players...)
	fate.EV = result.EV() * float64(session.Base)
	fate.Staked = float64(result.Staked) / Unit / float64(result.Rounds) * float64(session.Base)
	return result, fate
}

// mostEstimatedRuns gives any chance a standard error of 0.1 points or less.
const mostEstimatedRuns = 250_000

// Estimate is a fate that was found by simulation.
type Estimate struct {
	staking.Fate
	Runs int64
	// ChanceErr is the largest standard error that a chance can have. The others are those of the amounts, in chips.
	ChanceErr, StakedErr, EVErr float64
}

// EstimateFate stands in for solving a valid session. It plays about so many rounds in all, and always the same ones.
// The EV is the bet's edge times the mean staked, which is true of every system and far steadier than the mean result.
func EstimateFate(session staking.Session, rounds int) Estimate {
	player := newSessions(session)
	player.Start(Stream(0, 0))
	var runs int64
	var sum, squares float64
	for ; runs < 2 || rounds > 0 && runs < mostEstimatedRuns; runs++ {
		played := player.playOne()
		rounds -= played.Rounds
		staked := session.Chips(float64(played.Staked))
		sum += staked
		squares += staked * staked
	}
	n, edge := float64(runs), session.Bet.Edge()
	estimate := Estimate{Fate: shares(runs, player), Runs: runs, ChanceErr: 0.5 / math.Sqrt(n)}
	estimate.Staked = sum / n
	estimate.StakedErr = math.Sqrt(max(0, squares-sum*sum/n) / (n - 1) / n)
	estimate.EV, estimate.EVErr = edge*estimate.Staked, math.Abs(edge)*estimate.StakedErr
	return estimate
}
