package chat

import (
	"errors"
	"fmt"
	"time"
)

// These are the errors of Sender.Put that the bot tells apart, with RetryAfterError and MovedError. After any other
// it tries again.
var (
	// ErrGone means that the message to edit, or else the channel, no longer takes posts.
	ErrGone = errors.New("the message or its channel is gone")
	// ErrForbidden means that the bot may not post in the chat at all.
	ErrForbidden = errors.New("the bot may not post there")
	// ErrClosed means that the topic or the chat takes no posts for now, and may again.
	ErrClosed = errors.New("the chat is closed to posts")
	// ErrRejected means that the platform will never take this post.
	ErrRejected = errors.New("the post was rejected")
)

// RetryAfterError is a platform's request to wait.
type RetryAfterError struct {
	Wait time.Duration
	// Global says that every chat must wait, and not only this one.
	Global bool
}

func (e *RetryAfterError) Error() string { return fmt.Sprintf("the platform asks to wait %s", e.Wait) }

// MovedError says that the community has a new address.
type MovedError struct{ To Place }

func (e *MovedError) Error() string { return "the chat has moved to " + e.To.Community }
