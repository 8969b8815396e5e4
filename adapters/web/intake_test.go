package web

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"golang.org/x/sync/semaphore"
)

func intakeWithOnePlace(patience time.Duration) *intake {
	in := newIntake()
	in.places, in.patience = semaphore.NewWeighted(1), patience
	return in
}

func TestAPressThatFindsNoPlaceIsRefusedUntouched(t *testing.T) {
	in := intakeWithOnePlace(0)
	carriedOut := 0
	count := func() { carriedOut++ }
	var same, other error
	first := in.admit("here", func() { same, other = in.admit("here", count), in.admit("there", count) })
	if first != nil || same != nil || !errors.Is(other, errBusy) || carriedOut != 1 {
		t.Errorf("the first got %v, its neighbour %v and a stranger %v, and %d more were carried out", first, same, other, carriedOut)
	}
	if err := in.admit("there", count); err != nil || carriedOut != 2 || len(in.inside) > 0 {
		t.Errorf("afterwards the stranger got %v, and %v were left inside", err, in.inside)
	}
}

func TestAPressHardlyWaitsWhileOthersAreBeingRefused(t *testing.T) {
	in := intakeWithOnePlace(0)
	var first, next error
	held := in.admit("here", func() {
		first = in.admit("there", func() {})
		in.patience = 24 * time.Hour
		next = in.admit("there", func() {})
	})
	if held != nil || !errors.Is(first, errBusy) || !errors.Is(next, errBusy) {
		t.Errorf("got %v, %v and %v", held, first, next)
	}
}

func TestPressesThatWaitGetThePlaceAndGiveItBack(t *testing.T) {
	const waiters = 20
	in := intakeWithOnePlace(time.Hour)
	answers := make(chan error, waiters)
	err := in.admit("here", func() {
		for range waiters {
			go func() { answers <- in.admit("there", runtime.Gosched) }()
		}
		runtime.Gosched()
	})
	for range waiters {
		err = errors.Join(err, <-answers)
	}
	if free := in.places.TryAcquire(1); err != nil || !free {
		t.Errorf("got %v, and the place is free: %t", err, free)
	}
}
