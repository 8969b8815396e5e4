package exact_test

import (
	"fmt"
	"math"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

// indexMove returns what a system's indices do in a situation, at the count of its unseen cards.
func indexMove(system count.System, s blackjack.Situation) games.Move {
	seen := cards.FullShoe(s.Rules.Decks)
	for i, unseen := range s.Unseen {
		seen[i] -= unseen
	}
	indices, at := exact.Indices(s.Rules, system), system.Count(seen, s.Rules.Decks)
	if s.Allows(blackjack.Insure) && at >= indices.Insurance {
		return blackjack.Insure
	}
	return indices.Chart(at).Play(s)
}

// departures calls back for each system that leaves the chart, with the exact values and both moves.
func departures(s blackjack.Situation, visit func(system count.Named, values exact.Values, charted, chosen games.Move)) {
	charted := exact.BasicStrategy(s.Rules).Chart.Play(s)
	var values exact.Values
	for _, system := range count.Systems() {
		chosen := indexMove(system.System, s)
		if chosen != charted && values == nil {
			// The last cards of a single deck may be too few to value.
			values, _ = exact.Analyze(s)
		}
		if chosen != charted && values != nil {
			visit(system, values, charted, chosen)
		}
	}
}

func forEachShoe(t *testing.T, test func(*testing.T, blackjack.Rules)) {
	t.Parallel()
	for _, decks := range []int{1, 2, 6} {
		typed := fmt.Sprint("decks=", decks)
		t.Run(typed, func(t *testing.T) {
			t.Parallel()
			test(t, gametest.Blackjack(t, typed))
		})
	}
}

func TestNoIndexOverturnsTheBestMoveOffANewShoe(t *testing.T) {
	forEachShoe(t, func(t *testing.T, rules blackjack.Rules) {
		check := func(s blackjack.Situation) {
			departures(s, func(system count.Named, values exact.Values, charted, chosen games.Move) {
				if values.Best().Move == charted {
					t.Errorf("%s: %v vs %d: %s, but the values are %v", system.ID, s.Hand, s.Up, chosen, values)
				}
			})
		}
		for low := 1; low <= 10; low++ {
			for high := low; high <= 10; high++ {
				for up := 10; up >= 1; up-- {
					situation, _ := blackjack.NewSituation(rules, cards.FullShoe(rules.Decks), []int{low, high}, up)
					check(situation)
					if up == 1 {
						situation.Legal = []games.Move{blackjack.Insure, blackjack.Decline}
						check(situation)
					}
				}
			}
		}
	})
}

// gains sums what some departures from the chart are worth.
type gains struct{ sum, squares float64 }

func (g gains) plus(gain float64) gains { return gains{g.sum + gain, g.squares + gain*gain} }

// Each departure at a real table is valued on the very cards that are left. That has none of the luck of how the hand
// ends, so thousands of rounds show what would take a simulation a hundred million.
func TestIndicesGainAtARealTable(t *testing.T) {
	const rounds = 6000
	forEachShoe(t, func(t *testing.T, rules blackjack.Rules) {
		table := blackjack.NewTable(rules)
		room := gametest.NewRoom(t, table, "", "a")
		gained := map[string]gains{}
		for range rounds {
			room.Bet("a", 1)
			room.Move("", games.Deal)
			for s, deciding := table.Situation("a", games.MaxChips); deciding; s, deciding = table.Situation("a", games.MaxChips) {
				departures(s, func(system count.Named, values exact.Values, charted, chosen games.Move) {
					gained[system.ID] = gained[system.ID].plus(values.Of(chosen) - values.Of(charted))
				})
				room.Move("a", exact.BasicStrategy(rules).Chart.Play(s))
			}
		}
		for _, system := range count.Systems() {
			gain, margin := gained[system.ID].sum/rounds, math.Sqrt(gained[system.ID].squares)/rounds
			t.Logf("%s gains %.3f%% ± %.3f%% a round", system.ID, 100*gain, 100*margin)
			if gain <= 4*margin {
				t.Errorf("%s is not clearly ahead", system.ID)
			}
		}
	})
}

func TestARunningCountIsValuedOverTheDepthsAtWhichItOccurs(t *testing.T) {
	t.Parallel()
	ko := count.Systems()[1].System
	lead := func(typed string, at float64) float64 {
		situation, _ := blackjack.NewSituation(gametest.Blackjack(t, typed), cards.FullShoe(6), []int{10, 3}, 3)
		values, err := exact.AnalyzeAtCount(situation, ko, at)
		if err != nil {
			t.Fatal(err)
		}
		return values.Of(blackjack.Stand) - values.Of(blackjack.Hit)
	}
	// The count that a shoe starts with means nothing at first, and a poor shoe if it is still there later.
	if shallow, usual := lead("penetration=25", -19), lead("penetration=75", -19); usual <= 0 || shallow <= usual {
		t.Errorf("standing leads by %v, and by %v in a shoe that is dealt less deep", usual, shallow)
	}
}

func TestAnIndexWeighsHandsOfManyCards(t *testing.T) {
	t.Parallel()
	// Two cards alone break even near +3, but the low cards of a longer 16 are those that a hit would need.
	situation, _ := blackjack.NewSituation(gametest.Blackjack(t, "decks=1"), cards.FullShoe(1), []int{10, 4, 2}, 10)
	situation.Unseen[2]--
	if move := indexMove(count.HiLo(), situation); move != blackjack.Stand {
		t.Errorf("16 against a ten at a running count of +1: %s", move)
	}
}
