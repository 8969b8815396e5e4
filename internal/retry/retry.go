// Package retry spaces out attempts at something that has failed.
package retry

import (
	"context"
	"time"
)

// Backoff doubles a pause from one second up to Most.
type Backoff struct {
	Most time.Duration
	last time.Duration
}

// Next returns the pause that follows one more failure.
func (b *Backoff) Next() time.Duration {
	b.last = min(max(2*b.last, time.Second), b.Most)
	return b.last
}

// Reset starts again from the shortest pause.
func (b *Backoff) Reset() { b.last = 0 }

// Sleep reports false if the context ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
