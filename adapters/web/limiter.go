package web

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// The burst lets a party follow one invitation together.
	entriesPerSecond = 0.5
	entryBurst       = 30
	// A page reports each change that it shows, so a busy table takes many more requests than presses.
	requestsPerSecond = 30
	requestBurst      = 200
	rememberedPeople  = 20_000
)

// limiter gives each key a rate of its own.
type limiter struct {
	perSecond rate.Limit
	burst     int
	buckets   *lru.Cache[string, *rate.Limiter]
}

func newLimiter(perSecond rate.Limit, burst int) *limiter {
	buckets, _ := lru.New[string, *rate.Limiter](rememberedPeople) // This fails only on a size below 1.
	return &limiter{perSecond: perSecond, burst: burst, buckets: buckets}
}

func (l *limiter) allow(key string, now time.Time) bool {
	bucket, found := l.buckets.Get(key)
	if !found {
		bucket = rate.NewLimiter(l.perSecond, l.burst)
		if earlier, raced, _ := l.buckets.PeekOrAdd(key, bucket); raced {
			bucket = earlier
		}
	}
	return bucket.AllowN(now, 1)
}
