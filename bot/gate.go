package bot

import (
	"context"
	"sync"
	"time"

	"croupier/bot/internal/engine/state"
	"croupier/internal/retry"
)

// gate lets a platform's posts through at its overall rate, first come, first served.
type gate struct {
	// turn is held by the sender at the head of the queue. A channel serves those who wait in order.
	turn chan struct{}
	// rate returns the most posts a second, or 0 for no limit.
	rate func() float64

	mu sync.Mutex
	// next is when the next post may pass.
	next time.Time
	// paused is the end of the platform's pause. Unlike next it is by the bot's clock, since it goes into the outboxes.
	paused state.Instant
}

// gateSlack is how much unused time a gate may catch up on, so that late wake-ups do not lower its rate.
const gateSlack = 50 * time.Millisecond

func newGate(rate func() float64) *gate { return &gate{turn: make(chan struct{}, 1), rate: rate} }

func (g *gate) interval() time.Duration {
	if rate := g.rate(); rate > 0 {
		return time.Duration(float64(time.Second) / rate)
	}
	return 0
}

// pass waits for a turn to post. It reports false if the context ends first.
func (g *gate) pass(ctx context.Context) bool {
	if g.interval() == 0 {
		return true
	}
	g.turn <- struct{}{}
	defer func() { <-g.turn }()
	for wait := g.take(); wait > 0; wait = g.take() {
		if !retry.Sleep(ctx, wait) {
			return false
		}
	}
	return true
}

// take uses up a turn if one is due, and otherwise returns how long that will be.
func (g *gate) take() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	if wait := time.Until(g.next); wait > 0 {
		return wait
	}
	if earliest := time.Now().Add(-gateSlack); g.next.Before(earliest) {
		g.next = earliest
	}
	g.next = g.next.Add(g.interval())
	return 0
}

// refund gives back a turn that had nothing to post.
func (g *gate) refund() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.next = g.next.Add(-g.interval())
}

// pause notes that the platform has asked every chat to wait.
func (g *gate) pause(until state.Instant) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.paused = max(g.paused, until)
}

// resume ends a pause that was timed by a clock that was ahead. The platform will ask again if it must.
func (g *gate) resume() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.paused = 0
}

func (g *gate) pausedUntil() state.Instant {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.paused
}
