package handgraph

import (
	"testing"

	"croupier/games/blackjack"
	"croupier/games/internal/gametest"
)

// The graph merges holdings, so each that a player can reach is held against the rules' own answers.
func TestEveryHandFaresAsItsHoldingsDo(t *testing.T) {
	for _, variant := range gametest.BlackjackVariants {
		rules := gametest.Blackjack(t, variant)
		seen := map[blackjack.Holding]bool{}
		var visit func(h *Hand[struct{}], held blackjack.Holding)
		visit = func(h *Hand[struct{}], held blackjack.Holding) {
			if seen[held] {
				return
			}
			seen[held] = true
			expectSameResults(t, rules, h, held)
			for value := 1; value <= 10; value++ {
				choices := blackjack.Choices{Hit: true}
				if held.Cards >= 2 {
					choices = rules.Choices(held, value)
					if h.Moves[value] != movesOf(choices) {
						t.Errorf("%s: %+v has the moves %b against %d, want %+v", variant, held, h.Moves[value], value, choices)
					}
				}
				if choices.Hit || choices.Double {
					visit(h.Drawing.Next[value], held.Draw(value))
				}
				if choices.Split {
					visit(h.Halves[held.Splits+1], held.Split())
				}
				if choices.Surrender {
					givenUp := held
					givenUp.Surrendered = true
					visit(h.GivenUp, givenUp)
				}
			}
		}
		empty, _ := Compile[struct{}](rules)
		visit(empty, blackjack.Holding{})
	}
}

func expectSameResults(t *testing.T, rules blackjack.Rules, h *Hand[struct{}], held blackjack.Holding) {
	dealers := []blackjack.Holding{blackjack.Hold(1, 10), blackjack.Hold(10, 6, 10), blackjack.Hold(2, 3), blackjack.Hold(1, 6)}
	for points := 16; points <= 21; points++ {
		dealers = append(dealers, blackjack.Hold(10, 2, points-12))
	}
	for _, dealer := range dealers {
		isUnfinished := held.Cards < 2 || rules.Contests(held) && rules.DealerHits(dealer.Total)
		if got, want := h.Standing.Tenths[columnOf(dealer)], rules.NetTenths(held, dealer); !isUnfinished && int(got) != want {
			t.Errorf("%+v: %+v wins %d against %+v, want %d", rules, held, got, dealer, want)
		}
	}
}
