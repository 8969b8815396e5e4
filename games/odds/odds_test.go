package odds_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"croupier/games/baccarat"
	"croupier/games/odds"
	_ "croupier/internal/testkit/seeded"
)

func ExampleStreak() {
	streak, _ := odds.NewStreak(30, big.NewRat(1, 2))
	either, _ := streak.EitherSide(5, big.NewRat(1, 2))
	fmt.Printf("%v = %.4f; either side %.4f\n", streak.Fraction(5), streak.AtLeast(5), either)
	// Output: 395386763/1073741824 = 0.3682; either side 0.6255
}

func ExampleMartingale_Solve() {
	shoe, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	m := odds.Martingale{Rounds: 100, Bankroll: 1000, Base: 1, Win: shoe.Probability(baccarat.Player), Tie: shoe.Probability(baccarat.Tie)}
	fate, _ := m.Solve()
	fmt.Printf("bust %.12f, ahead %.12f, EV %.9f, survives %d losses\n", fate.Bust, fate.Ahead, fate.EV, m.Survives())
	// Output: bust 0.068481556148, ahead 0.916612242685, EV -5.666664283, survives 8 losses
}

func ExampleKelly() {
	fmt.Printf("%.2f %.2f\n", odds.Kelly(10_000, 0.01, 1.33), odds.Kelly(10_000, -0.01, 1.33))
	// Output: 75.19 0.00
}

type fataler interface{ Fatalf(string, ...any) }

func near(t fataler, what string, got, want, tolerance float64) {
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func TestStreakReferenceValues(t *testing.T) {
	shoe, _ := baccarat.Enumerate(baccarat.FullShoe(8))
	banker, _ := odds.NewStreak(80, big.NewRat(shoe.Ways(baccarat.Banker), shoe.Total))
	near(t, "8 Bankers in 80", banker.AtLeast(8), 0.07585964587607057, 1e-15)
	die, _ := odds.NewStreak(100, big.NewRat(1, 6))
	near(t, "3 sixes in 100", die.AtLeast(3), 0.3188610187740618, 1e-15)
}

func TestStreaksAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trials, length := rapid.IntRange(1, 9).Draw(t, "N"), rapid.IntRange(1, 10).Draw(t, "K")
		wins := rapid.Int64Range(0, 20).Draw(t, "wins")
		losses := rapid.Int64Range(0, 20-wins).Draw(t, "losses")
		win, lose, tie := float64(wins)/20, float64(losses)/20, float64(20-wins-losses)/20
		var one, either, skipping float64
		longest := make([]float64, trials+1)
		// runs holds the current and the best run of wins, of losses, and of wins with ties skipped.
		var walk func(left int, chance float64, runs [3][2]int)
		walk = func(left int, chance float64, runs [3][2]int) {
			for i := range runs {
				runs[i][1] = max(runs[i][0], runs[i][1])
			}
			if left > 0 {
				walk(left-1, chance*win, [3][2]int{{runs[0][0] + 1, runs[0][1]}, {0, runs[1][1]}, {runs[2][0] + 1, runs[2][1]}})
				walk(left-1, chance*lose, [3][2]int{{0, runs[0][1]}, {runs[1][0] + 1, runs[1][1]}, {0, runs[2][1]}})
				walk(left-1, chance*tie, [3][2]int{{0, runs[0][1]}, {0, runs[1][1]}, runs[2]})
				return
			}
			longest[runs[0][1]] += chance
			for sum, best := range map[*float64]int{&one: runs[0][1], &either: max(runs[0][1], runs[1][1]), &skipping: runs[2][1]} {
				if best >= length {
					*sum += chance
				}
			}
		}
		walk(trials, 1, [3][2]int{})
		streak, _ := odds.NewStreak(trials, big.NewRat(wins, 20))
		near(t, "one side", streak.AtLeast(length), one, 1e-12)
		fraction, _ := streak.Fraction(length).Float64()
		near(t, "the fraction", fraction, one, 1e-12)
		got, _ := streak.EitherSide(length, big.NewRat(losses, 20))
		near(t, "either side", got, either, 1e-12)
		near(t, "the chance of the likeliest longest run", longest[streak.LikeliestLongest()], slices.Max(longest), 1e-12)
		if tie > 0 && tie <= 0.5 {
			near(t, "ties skipped", odds.SkippingTies(trials, length, win, tie), skipping, 1e-12)
		}
	})
}

func TestLongStreaksAgreeWithTheRecurrence(t *testing.T) {
	for _, c := range []struct {
		trials, length int
		p              *big.Rat
	}{{2_000_000, 15, big.NewRat(1, 2)}, {2_000_000, 21, big.NewRat(1, 2)}, {500_000, 6000, big.NewRat(999, 1000)}, {100_000, 2, big.NewRat(1, 100)}} {
		p, _ := c.p.Float64()
		within, run := make([]float64, c.trials+1), math.Pow(p, float64(c.length))
		within[c.length] = run
		for n := c.length + 1; n <= c.trials; n++ {
			within[n] = within[n-1] + (1-within[n-c.length-1])*(1-p)*run
		}
		streak, _ := odds.NewStreak(c.trials, c.p)
		near(t, fmt.Sprint(c), streak.AtLeast(c.length), within[c.trials], 1e-10)
	}
}

func TestImpossibleInput(t *testing.T) {
	for trials, chance := range map[int]*big.Rat{0: big.NewRat(1, 2), odds.MaxTrials + 1: big.NewRat(1, 2), 5: big.NewRat(3, 2), 6: big.NewRat(-1, 2)} {
		if _, err := odds.NewStreak(trials, chance); err == nil {
			t.Errorf("%d trials at %v were accepted", trials, chance)
		}
	}
}

// BenchmarkStreak computes every figure of an answer, at the most trials.
func BenchmarkStreak(b *testing.B) {
	for _, c := range []struct {
		length int
		p      *big.Rat
	}{{19, big.NewRat(458597, 1e6)}, {30, big.NewRat(458597, 1e6)}, {100, big.NewRat(4, 5)}, {5_000_000, big.NewRat(9_999_999, 1e7)}} {
		b.Run(fmt.Sprint(c.length), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				streak, _ := odds.NewStreak(odds.MaxTrials, c.p)
				streak.AtLeast(c.length)
				streak.LikeliestLongest()
				_, _ = streak.EitherSide(c.length, new(big.Rat).Sub(big.NewRat(1, 1), c.p))
				odds.SkippingTies(odds.MaxTrials, c.length, 0.458597, 0.095156)
			}
		})
	}
}

func TestARunOfAnyOutcomeAgainstEveryRoll(t *testing.T) {
	const faces = 3
	for trials, rolls := 1, faces; trials <= 7; trials, rolls = trials+1, rolls*faces {
		// withRun counts the rolls by each length that their longest run reaches.
		withRun := make([]int, trials+2)
		for roll := range rolls {
			longest, run, last := 0, 0, -1
			for range trials {
				if roll%faces != last {
					run = 0
				}
				run++
				longest = max(longest, run)
				last = roll % faces
				roll /= faces
			}
			for length := range longest + 1 {
				withRun[length]++
			}
		}
		streak, _ := odds.NewStreak(trials, big.NewRat(1, faces))
		for length, count := range withRun {
			if got, want := streak.AnyAtLeast(length), float64(count)/float64(rolls); math.Abs(got-want) > 1e-12 {
				t.Errorf("%d in %d: %v, want %v", length, trials, got, want)
			}
		}
	}
}
