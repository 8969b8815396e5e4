// Package neural is a small fully connected network, and the Adam optimizer to train it.
package neural

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Network has rectified hidden layers and a linear last one.
type Network struct {
	// Weights holds every layer's parameters. Gradient is laid out in the same way.
	Weights, Gradient []float64
	layers            []layer
}

// layer keeps a row of weights for each input, so that an input of zero costs nothing. Its last row is the biases.
type layer struct {
	weights, gradient [][]float64
	// blame is the derivative of the loss by each input, during Backward.
	blame []float64
}

// New returns a network with random weights. The sizes are those of the input, each hidden layer and the output.
func New(random *rand.Rand, sizes ...int) *Network {
	total := 0
	for at, outputs := range sizes[1:] {
		total += (sizes[at] + 1) * outputs
	}
	n := &Network{Weights: make([]float64, total), Gradient: make([]float64, total)}
	start := 0
	for at, outputs := range sizes[1:] {
		inputs := sizes[at]
		l := layer{blame: make([]float64, inputs)}
		for range inputs + 1 {
			l.weights = append(l.weights, n.Weights[start:start+outputs])
			l.gradient = append(l.gradient, n.Gradient[start:start+outputs])
			start += outputs
		}
		for _, row := range l.weights[:inputs] {
			for i := range row {
				row[i] = random.NormFloat64() / math.Sqrt(float64(inputs))
			}
		}
		n.layers = append(n.layers, l)
	}
	return n
}

// Pass is an input, followed by what each layer made of it.
type Pass [][]float64

// NewPass makes room for an input to go through the network, as often as needed.
func (n *Network) NewPass(input []float64) Pass {
	pass := Pass{input}
	for _, l := range n.layers {
		pass = append(pass, make([]float64, len(l.weights[0])))
	}
	return pass
}

// Output returns the last layer's values, which each Forward overwrites.
func (p Pass) Output() []float64 { return p[len(p)-1] }

// Forward fills a pass from its input.
func (n *Network) Forward(pass Pass) {
	for at, l := range n.layers {
		input, output := pass[at], pass[at+1]
		copy(output, l.weights[len(input)])
		for i, value := range input {
			if value != 0 {
				floats.AddScaled(output, value, l.weights[i])
			}
		}
		if at < len(n.layers)-1 {
			rectify(output)
		}
	}
}

func rectify(values []float64) {
	for i, value := range values {
		// This is max(value, 0) without a branch, which would be mispredicted half of the time.
		values[i] = (value + math.Abs(value)) / 2
	}
}

// Backward adds a filled pass's share to the Gradient. The blame is the derivative of the loss by each output.
func (n *Network) Backward(pass Pass, blame []float64) {
	for at, l := range slices.Backward(n.layers) {
		input := pass[at]
		floats.Add(l.gradient[len(input)], blame)
		clear(l.blame)
		for i, value := range input {
			// An input of zero moves no weight, and a rectifier that gave zero passes no blame back.
			if value != 0 {
				floats.AddScaled(l.gradient[i], value, blame)
				l.blame[i] = floats.Dot(l.weights[i], blame)
			}
		}
		blame = l.blame
	}
}
