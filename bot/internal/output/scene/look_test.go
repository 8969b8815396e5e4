package scene_test

import (
	"testing"

	"croupier/bot/internal/output/scene"
)

func TestThePlayersBacksTakeTurnsInTheHousesDeck(t *testing.T) {
	moon, star := scene.Back{Emblem: scene.Moon}, scene.Back{Emblem: scene.Star}
	players := []scene.Seat{{Look: scene.Look{Back: moon}}, {}, {Look: scene.Look{Back: star}}}
	for name, test := range map[string]struct {
		table scene.Table
		want  scene.Back
	}{
		"empty":           {scene.Table{Round: 1}, scene.Back{}},
		"one round":       {scene.Table{Round: 2, Seats: players}, moon},
		"the next":        {scene.Table{Round: 3, Seats: players}, star},
		"before the deal": {scene.Table{Round: 3, Waiting: players}, star},
		"not yet seated":  {scene.Table{Round: 3, Seats: []scene.Seat{{}}, Waiting: players}, scene.Back{}},
	} {
		if got := test.table.Deck(); got != test.want {
			t.Errorf("%s: the deck is %v, not %v", name, got, test.want)
		}
	}
}
