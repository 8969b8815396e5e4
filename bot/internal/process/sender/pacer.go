package sender

import (
	"context"
	"sync"
	"time"

	"croupier/bot/internal/engine/state"
	"croupier/internal/retry"
)

// pacer lets a platform's posts through at its overall rate, first come, first served.
type pacer struct {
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

// pacerSlack is how much unused time a pacer may catch up on, so that late wake-ups do not lower its rate.
const pacerSlack = 50 * time.Millisecond

func newPacer(rate func() float64) *pacer { return &pacer{turn: make(chan struct{}, 1), rate: rate} }

func (p *pacer) interval() time.Duration {
	if rate := p.rate(); rate > 0 {
		return time.Duration(float64(time.Second) / rate)
	}
	return 0
}

// pass waits for a turn to post. It reports false if the context ends first.
func (p *pacer) pass(ctx context.Context) bool {
	if p.interval() == 0 {
		return true
	}
	p.turn <- struct{}{}
	defer func() { <-p.turn }()
	for wait := p.take(); wait > 0; wait = p.take() {
		if !retry.Sleep(ctx, wait) {
			return false
		}
	}
	return true
}

// passAtOnce takes a turn only if one is due and nobody is waiting for it.
func (p *pacer) passAtOnce() bool {
	if p.interval() == 0 {
		return true
	}
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
		return p.take() == 0
	default:
		return false
	}
}

// take uses up a turn if one is due, and otherwise returns how long that will be.
func (p *pacer) take() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if wait := time.Until(p.next); wait > 0 {
		return wait
	}
	if earliest := time.Now().Add(-pacerSlack); p.next.Before(earliest) {
		p.next = earliest
	}
	p.next = p.next.Add(p.interval())
	return 0
}

// refund gives back a turn that had nothing to post.
func (p *pacer) refund() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.next = p.next.Add(-p.interval())
}

// pause notes that the platform has asked every chat to wait.
func (p *pacer) pause(until state.Instant) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.paused = max(p.paused, until)
}

func (p *pacer) resume() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.paused = 0
}

func (p *pacer) pausedUntil() state.Instant {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.paused
}
