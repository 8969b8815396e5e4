package exact

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// cache keeps the latest results of something slow. Those who ask at the same time share one computation.
type cache[Key comparable, Result any] struct {
	recent *lru.Cache[Key, func() Result]
}

func newCache[Key comparable, Result any](size int) cache[Key, Result] {
	recent, _ := lru.New[Key, func() Result](size) // It fails only on a size below 1.
	return cache[Key, Result]{recent}
}

func (c cache[Key, Result]) get(key Key, compute func(Key) Result) Result {
	if known, found := c.recent.Get(key); found {
		return known()
	}
	result := sync.OnceValue(func() Result { return compute(key) })
	if earlier, found, _ := c.recent.PeekOrAdd(key, result); found {
		return earlier()
	}
	return result()
}
