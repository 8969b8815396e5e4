package limiter_test

import (
	"testing"
	"time"

	"croupier/internal/limiter"
)

func TestEachPersonHasABurstAndThenARate(t *testing.T) {
	l := limiter.New(1, 2)
	start := time.Unix(1_700_000_000, 0)
	for at, step := range []struct {
		person                string
		second                time.Duration
		allowed, firstRefusal bool
	}{
		{"ann", 0, true, false},
		{"ann", 0, true, false},
		{"ann", 0, false, true},
		{"ann", 0, false, false},
		{"bob", 0, true, false},
		{"ann", 1, true, false},
		{"ann", 1, false, true},
	} {
		allowed, firstRefusal := l.Spend(step.person, start.Add(step.second*time.Second))
		if allowed != step.allowed || firstRefusal != step.firstRefusal {
			t.Errorf("step %d: got %t and %t, want %+v", at, allowed, firstRefusal, step)
		}
	}
}
