package sender

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPacerServesInOrderAtItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer(func() float64 { return 25 })
		start := time.Now()
		waits := make([]time.Duration, 300)
		var senders sync.WaitGroup
		for n := range waits {
			senders.Go(func() {
				p.pass(t.Context())
				waits[n] = time.Since(start)
			})
			synctest.Wait()
		}
		senders.Wait()
		if last := waits[len(waits)-1]; !slices.IsSorted(waits) || last.Round(time.Second) != 12*time.Second {
			t.Errorf("the senders waited %v", waits)
		}
	})
}

func TestATurnThatPostsNothingCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPacer(func() float64 { return 1 })
		start := time.Now()
		for range 100 {
			p.pass(t.Context())
			p.refund()
		}
		if waited := time.Since(start); waited != 0 {
			t.Errorf("waited %s", waited)
		}
	})
}
