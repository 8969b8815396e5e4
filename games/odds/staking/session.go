package staking

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// MaxRounds is the most rounds that a Session may have.
	MaxRounds = 2000
	// Unit is one base bet in a payout or a net result, which are whole numbers so that no sum is ever rounded.
	Unit = 100
)

// Outcome is one way that a round can go.
type Outcome struct {
	Chance float64
	// Pays is what a stake of one base bet gains: Unit at even money, 0 on a tie and -Unit on a loss.
	Pays int64
}

// Bet is every way that a round can go. Rounds are independent.
type Bet []Outcome

// EvenMoney returns a bet that never ties.
func EvenMoney(win float64) Bet {
	return Bet{{Chance: win, Pays: Unit}, {Chance: 1 - win, Pays: -Unit}}
}

// Edge returns the share of a stake that is won on average.
func (b Bet) Edge() (edge float64) {
	for _, outcome := range b {
		edge += outcome.Chance * float64(outcome.Pays) / Unit
	}
	return edge
}

// Win returns the chance that a round is won.
func (b Bet) Win() (chance float64) {
	for _, outcome := range b {
		if outcome.Pays > 0 {
			chance += outcome.Chance
		}
	}
	return chance
}

// CanTie reports whether a round may be neither won nor lost.
func (b Bet) CanTie() bool {
	return slices.ContainsFunc(b, func(outcome Outcome) bool { return outcome.Pays == 0 })
}

// draw returns what a random round pays.
func (b Bet) draw(random *rand.PCG) int64 {
	roll := float64(random.Uint64()>>11) / (1 << 53)
	// Counting the outcomes that the roll passes needs no branch that the processor could guess wrong.
	passed := 0
	for _, outcome := range b[:len(b)-1] {
		roll -= outcome.Chance
		passed += 1 - int(math.Float64bits(roll)>>63)
	}
	return b[passed].Pays
}

// Session is a system played on one bet. After each round, the last included, play stops if the goal is reached, and
// otherwise is bust if the next stake is more than the chips left or the limit. A tie uses up a round, and counts as staked.
type Session struct {
	System System
	Bet    Bet
	Rounds int
	// Bankroll, Base, Limit and Goal are in chips. Goal is a profit. It and Limit are 0 for none.
	Bankroll, Base, Limit, Goal int64
	// ResetOnTie starts the system again after a tie, which otherwise changes nothing.
	ResetOnTie bool
}

// Validate reports a session that cannot start.
func (s Session) Validate() error {
	if s.Rounds < 1 || s.Rounds > MaxRounds || s.Base < 1 || s.Limit < 0 || s.Goal < 0 {
		return errors.New("staking: a session needs 1 to 2,000 rounds, a base bet, and no limit or goal below 0")
	}
	if numbers := numbersOf(s.System); len(numbers) == 0 || slices.Min(numbers) < 1 {
		return errors.New("staking: a ladder or a line needs numbers of 1 or more")
	}
	if s.bounds().leastNet(s.System.Start().Stake) > 0 {
		return errors.New("staking: the first stake must be within the bankroll and the limit")
	}
	total := 0.0
	for _, outcome := range s.Bet {
		if !(outcome.Chance >= 0) || outcome.Pays < -Unit {
			return errors.New("staking: an outcome needs a chance, and can lose no more than the stake")
		}
		total += outcome.Chance
	}
	if math.Abs(total-1) > 1e-9 {
		return errors.New("staking: the chances of a round must add up to 1")
	}
	return nil
}

// never is a net result that no session reaches.
const never = math.MaxInt64 / 2

// bounds are what stops a session. The limit is in base bets, and the others are in the Unit.
type bounds struct{ bankroll, goal, limit int64 }

func (s *Session) bounds() bounds {
	b := bounds{bankroll: s.Bankroll * Unit / s.Base, goal: never, limit: never}
	if s.Goal > 0 {
		b.goal = divideUp(s.Goal*Unit, s.Base)
	}
	if s.Limit > 0 {
		b.limit = s.Limit / s.Base
	}
	return b
}

// leastNet returns the lowest net result at which a stake can be made.
func (b bounds) leastNet(stake int64) int64 {
	if stake > b.limit {
		return never
	}
	return stake*Unit - b.bankroll
}

// after returns the state that follows a round.
func (s *Session) after(state State, pays int64) State {
	switch {
	case pays != 0:
		return s.System.After(state, pays > 0)
	case s.ResetOnTie:
		return s.System.Start()
	default:
		return state
	}
}

// Survives returns the most opening losses in a row after which the next stake can still be made, and the stake that
// one more loss calls for, in chips. It takes as many steps, so it is for systems whose stakes grow quickly.
func (s Session) Survives() (losses int, stake int64) {
	bounds, state := s.bounds(), s.System.Start()
	for net := int64(0); ; losses++ {
		net -= state.Stake * Unit
		state = s.after(state, -Unit)
		if net < bounds.leastNet(state.Stake) {
			return losses, state.Stake * s.Base
		}
	}
}

// Stop is why a session ended.
type Stop int

// The reasons.
const (
	OutOfRounds Stop = iota
	Bust
	AtGoal
)

// Played is how one session went.
type Played struct {
	// Net and Staked are in the Unit.
	Net, Staked int64
	Rounds      int
	Stop        Stop
}

// Play plays a valid session once.
func (s *Session) Play(random *rand.PCG) Played {
	bounds, state := s.bounds(), s.System.Start()
	var net, staked int64
	for round := 1; ; round++ {
		pays := s.Bet.draw(random)
		staked += state.Stake * Unit
		net += state.Stake * pays
		state = s.after(state, pays)
		switch {
		case net >= bounds.goal:
			return Played{Net: net, Staked: staked, Rounds: round, Stop: AtGoal}
		case net < bounds.leastNet(state.Stake):
			return Played{Net: net, Staked: staked, Rounds: round, Stop: Bust}
		case round == s.Rounds:
			return Played{Net: net, Staked: staked, Rounds: round, Stop: OutOfRounds}
		}
	}
}

// Chips converts an amount in the Unit.
func (s Session) Chips(amount float64) float64 { return amount / Unit * float64(s.Base) }

// divideUp divides by a positive number, and rounds towards the larger.
func divideUp(n, by int64) int64 {
	if n > 0 {
		return (n + by - 1) / by
	}
	return n / by
}
