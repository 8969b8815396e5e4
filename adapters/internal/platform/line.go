package platform

import (
	"sync"
	"time"
)

// Line is the state of one source of updates.
type Line struct {
	mu    sync.Mutex
	since time.Time
	fault error
}

// State returns since when the line has delivered without a break, or else zero and why it does not.
func (l *Line) State() (since time.Time, fault error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.since, l.fault
}

// IsUp reports whether the line delivers.
func (l *Line) IsUp() bool {
	since, _ := l.State()
	return !since.IsZero()
}

// Up marks the line as delivering since a time, unless it is up already.
func (l *Line) Up(since time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fault = nil
	if l.since.IsZero() {
		l.since = since
	}
}

// Down marks the line as not delivering. The fault is nil if it is not meant to.
func (l *Line) Down(fault error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.since = time.Time{}
	l.fault = fault
}
