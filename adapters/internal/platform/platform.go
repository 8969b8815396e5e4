// Package platform is what the Discord and Telegram adapters both need in order to deal with a distant service.
package platform

import (
	"context"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
)

// MaxBody is the longest update that is taken over HTTP.
const MaxBody = 1 << 20

// NewCache returns room for something about each of the chats that were used last.
func NewCache[Key comparable, Value any]() *lru.Cache[Key, Value] {
	cache, _ := lru.New[Key, Value](10_000) // It fails only on a size below 1.
	return cache
}

// Report gives the bot news of a chat, and says whether it was stored. The bot responds to news only if it was not.
func Report(ctx context.Context, handler chat.Handler, event chat.Request) bool {
	var failed atomic.Bool
	event.Respond = func(reply chat.Reply) { failed.Store(reply.Kind.Failed()) }
	handler.Handle(context.WithoutCancel(ctx), event)
	return !failed.Load()
}

// Latest is a value that one goroutine may set while others read it.
type Latest[T any] struct {
	mu    sync.Mutex
	value T
}

// Get returns the value that was set last, or the zero value.
func (l *Latest[T]) Get() T {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.value
}

// Set replaces the value.
func (l *Latest[T]) Set(value T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.value = value
}
