package tableimage_test

import (
	"testing"

	"croupier/bot/internal/output/scene"
)

func TestTheHandsOfASplitLieOnOnePlate(t *testing.T) {
	hand := scene.Hand{Hidden: 2}
	// joined reports whether the gap between two tiles has the colour of the first.
	joined := func(seats ...scene.Seat) bool {
		drawn := decode(t, draw(scene.Block{Kind: scene.Felt, Table: &scene.Table{Stage: scene.Playing, Seats: seats}}))
		middle, y := drawn.Bounds().Dx()/2, drawn.Bounds().Dy()-30
		return drawn.At(middle, y) == drawn.At(middle/2, y)
	}
	if !joined(scene.Seat{Name: "alice", Hands: []scene.Hand{hand, hand}}) {
		t.Error("one player's hands lie apart")
	}
	if joined(scene.Seat{Name: "alice", Hands: []scene.Hand{hand}}, scene.Seat{Name: "bob", Hands: []scene.Hand{hand}}) {
		t.Error("two players' hands lie together")
	}
}
