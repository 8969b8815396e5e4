package simulate

import "math"

// Unit is one base bet in a Tally's amounts.
const Unit = 100

// Buckets is how many groups a Tally can sort rounds into.
const Buckets = 32

// Bucket is one group of rounds, such as those that began at one true count.
type Bucket struct {
	Rounds, Net int64
	// Squares sums the squared results, where a game keeps them.
	Squares int64
}

// Tally sums a run of rounds. Tallies of consecutive runs join into exactly the tally of the whole.
type Tally struct {
	Rounds, Net int64
	// Staked sums the initial bets, and Squares the squared results.
	Staked  int64
	Squares float64
	// Peak and Trough are the extremes of the running Net, and Drawdown its largest fall from a peak.
	Peak, Trough, Drawdown int64
	// Marked counts rounds of a kind that the game singles out.
	Marked  int64
	Buckets [Buckets]Bucket
}

// Add counts one round.
func (t *Tally) Add(staked, net int64) {
	t.Rounds++
	t.Staked += staked
	t.Net += net
	// The outer conversion forbids a fused multiply-add, so that every processor gives the same sum.
	t.Squares += float64(float64(net) * float64(net))
	t.Peak, t.Trough = max(t.Peak, t.Net), min(t.Trough, t.Net)
	t.Drawdown = max(t.Drawdown, t.Peak-t.Net)
}

// Join appends the rounds that came next.
func (t *Tally) Join(next *Tally) {
	t.Drawdown = max(t.Drawdown, next.Drawdown, t.Peak-(t.Net+next.Trough))
	t.Peak, t.Trough = max(t.Peak, t.Net+next.Peak), min(t.Trough, t.Net+next.Trough)
	t.Rounds += next.Rounds
	t.Net += next.Net
	t.Staked += next.Staked
	t.Squares += next.Squares
	t.Marked += next.Marked
	for i, bucket := range next.Buckets {
		t.Buckets[i].Rounds += bucket.Rounds
		t.Buckets[i].Net += bucket.Net
		t.Buckets[i].Squares += bucket.Squares
	}
}

// EV returns the mean result of a round, in base bets.
func (t *Tally) EV() float64 { return float64(t.Net) / Unit / float64(max(t.Rounds, 1)) }

// Variance returns the sample variance of a round, in squared base bets.
func (t *Tally) Variance() float64 {
	return math.Max(0, t.Squares/(Unit*Unit)-t.EV()*t.EV()*float64(t.Rounds)) / float64(max(t.Rounds-1, 1))
}

// StdErr returns the standard error of EV, taking the rounds as independent.
func (t *Tally) StdErr() float64 { return math.Sqrt(t.Variance() / float64(max(t.Rounds, 1))) }

// ROI returns the result as a share of the initial bets.
func (t *Tally) ROI() float64 { return float64(t.Net) / float64(max(t.Staked, 1)) }
