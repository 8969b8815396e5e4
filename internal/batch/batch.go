// Package batch has the calls that arrive while one is under way share the next round trip, or the next sync.
package batch

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// withoutDeadline is how long a batch may take for the sake of a caller who has set no limit.
const withoutDeadline = time.Minute

// Queue runs one batch of items at a time. An item that finds it idle waits for nothing.
type Queue[T any] struct {
	// Run does some items, and leaves each one's result in it.
	Run func(context.Context, []T)

	mu      sync.Mutex
	running bool
	next    *batch[T]
}

type batch[T any] struct {
	items    []T
	contexts []context.Context
	done     chan struct{}
	// fault is set before done is closed, if Run panicked.
	fault error
}

// Do returns once the item has been run, or with an error when the context ends. In that case the item may or may not
// be under way, and must not be looked at.
func (q *Queue[T]) Do(ctx context.Context, item T) error {
	joined := q.join(ctx, item)
	if joined == nil {
		defer q.handOver()
		q.Run(ctx, []T{item})
		return nil
	}
	select {
	case <-joined.done:
		return cmp.Or(joined.fault, ctx.Err())
	case <-ctx.Done():
		return ctx.Err()
	}
}

// join adds an item to the next batch. If the queue is idle it returns nil, and the caller has to run the item.
func (q *Queue[T]) join(ctx context.Context, item T) *batch[T] {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.running {
		q.running = true
		return nil
	}
	if q.next == nil {
		q.next = &batch[T]{done: make(chan struct{})}
	}
	q.next.items = append(q.next.items, item)
	q.next.contexts = append(q.next.contexts, ctx)
	return q.next
}

// handOver leaves whatever has arrived to a goroutine, so that the caller need not wait for others' items.
func (q *Queue[T]) handOver() {
	if waiting := q.take(); waiting != nil {
		go func() {
			for ; waiting != nil; waiting = q.take() {
				q.run(waiting)
			}
		}()
	}
}

// take returns the next batch. If there is none, the queue is idle from then on.
func (q *Queue[T]) take() *batch[T] {
	q.mu.Lock()
	defer q.mu.Unlock()
	waiting := q.next
	q.next, q.running = nil, waiting != nil
	return waiting
}

// run leaves out the items whose callers have given up. The rest have until the last of their deadlines.
func (q *Queue[T]) run(waiting *batch[T]) {
	defer close(waiting.done)
	// This goroutine is nobody's, so a panic here would end the process.
	defer func() {
		if fault := recover(); fault != nil {
			waiting.fault = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	var last time.Time
	wanted := waiting.items[:0]
	for at, ctx := range waiting.contexts {
		if ctx.Err() != nil {
			continue
		}
		wanted = append(wanted, waiting.items[at])
		deadline, limited := ctx.Deadline()
		if !limited {
			deadline = time.Now().Add(withoutDeadline)
		}
		if deadline.After(last) {
			last = deadline
		}
	}
	if len(wanted) > 0 {
		ctx, cancel := context.WithDeadline(context.Background(), last)
		defer cancel()
		q.Run(ctx, wanted)
	}
}
