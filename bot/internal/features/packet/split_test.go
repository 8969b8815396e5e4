package packet

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games"
)

func TestSharesAreWholeChipsThatAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		count := 1 + random.IntN(mostShares)
		chips := games.Chips(count+random.IntN(1+random.IntN(3)*1000)) * games.Chip
		shares := split(chips, count, random)
		isBroken := func(share games.Chips) bool { return share < games.Chip || share != share.Whole() }
		if len(shares) != count || sum(shares) != chips || slices.ContainsFunc(shares, isBroken) {
			t.Fatalf("%s in %d: %v", chips, count, shares)
		}
	}
}

func TestEveryDivisionIsEquallyLikely(t *testing.T) {
	const trials, divisions = 50_000, 10
	random, seen := rand.New(rand.NewPCG(3, 4)), map[[3]games.Chips]int{}
	for range trials {
		seen[[3]games.Chips(split(6*games.Chip, 3, random))]++
	}
	for shares, times := range seen {
		if len(seen) != divisions || math.Abs(float64(times-trials/divisions)) > 300 {
			t.Errorf("%v came %d times, of %d divisions", shares, times, len(seen))
		}
	}
}
