package process

import "sync"

// activity counts the work going on in the background. Unlike a WaitGroup it may be added to while awaited.
type activity struct {
	mu      sync.Mutex
	idle    sync.Cond
	running int
	started int64
}

// Go runs work in a goroutine of its own.
func (a *activity) Go(work func()) {
	end := a.Begin()
	go func() {
		defer end()
		work()
	}()
}

// Begin counts work that the caller does itself, until it calls end.
func (a *activity) Begin() (end func()) {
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

// Wait returns, once nothing is running, how much work has ever been started.
func (a *activity) Wait() int64 {
	a.mu.Lock()
	defer a.mu.Unlock()
	for a.running > 0 {
		a.idle.Wait()
	}
	return a.started
}
