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

// Wait pauses, for at least the time given, and reports false if the context ended first.
func (b *Backoff) Wait(ctx context.Context, atLeast time.Duration) bool {
	b.last = min(max(2*b.last, time.Second), b.Most)
	return Sleep(ctx, max(b.last, atLeast))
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
