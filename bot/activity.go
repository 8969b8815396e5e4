package bot

import "sync"

// activity counts the work going on in the background. Unlike a WaitGroup it may be added to while awaited.
type activity struct {
	mu      sync.Mutex
	idle    *sync.Cond
	running int
	started int64
}

func newActivity() *activity {
	a := &activity{}
	a.idle = sync.NewCond(&a.mu)
	return a
}

// start runs work in a goroutine of its own.
func (a *activity) start(work func()) {
	end := a.begin()
	go func() {
		defer end()
		work()
	}()
}

// begin counts work that the caller does itself, until it calls end.
func (a *activity) begin() (end func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.running++
	a.started++
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.running--
		if a.running == 0 {
			a.idle.Broadcast()
		}
	}
}

// wait returns, once nothing is running, how much work has ever been started.
func (a *activity) wait() int64 {
	a.mu.Lock()
	defer a.mu.Unlock()
	for a.running > 0 {
		a.idle.Wait()
	}
	return a.started
}
