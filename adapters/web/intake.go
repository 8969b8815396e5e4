package web

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// maxPresses may be in hand at once. It is twice what may wait for one community, so that no community can keep
	// the others out.
	maxPresses = 512
	// placesPerCore is enough communities to keep a core busy while most of them wait for the store. With more, each
	// would only take longer.
	placesPerCore = 32
	// pressPatience is how long a press may wait for a place, which rides out a stall.
	pressPatience = 100 * time.Millisecond
	// overloadPatience takes its place while presses are being refused. A queue that never empties only adds its
	// length to every press, and holds their connections.
	overloadPatience = 10 * time.Millisecond
)

// intake refuses the presses that the bot could not carry out soon, before they have cost or staked anything.
//
// A community's presses run one at a time, so they share one place. A crowd at one table then neither holds up the
// others, nor is refused for waiting on itself.
type intake struct {
	presses  *semaphore.Weighted
	places   *semaphore.Weighted
	patience time.Duration
	// refused is when a press last found no place.
	refused atomic.Pointer[time.Time]

	mu sync.Mutex
	// inside counts the presses of each community that has a place.
	inside map[string]int
}

func newIntake() *intake {
	return &intake{
		presses:  semaphore.NewWeighted(maxPresses),
		places:   semaphore.NewWeighted(int64(placesPerCore * runtime.GOMAXPROCS(0))),
		patience: pressPatience,
		inside:   map[string]int{},
	}
}

// admit calls carryOut, or returns errBusy.
func (in *intake) admit(community string, carryOut func()) error {
	if !in.presses.TryAcquire(1) {
		return errBusy
	}
	defer in.presses.Release(1)
	if !in.join(community) {
		if !in.awaitPlace() {
			return errBusy
		}
		in.enter(community)
	}
	defer in.leave(community)
	carryOut()
	return nil
}

// join reports whether a community has a place already, and if so counts one more press in it.
func (in *intake) join(community string) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.inside[community] == 0 {
		return false
	}
	in.inside[community]++
	return true
}

func (in *intake) awaitPlace() bool {
	if in.places.TryAcquire(1) {
		return true
	}
	patience := in.patience
	if last := in.refused.Load(); last != nil && time.Since(*last) < patience {
		patience = overloadPatience
	}
	waiting, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if in.places.Acquire(waiting, 1) != nil {
		in.refused.Store(new(time.Now()))
		return false
	}
	return true
}

// enter counts a press that has got a place, and gives that back if its community has got one meanwhile.
func (in *intake) enter(community string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.inside[community]++; in.inside[community] > 1 {
		in.places.Release(1)
	}
}

func (in *intake) leave(community string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.inside[community]--; in.inside[community] == 0 {
		delete(in.inside, community)
		in.places.Release(1)
	}
}
