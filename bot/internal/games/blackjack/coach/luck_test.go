package coach

import (
	"math"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/sim"
)

func TestTheUsualRoundIsNearASimulatedOne(t *testing.T) {
	want := sim.Spread(blackjack.DefaultRules()).Moments()
	if math.Abs(usualRound.Variance-want.Variance) > 0.01 || math.Abs(usualRound.Third-want.Third) > 0.05 || math.Abs(usualRound.Fourth-want.Fourth) > 0.1 {
		t.Errorf("got %+v, want %+v", usualRound, want)
	}
}

func TestAMistakeIsNoBadLuck(t *testing.T) {
	grade := Grade{Hand: Hand{Bet: 100 * games.Chip}, Expected: -0.5, Mistakes: 60}
	if got := (Record{}).Luck.Plus(-100, grade.moments()); got.Luck != -39.5 || got.Variance != 1e4*usualRound.Variance {
		t.Errorf("got %+v", got)
	}
}
