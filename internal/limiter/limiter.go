// Package limiter gives each person a rate of requests of their own.
package limiter

import (
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// remembered bounds the memory. A person who is forgotten starts again with a full burst.
const remembered = 20_000

// Limiter is safe for concurrent use.
type Limiter struct {
	perSecond  rate.Limit
	burst      int
	allowances *lru.Cache[string, *allowance]
}

// allowance is the requests that one person may still make.
type allowance struct {
	*rate.Limiter
	// refused says that their latest request was.
	refused atomic.Bool
}

// New lets each person make a burst of requests at once, and then so many a second.
func New(perSecond rate.Limit, burst int) *Limiter {
	allowances, _ := lru.New[string, *allowance](remembered) // It fails only on a size below 1.
	return &Limiter{perSecond: perSecond, burst: burst, allowances: allowances}
}

// Allow spends one request of a person's allowance, and reports whether there was one.
func (l *Limiter) Allow(person string, now time.Time) bool {
	allowed, _ := l.Spend(person, now)
	return allowed
}

// Spend is Allow for a caller that answers only the first refusal in a row.
func (l *Limiter) Spend(person string, now time.Time) (allowed, firstRefusal bool) {
	own, known := l.allowances.Get(person)
	if !known {
		own = &allowance{Limiter: rate.NewLimiter(l.perSecond, l.burst)}
		if earlier, raced, _ := l.allowances.PeekOrAdd(person, own); raced {
			own = earlier
		}
	}
	allowed = own.AllowN(now, 1)
	refusedBefore := own.refused.Swap(!allowed)
	return allowed, !allowed && !refusedBefore
}
