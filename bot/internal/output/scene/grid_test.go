package scene_test

import (
	"slices"
	"testing"

	"croupier/bot/internal/output/scene"
)

func TestComparedMetersShareTheirZero(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   []scene.Meter
	}{
		{[]float64{30, -10, 0}, []scene.Meter{{From: .25, To: 1}, {To: .25}, {From: .25, To: .25}}},
		{[]float64{-20, -40}, []scene.Meter{{From: .5, To: 1}, {To: 1}}},
		{[]float64{0, 0}, []scene.Meter{{}, {}}},
	} {
		got := scene.Compared(c.values...)
		if !slices.EqualFunc(got, c.want, func(a *scene.Meter, b scene.Meter) bool { return *a == b }) {
			t.Errorf("the meters of %v are not %v", c.values, c.want)
		}
	}
}
