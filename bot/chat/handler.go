package chat

import (
	"context"
	"time"
)

// Handler is the bot, as an adapter sees it.
type Handler interface {
	// Handle returns once the request is stored or refused.
	Handle(context.Context, Request)
	// Menus describes the commands in each language, with the default language first.
	Menus() []Menu
	Peers
}

// Peers is what the processes that share a store keep there for each other.
type Peers interface {
	// Lease takes or renews a named lease. A length of 0 gives it up.
	Lease(ctx context.Context, name string, length time.Duration) (held bool, err error)
	// Spool adds items to a named spool in the store and removes others by key, all at once. A spool holds what
	// must outlast a crash, such as updates that the platform will not send again. It is in no backup.
	Spool(ctx context.Context, spool string, add []Item, remove []string) error
	// Spooled returns a spool's items, in the order in which they were first added.
	Spooled(ctx context.Context, spool string) ([]Item, error)
}

// Item is something in a spool. Adding a key that is there replaces its data.
type Item struct {
	Key  string
	Data []byte
}

// Sifter is a Handler that can tell talk from commands by the text alone, so that talk need never be spooled.
type Sifter interface {
	MayWant(Request) bool
}

// Suggester is a Handler that can complete the value of an Option that Suggests.
type Suggester interface {
	// Suggest takes a request whose Text names the command, and what has been typed into one option so far.
	// It needs no store, and returns at most 25 choices, each of at most 100 characters.
	Suggest(request Request, typing Filled) []Choice
}
