package odds

import (
	"errors"
	"math/bits"
)

// MaxRounds is the most rounds that a Martingale may have.
const MaxRounds = 2000

// These keep any accepted martingale within a second and 50 MB.
const (
	mostCells = 3_000_000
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
	w.restart = make([]float64, span)
	for range depth {
		w.rows = append(w.rows, row{chances: make([]float64, span), scale: 1})
	}
	w.rows[0].chances[w.below] = 1
	for round := range m.Rounds {
		w.play(w.below + round)
		w.fate.BustBy = append(w.fate.BustBy, w.fate.Bust)
	}
	for losses, r := range w.rows {
		for at, chance := range r.chances {
			w.end(at, losses, chance*r.scale)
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
	rows    []row
	restart []float64
	fate    Fate
}

// row holds the chances after one number of losses, each to be multiplied by scale.
type row struct {
	chances []float64
	scale   float64
}

// play moves every chance on by a round. No state lies above highest.
func (w *walk) play(highest int) {
	lose, deepest := 1-w.Win-w.Tie, len(w.rows)-1
	for losses := deepest; losses >= 0; losses-- {
		r := &w.rows[losses]
		chances := r.chances[:highest+1]
		addScaled(w.restart[1:], chances, r.scale*w.Win)
		// From this result up, one more loss still leaves the next stake.
		solvent := len(chances)
		if losses < deepest {
			solvent = min(max(0, int(1<<(losses+2)-1-w.units)+w.below), solvent)
		}
		for at, chance := range chances[:solvent] {
			if chance > 0 {
				w.fate.Bust += chance * r.scale * lose
				w.end(at, losses+1, chance*r.scale*lose)
			}
		}
		if w.ResetOnTie {
			addScaled(w.restart, chances[min(1<<losses-1, len(chances)):], r.scale*w.Tie)
			clear(chances[:solvent])
			r.scale *= lose
			continue
		}
		if losses < deepest {
			addScaled(w.rows[losses+1].chances[solvent:], chances[solvent:], lose)
		}
		for at := range chances {
			chances[at] *= w.Tie
		}
	}
	if w.ResetOnTie {
		// Only a loss goes on with a streak, so each row becomes the next as it is. The deepest is now empty.
		emptied := w.rows[deepest].chances
		copy(w.rows[1:], w.rows)
		w.rows[0] = row{chances: emptied, scale: 1}
	}
	fresh := w.rows[0].chances
	for at, chance := range w.restart {
		fresh[at] += chance
		// Dropping what is far too small to show keeps the arithmetic clear of slow subnormal numbers.
		if fresh[at] < 1e-200 {
			fresh[at] = 0
		}
	}
	clear(w.restart)
}

func addScaled(to, from []float64, factor float64) {
	to = to[:len(from)]
	for at, chance := range from {
		to[at] += chance * factor
	}
}

func (w *walk) end(at, losses int, chance float64) {
	net := at - w.below - (1<<losses - 1)
	w.fate.EV += chance * float64(net) * float64(w.Base)
	if net > 0 {
		w.fate.Ahead += chance
	}
}
