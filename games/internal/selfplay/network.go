package selfplay

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"croupier/games/internal/handgraph"
	"croupier/games/internal/neural"
	"croupier/games/simulate"
)

const (
	inputCount  = int(stageCount) + totalCount + upCount
	hiddenCount = 64
	// outputCount is a level and a slope for each move.
	outputCount = 2 * int(handgraph.MoveCount)
	// countScale brings the count to about the size of the other inputs.
	countScale = 0.25
)

// Network is an agent that values moves with a neural network.
//
// The spot goes through two hidden layers, and the count joins at the last one: a move is worth one output plus
// another times the count. So an update needs one pass for each spot, however many lessons it has at whatever counts.
type Network struct {
	net       *neural.Network
	optimizer *neural.Adam
	// spots is nil for those that the rules never lead to. The others are also in live.
	spots [spotCount]*networkSpot
	live  []*networkSpot
	// lessons counts them all, and faded those that came before the last Update.
	lessons, faded float64
}

type networkSpot struct {
	pass neural.Pass
	// output is a copy of the pass's, which is quicker to reach.
	output  [outputCount]float64
	replays [handgraph.MoveCount]replay
}

// NewNetwork returns an untrained network for a game's spots.
func NewNetwork(game *Game, seed uint64) *Network {
	source := simulate.Stream(seed, 1)
	n := &Network{net: neural.New(rand.New(&source), inputCount, hiddenCount, hiddenCount, outputCount)}
	n.optimizer = neural.NewAdam(n.net)
	for spot, moves := range game.legal {
		if moves != 0 {
			n.spots[spot] = &networkSpot{pass: n.net.NewPass(inputOf(Spot(spot)))}
			n.live = append(n.live, n.spots[spot])
		}
	}
	n.forward()
	return n
}

func inputOf(spot Spot) []float64 {
	input := make([]float64, inputCount)
	input[spot.row()] = 1
	input[totalCount+spot.up()-1] = 1
	input[totalCount+upCount+int(spot.stage())] = 1
	return input
}

func (n *Network) forward() {
	for _, s := range n.live {
		n.net.Forward(s.pass)
		copy(s.output[:], s.pass.Output())
	}
}

// Value returns what a move is worth by the weights of the last Update.
func (n *Network) Value(spot Spot, count float64, move handgraph.Move) float64 {
	output := &n.spots[spot].output
	return output[2*move] + output[2*move+1]*count*countScale
}

// Learn keeps a lesson for every Update to come.
func (n *Network) Learn(lesson Lesson) {
	n.spots[lesson.Spot].replays[lesson.Move].add(lesson.Count*countScale, lesson.Worth)
	n.lessons++
}

// Update takes a step of some size against the error over all the lessons.
func (n *Network) Update(rate float64) {
	if n.lessons == 0 {
		return
	}
	n.backward()
	n.optimizer.Step(rate)
	n.forward()
	n.fade()
}

// backward finds the gradient of the loss.
func (n *Network) backward() {
	blame := make([]float64, outputCount)
	for _, s := range n.live {
		for move := range handgraph.MoveCount {
			r := &s.replays[move]
			blame[2*move], blame[2*move+1] = r.blame(s.output[2*move], s.output[2*move+1])
			floats.Scale(n.weight(r), blame[2*move:2*move+2])
		}
		n.net.Backward(s.pass, blame)
	}
}

// weight is the share of the loss that each lesson of a replay has. It favours rare moves, which the common ones
// would otherwise crowd out.
func (n *Network) weight(r *replay) float64 { return 1 / math.Sqrt(n.lessons*(r.lessons+1)) }

// fade weights each lesson by how late it came, because the early ones rest on ill-informed values.
func (n *Network) fade() {
	if n.faded > 0 {
		for _, s := range n.live {
			for move := range s.replays {
				s.replays[move].fade(n.faded / n.lessons)
			}
		}
	}
	n.faded = n.lessons
}
