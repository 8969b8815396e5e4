package simulate

import (
	"math"
	"math/rand/v2"

	"croupier/games/odds"
)

// Martingale is a Player whose every round is a whole run of a martingale, which must be valid.
// Marked counts the runs that went bust, and Buckets sorts the runs by Ending.
type Martingale struct {
	odds.Martingale
	random rand.PCG
}

// Start begins a block.
func (m *Martingale) Start(random rand.PCG) { m.random = random }

// Count returns 0.
func (*Martingale) Count() int { return 0 }

// layout returns the width of a bucket, in bases, and the first bucket of the runs that end ahead.
func (m *Martingale) layout() (width, firstAhead int64) {
	deepest := min(m.Bankroll/m.Base, 1<<min(m.Rounds, 40))
	width = (deepest+int64(m.Rounds))/(Buckets-2) + 1
	return width, deepest/width + 1
}

// Ending returns the middle of the results that a bucket holds, in bases. It is positive for runs that end ahead.
func (m *Martingale) Ending(bucket int) float64 {
	width, firstAhead := m.layout()
	return (float64(int64(bucket)-firstAhead) + 0.5) * float64(width)
}

// Play plays some runs.
func (m *Martingale) Play(runs int64, tally *Tally) {
	units, limit := m.Bankroll/m.Base, int64(math.MaxInt64)
	if m.Limit > 0 {
		limit = m.Limit / m.Base
	}
	width, firstAhead := m.layout()
	for range runs {
		var net, staked int64
		stake, bust := int64(1), false
		for round := 0; round < m.Rounds && !bust; round++ {
			staked += stake
			switch roll := float64(m.random.Uint64()>>11) / (1 << 53); {
			case roll < m.Win:
				net, stake = net+stake, 1
			case roll >= m.Win+m.Tie:
				net, stake = net-stake, 2*stake
			case m.ResetOnTie:
				stake = 1
			}
			bust = stake > min(units+net, limit)
		}
		tally.Add(Unit*staked, Unit*net)
		tally.Buckets[max(0, (net-1+firstAhead*width)/width)].Rounds++
		if bust {
			tally.Marked++
		}
	}
}
