package neural

import "math"

const (
	meanDecay   = 0.9
	squareDecay = 0.99
	// leastScale keeps a weight whose gradient is always zero from being divided by zero.
	leastScale = 1e-8
	// negligible is far above the subnormal numbers, with which arithmetic is many times slower.
	negligible = 1e-100
)

// Adam steps each weight by its recent mean gradient, over the root of its recent mean square.
type Adam struct {
	network        *Network
	means, squares []float64
	steps          float64
}

// NewAdam returns an optimizer for a network.
func NewAdam(network *Network) *Adam {
	size := len(network.Weights)
	return &Adam{network: network, means: make([]float64, size), squares: make([]float64, size)}
}

// Step moves the weights down the network's Gradient, and clears that.
func (a *Adam) Step(rate float64) {
	a.steps++
	// Both averages start from zero, which would otherwise distort the first steps.
	rate *= math.Sqrt(1-math.Pow(squareDecay, a.steps)) / (1 - math.Pow(meanDecay, a.steps))
	for i, gradient := range a.network.Gradient {
		if gradient == 0 && math.Abs(a.means[i]) < negligible {
			continue
		}
		a.means[i] += (1 - meanDecay) * (gradient - a.means[i])
		a.squares[i] += (1 - squareDecay) * (gradient*gradient - a.squares[i])
		a.network.Weights[i] -= rate * a.means[i] / (math.Sqrt(a.squares[i]) + leastScale)
	}
	clear(a.network.Gradient)
}
