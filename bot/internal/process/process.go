// Package process is what one running bot has apart from the rules of play: its background work, its log and
// metrics, and what it knows of the store and the clock.
package process

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"
)

// Process is the clock, the log, the metrics and the background work that all the parts of a bot share.
type Process struct {
	activity
	*metrics
	Now func() time.Time
	Log *slog.Logger
	// Stopping ends at Stop, when slow work should wrap up.
	Stopping context.Context
	Stop     context.CancelFunc

	complaints *rate.Limiter
	skipped    atomic.Int64
}

const complaintBurst = 30

// New returns a process. The registry is nil for no metrics.
func New(now func() time.Time, log *slog.Logger, registry prometheus.Registerer) *Process {
	p := &Process{Now: now, Log: log, metrics: newMetrics(registry), complaints: rate.NewLimiter(1, complaintBurst)}
	p.idle.L = &p.mu
	p.Stopping, p.Stop = context.WithCancel(context.Background())
	return p
}

// Guard turns a panic into an error.
func (p *Process) Guard(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			p.panics.Inc()
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return work()
}

// Complain logs a fault that can come by the thousand. After a burst it writes one a second, and counts the rest.
func (p *Process) Complain(level slog.Level, message string, err error, details ...any) {
	if !p.complaints.AllowN(p.Now(), 1) {
		p.skipped.Add(1)
		return
	}
	details = append(details, "error", err)
	if skipped := p.skipped.Swap(0); skipped > 0 {
		details = append(details, "lines_skipped", skipped)
	}
	p.Log.Log(context.Background(), level, message, details...)
}

// NewCache returns a bounded cache, for what a process keeps between requests but does not need for safety.
func NewCache[V any]() *lru.Cache[string, V] {
	cache, _ := lru.New[string, V](20_000) // It fails only on a size below 1.
	return cache
}
