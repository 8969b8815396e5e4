package exact

import (
	"testing"

	"pgregory.net/rapid"

	"croupier/games/blackjack"
	"croupier/games/cards"
)

func TestNoHitIsWorthMoreThanItsCeiling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := blackjack.DefaultRules()
		rules.HitSoft17, rules.NoHole = rapid.Bool().Draw(t, "h17"), rapid.Bool().Draw(t, "no hole")
		rules.Charlie = rapid.SampledFrom([]int{0, 0, 5, 7}).Draw(t, "charlie")
		var shoe cards.Counts
		for i := range shoe {
			shoe[i] = rapid.SampledFrom([]int{2, 3, 8, 30}).Draw(t, "count")
		}
		s := newSolver(rules, rapid.IntRange(1, 10).Draw(t, "up"), compositionOf(shoe))
		defer s.release()
		s.hands(hand{}, 1, 2, 1, func(h hand, _ float64) {
			if !h.hitsFreely() && s.hit(h) > s.hitCeiling(h)+1e-12 {
				t.Fatalf("hitting %+v is worth %v, above %v", h.total, s.hit(h), s.hitCeiling(h))
			}
		})
	})
}

func TestAMemoHoldsEveryHand(t *testing.T) {
	var kept memo[multiset]
	var grow func(h hand, lowest int)
	grow = func(h hand, lowest int) {
		if kept.get(h.set) != nil || len(kept.entries)+1 == len(kept.slots) {
			t.Fatalf("no free slot for %+v", h)
		}
		kept.put(h.set, h.set)
		for value := lowest; value <= min(10, 21-h.total.Hard); value++ {
			grow(hand{set: h.set.with(value), total: h.total.Add(value)}, value)
		}
	}
	grow(hand{}, 1)
	for _, entry := range kept.entries {
		if figure := kept.get(entry.set); figure == nil || *figure != entry.set {
			t.Fatalf("%x is lost", entry.set)
		}
	}
}
