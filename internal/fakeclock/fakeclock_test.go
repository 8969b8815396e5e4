package fakeclock_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"croupier/internal/fakeclock"
)

var start = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

// alarms are due at lengths of time after the start, and note when they fire.
type alarms struct {
	clock *fakeclock.Clock
	due   []time.Duration
	fired []time.Duration
}

func (a *alarms) Settle(context.Context) (time.Time, error) {
	elapsed := a.clock.Now().Sub(start)
	for _, due := range a.due[len(a.fired):] {
		if due > elapsed {
			return start.Add(due), nil
		}
		a.fired = append(a.fired, elapsed)
	}
	return time.Time{}, nil
}

func TestEachTimerFiresAtItsOwnTime(t *testing.T) {
	clock := fakeclock.New(start)
	timers := &alarms{clock: clock, due: []time.Duration{time.Second, time.Minute, time.Hour}}
	if err := clock.Advance(t.Context(), time.Minute, timers); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(timers.fired, timers.due[:2]) || !clock.Now().Equal(start.Add(time.Minute)) {
		t.Errorf("by %v the timers had fired at %v", clock.Now(), timers.fired)
	}
}

func TestAnEndedContextStopsTheClock(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	clock := fakeclock.New(start)
	err := clock.Advance(ctx, time.Minute, &alarms{clock: clock})
	if !errors.Is(err, context.Canceled) || !clock.Now().Equal(start) {
		t.Errorf("the clock is at %v, with error %v", clock.Now(), err)
	}
}
