package baccarat_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
)

func TestTiesDoNotEndAStreak(t *testing.T) {
	if got := baccarat.StreaksOf(history(t, "TBBPTPPB")).Lengths; !slices.Equal(got, []int{2, 3, 1}) {
		t.Errorf("the streaks are %v", got)
	}
}

func TestFollowingARoadRepeatsItsColourAndOpposingItChangesIt(t *testing.T) {
	road := func(coups []baccarat.Coup, back int) []baccarat.Mark {
		if back > 0 {
			return baccarat.DerivedRoad(coups, back)
		}
		return slices.DeleteFunc(baccarat.BigRoad(coups), func(mark baccarat.Mark) bool { return mark.Coup.Winner() == baccarat.Tie })
	}
	random := rand.New(rand.NewPCG(1, 2))
	winners := []games.Spot{baccarat.Banker, baccarat.Player, baccarat.Tie}
	for range 30 {
		var coups []baccarat.Coup
		for range 40 {
			for back := range 1 + baccarat.DerivedRoads {
				before := road(coups, back)
				side, marked := baccarat.StreaksOf(coups).Follow(back)
				if marked != (len(before) > 0) {
					t.Fatalf("%v: road %d has %d marks, and marked is %v", coups, back, len(before), marked)
				}
				if !marked {
					continue
				}
				repeats := func(winner games.Spot) bool {
					after := road(append(slices.Clone(coups), baccarat.WonBy(winner)), back)
					return after[len(before)].Red == before[len(before)-1].Red
				}
				if !repeats(side) || repeats(baccarat.Opposite(side)) {
					t.Fatalf("%v: road %d is not followed by backing %s", coups, back, side)
				}
			}
			coups = append(coups, baccarat.WonBy(winners[random.IntN(len(winners))]))
		}
	}
}
