package bot

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// complaints logs faults that can come by the thousand. After a burst it writes one a second, and counts the rest.
type complaints struct {
	to      *slog.Logger
	now     func() time.Time
	limiter *rate.Limiter
	skipped atomic.Int64
}

const complaintBurst = 30

func newComplaints(to *slog.Logger, now func() time.Time) *complaints {
	return &complaints{to: to, now: now, limiter: rate.NewLimiter(1, complaintBurst)}
}

func (c *complaints) log(level slog.Level, message string, err error, details ...slog.Attr) {
	if !c.limiter.AllowN(c.now(), 1) {
		c.skipped.Add(1)
		return
	}
	details = append(details, slog.Any("error", err))
	if skipped := c.skipped.Swap(0); skipped > 0 {
		details = append(details, slog.Int64("lines_skipped", skipped))
	}
	c.to.LogAttrs(context.Background(), level, message, details...)
}
