package selfplay

import (
	"math"
	"testing"

	"croupier/games/internal/gametest"
)

// recorder keeps the lessons that it passes on.
type recorder struct {
	Agent
	lessons []Lesson
}

func (r *recorder) Learn(lesson Lesson) {
	r.lessons = append(r.lessons, lesson)
	r.Agent.Learn(lesson)
}

// The loss is summed lesson by lesson, so this checks the replays' sums as well as every layer.
func TestGradientMatchesFiniteDifferences(t *testing.T) {
	game := ThroughShoes(gametest.Blackjack(t, "decks=2 surrender=late"), 1)
	network := NewNetwork(game, 1)
	heard := &recorder{Agent: network}
	for range 300 {
		game.Play(heard)
	}
	network.backward()
	loss := func() (sum float64) {
		network.forward()
		for _, lesson := range heard.lessons {
			miss := network.Value(lesson.Spot, lesson.Count, lesson.Move) - lesson.Worth
			sum += network.weight(&network.spots[lesson.Spot].replays[lesson.Move]) * miss * miss / 2
		}
		return sum
	}

	const nudge, stride = 1e-7, 47
	weights := network.net.Weights
	moving := 0
	// It counts down so as to start with a bias of the last layer.
	for i := len(weights) - 1; i >= 0; i -= stride {
		weight := weights[i]
		weights[i] = weight + nudge
		above := loss()
		weights[i] = weight - nudge
		below := loss()
		weights[i] = weight
		got, want := network.net.Gradient[i], (above-below)/(2*nudge)
		if math.Abs(got-want) > 1e-6 {
			t.Errorf("weight %d has the gradient %v, want %v", i, got, want)
		}
		if math.Abs(want) > 1e-4 {
			moving++
		}
	}
	if moving < 100 {
		t.Errorf("only %d of the weights that were tried move the loss", moving)
	}
}
