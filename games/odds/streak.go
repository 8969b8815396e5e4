// Package odds has the exact mathematics of streaks, the martingale and the Kelly stake.
package odds

import (
	"errors"
	"math"
	"math/big"
	"sort"
)

// MaxTrials is the most trials that a Streak may have.
const MaxTrials = 10_000_000

// precision absorbs the cancellation in the alternating sum, whose terms reach about e^certain.
const precision = 256

// certain is a number of expected runs at which the chance of none, below e^-certain, is lost in a float64.
const certain = 45

// Streak is a number of independent trials that each succeed with the same chance.
type Streak struct {
	trials int
	chance *big.Rat
	// p is the chance of a success, and q that of a failure.
	p, q *big.Float
}

// NewStreak takes 1 to MaxTrials trials and a chance from 0 to 1.
func NewStreak(trials int, chance *big.Rat) (Streak, error) {
	one := big.NewRat(1, 1)
	if trials < 1 || trials > MaxTrials || chance.Sign() < 0 || chance.Cmp(one) > 0 {
		return Streak{}, errors.New("odds: a streak has 1 to 10,000,000 trials and a chance from 0 to 1")
	}
	return Streak{trials: trials, chance: chance, p: wide(0).SetRat(chance), q: wide(0).SetRat(one.Sub(one, chance))}, nil
}

func wide(n int) *big.Float { return new(big.Float).SetPrec(precision).SetInt64(int64(n)) }

func power(base *big.Float, exponent int) *big.Float {
	result, square := wide(1), wide(0).Set(base)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			result.Mul(result, square)
		}
		square.Mul(square, square)
	}
	return result
}

// AtLeast returns the chance of at least one run of length or more successes.
func (s Streak) AtLeast(length int) float64 {
	chance, _ := s.atLeast(length).Float64()
	return chance
}

// AnyAtLeast is AtLeast for a run of any one of n equally likely outcomes. The streak's chance must be 1/n.
func (s Streak) AnyAtLeast(length int) float64 {
	// Each trial but the first repeats the one before it with that same chance.
	s.trials--
	return s.AtLeast(length - 1)
}

// atLeast sums, by inclusion and exclusion over j runs, with n trials and length k,
//
//	(-1)^(j+1) (p + q (n-jk+1)/j) C(n-jk, j-1) p^(jk) q^(j-1)
//
// which takes a few hundred terms at most however many trials there are.
func (s Streak) atLeast(length int) *big.Float {
	if length <= 0 {
		return wide(1)
	}
	if length > s.trials {
		return wide(0)
	}
	run := power(s.p, length)
	start := wide(0).Mul(run, s.q)
	if chance, _ := start.Float64(); chance*float64(s.trials-length) > certain {
		return wide(1)
	}
	sum, weight, factor := wide(0), run, wide(0)
	for j := 1; s.trials-j*length >= j-1; j++ {
		free := s.trials - j*length
		term := wide(free + 1)
		term.Quo(term, wide(j)).Mul(term, s.q).Add(term, s.p).Mul(term, weight)
		for i := range j - 1 {
			term.Mul(term, factor.SetInt64(int64(free-i)))
		}
		if term.Sign() == 0 || j > 1 && term.MantExp(nil) < sum.MantExp(nil)-precision/2 {
			break
		}
		sum.Add(sum, term)
		weight.Mul(weight, start).Quo(weight, wide(-j))
	}
	return sum
}

// Fraction returns AtLeast exactly, or nil when the denominator could pass 256 bits.
func (s Streak) Fraction(length int) *big.Rat {
	if length < 1 || s.trials*s.chance.Denom().BitLen() > precision {
		return nil
	}
	one, run := big.NewRat(1, 1), big.NewRat(1, 1)
	within := make([]big.Rat, s.trials+1)
	for n := 1; n <= s.trials; n++ {
		if n <= length {
			run.Mul(run, s.chance)
			if n == length {
				within[n].Set(run)
			}
			continue
		}
		fresh := new(big.Rat).Sub(one, &within[n-length-1])
		fresh.Mul(fresh, run).Mul(fresh, new(big.Rat).Sub(one, s.chance))
		within[n].Add(&within[n-1], fresh)
	}
	return &within[s.trials]
}

// LikeliestLongest returns the likeliest length of the longest run.
func (s Streak) LikeliestLongest() int {
	exactly := func(length int) *big.Float { return wide(0).Sub(s.atLeast(length), s.atLeast(length+1)) }
	// The chances rise to one peak and fall, apart from a possible spike where every trial succeeds.
	peak := sort.Search(s.trials-1, func(length int) bool {
		return s.AtLeast(length+1) < 1-1e-12 && exactly(length+1).Cmp(exactly(length)) <= 0
	})
	if exactly(s.trials).Cmp(exactly(peak)) > 0 {
		return s.trials
	}
	return peak
}

// EitherSide returns the chance of a run of successes or a run of another outcome that has the given
// chance. Whatever is neither breaks both runs.
func (s Streak) EitherSide(length int, other *big.Rat) (float64, error) {
	otherSide, err := NewStreak(s.trials, other)
	if err != nil {
		return 0, err
	}
	// One side has a chance of at most a half, so past this length having both runs is below float64's notice.
	if length > 100 || length < 1 {
		return math.Min(1, s.AtLeast(length)+otherSide.AtLeast(length)), nil
	}
	a, _ := s.p.Float64()
	b, _ := other.Float64()
	race := newRace(length, a, b)
	race.advance(s.trials)
	return math.Max(race.won, s.AtLeast(length)), nil
}
