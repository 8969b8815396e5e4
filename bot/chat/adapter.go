package chat

import (
	"context"
	"time"
)

// Adapter connects one platform.
type Adapter interface {
	// Run feeds requests to the handler until the context ends, and returns when they have been handled.
	Run(context.Context, Handler) error
	Sender
}

// Sender is the half of an Adapter that the bot calls.
type Sender interface {
	// Put makes one attempt at a post, for which it is given 20 seconds.
	Put(context.Context, Post) (Posted, error)
	// Pace says how often a chat may be posted to.
	Pace(Place) Pace
	// Limits says what a message can hold.
	Limits() Limits
}

// Remover is a Sender that can delete its own messages, without spending the chat's Pace.
type Remover interface {
	// Remove makes one attempt. A message that has gone already is no error. The errors are those of Put.
	Remove(ctx context.Context, place Place, messageID string) error
}

// Pace is how often one chat takes a post, whether a new message or an edit. The zero value is no limit.
type Pace struct {
	// Gap is the least time from the end of one post to the start of the next.
	Gap time.Duration
	// Allowance is the most posts in any Window. Both are zero where the Gap is the only limit.
	Allowance int
	Window    time.Duration
}

// Listener is a Sender whose updates come over lines that can break, such as a poll or a gateway shard.
// A player's clock does not run out while their line is down, and starts afresh if it broke meanwhile.
type Listener interface {
	// LineOf names the line that a place's updates come over, in whichever process. It is "" if there is none.
	LineOf(Place) string
	// Lines returns those that this process holds or is trying to open.
	Lines() []Line
}

// Line is one source of updates.
type Line struct {
	Name string
	// Since is when it last began to deliver without a break, by the bot's clock. It is zero while it is down.
	Since time.Time
}

// Linker is a Sender whose groups cannot be shown anything private, but can lead a person to their own chat with the bot.
// Each group is one chat, and its community is named for that chat's id, which is a number.
type Linker interface {
	// PrivateLink returns an address that opens that chat and sends a short command, as a Request's Link.
	// It is "" if there is none.
	PrivateLink(command string) string
}
