package odds

import (
	"errors"
	"math/bits"
)

// MaxRounds is the most rounds that a Martingale may have.
const MaxRounds = 2000

// These keep any accepted martingale within a second and 50 MB.
const (
	mostCells = 4_000_000
	mostWork  = 400_000_000
)

// ErrTooManyStates means that a martingale which resets on ties has too many possible bankrolls to follow.
var ErrTooManyStates = errors.New("odds: too many possible bankrolls")

// Martingale stakes the base, doubles after a loss and returns to the base after a win, at even money.
// It is bust once the next stake is more than the chips left or the limit.
type Martingale struct {
	Rounds         int
	Bankroll, Base int64
	// Limit is the table limit, or 0 for none.
	Limit int64
	// Win and Tie are the chances of one round.
	Win, Tie float64
	// ResetOnTie returns to the base after a tie, instead of repeating the stake.
	ResetOnTie bool
}

// Fate is how a martingale ends.
type Fate struct {
	Bust, Ahead float64
	// EV is the expected result in chips.
	EV float64
	// BustBy holds the chance of being bust after each round.
	BustBy []float64
}

// Validate reports a martingale that cannot start.
func (m Martingale) Validate() error {
	if m.Rounds < 1 || m.Rounds > MaxRounds || m.Base < 1 || m.Bankroll < m.Base || m.Limit != 0 && m.Limit < m.Base {
		return errors.New("odds: a martingale needs 1 to 2,000 rounds and a base within the bankroll and the limit")
	}
	if !(m.Win >= 0 && m.Tie >= 0 && m.Win+m.Tie <= 1) {
		return errors.New("odds: the chances of a round must lie from 0 to 1")
	}
	return nil
}

// stakes returns how many stakes in a row can be made by a player who starts with that many bases.
func (m Martingale) stakes(units int64) int {
	affordable := bits.Len64(uint64(units+1)) - 1
	if m.Limit == 0 {
		return affordable
	}
	return min(affordable, bits.Len64(uint64(m.Limit/m.Base)))
}

// Survives returns the most opening losses in a row after which the next stake can still be made.
func (m Martingale) Survives() int { return m.stakes(m.Bankroll/m.Base) - 1 }

// Solve follows the chance of every state, round by round.
func (m Martingale) Solve() (Fate, error) {
	if err := m.Validate(); err != nil {
		return Fate{}, err
	}
	w := walk{Martingale: m, units: m.Bankroll / m.Base}
	depth := min(m.stakes(w.units+int64(m.Rounds)), m.Rounds+1)
	if m.ResetOnTie && m.Tie > 0 {
		// Only a tie in mid-streak can leave the player below the start with a base stake to make.
		w.below = int(min(w.units, int64(m.Rounds/max(depth-1, 1)+1)<<min(depth-1, 40)))
	}
	span := w.below + m.Rounds + 2
	if cells := span * (depth + 1); cells > mostCells || cells*m.Rounds > mostWork {
		return Fate{}, ErrTooManyStates
	}
	w.restart, w.chances = make([]float64, span), make([][]float64, depth)
	for losses := range w.chances {
		w.chances[losses] = make([]float64, span)
	}
	w.chances[0][w.below] = 1
	for round := range m.Rounds {
		w.play(w.below + round)
		w.fate.BustBy = append(w.fate.BustBy, w.fate.Bust)
	}
	for losses, chances := range w.chances {
		for at, chance := range chances {
			w.end(at, losses, chance)
		}
	}
	return w.fate, nil
}

// walk holds the chance of each state: the losses in the current streak, and the result in bases before
// that streak, offset by below.
type walk struct {
	Martingale
	units   int64
	below   int
	chances [][]float64
	restart []float64
	fate    Fate
}

func (w *walk) play(highest int) {
	lose := 1 - w.Win - w.Tie
	for losses := len(w.chances) - 1; losses >= 0; losses-- {
		chances, sunk := w.chances[losses], 1<<losses-1
		// From this result up, one more loss still leaves the next stake.
		solvent := highest + 1
		if losses+1 < len(w.chances) {
			solvent = int(1<<(losses+2)-1-w.units) + w.below
		}
		for at, chance := range chances[:highest+1] {
			chances[at] = 0
			if chance < 1e-200 {
				continue
			}
			w.restart[at+1] += chance * w.Win
			if !w.ResetOnTie {
				chances[at] = chance * w.Tie
			} else if w.Tie > 0 {
				w.restart[at-sunk] += chance * w.Tie
			}
			if at >= solvent {
				w.chances[losses+1][at] += chance * lose
			} else {
				w.fate.Bust += chance * lose
				w.end(at, losses+1, chance*lose)
			}
		}
	}
	for at, chance := range w.restart {
		w.chances[0][at] += chance
	}
	clear(w.restart)
}

func (w *walk) end(at, losses int, chance float64) {
	net := at - w.below - (1<<losses - 1)
	w.fate.EV += chance * float64(net) * float64(w.Base)
	if net > 0 {
		w.fate.Ahead += chance
	}
}
