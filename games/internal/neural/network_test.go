package neural_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"croupier/games/internal/neural"
)

func TestAdamLearnsWhatNoLineCanFit(t *testing.T) {
	network := neural.New(rand.New(rand.NewPCG(1, 2)), 2, 16, 1)
	optimizer := neural.NewAdam(network)
	exclusiveOr := func(input []float64) float64 { return math.Abs(input[0] - input[1]) }
	var worst float64
	for range 500 {
		worst = 0
		for _, input := range [][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
			pass := network.NewPass(input)
			network.Forward(pass)
			miss := pass.Output()[0] - exclusiveOr(input)
			network.Backward(pass, []float64{miss})
			worst = max(worst, math.Abs(miss))
		}
		optimizer.Step(0.01)
	}
	if worst > 0.05 {
		t.Errorf("it still misses by %v", worst)
	}
}
