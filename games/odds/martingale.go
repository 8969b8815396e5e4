package odds

import "croupier/games/odds/staking"

// Martingale is the simplest question that a staking.Session answers: doubling after each loss, at even money.
type Martingale struct {
	Rounds         int
	Bankroll, Base int64
	// Win and Tie are the chances of one round.
	Win, Tie float64
}

func (m Martingale) session() staking.Session {
	bet := staking.Bet{{Chance: m.Win, Pays: staking.Unit}, {Chance: m.Tie}, {Chance: max(0, 1-m.Win-m.Tie), Pays: -staking.Unit}}
	return staking.Session{System: staking.Martingale, Bet: bet, Rounds: m.Rounds, Bankroll: m.Bankroll, Base: m.Base}
}

// Solve returns how the sessions end.
func (m Martingale) Solve() (staking.Fate, error) { return m.session().Solve(staking.MostWork) }

// Survives returns the most opening losses in a row after which the next stake can still be made.
func (m Martingale) Survives() int {
	losses, _ := m.session().Survives()
	return losses
}
