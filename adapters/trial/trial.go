// Package trial is what `croupier doctor --try` needs of a platform, beyond what the bot does.
package trial

import (
	"context"

	"croupier/bot/chat"
)

// Platform is an adapter that is not running, and so is free to be tried.
type Platform interface {
	chat.Sender
	chat.Remover
	// FindChat looks up a chat by its id, or by its @name where there are those.
	FindChat(ctx context.Context, id string) (Chat, error)
	// PictureRefusal returns why Put last had to do without a picture, or nil.
	PictureRefusal() error
	// Overhear returns once a press can be heard. It then answers the first that is wanted, and leaves every other
	// update as it is. The channel is closed when it has stopped listening, which it does when the context ends.
	Overhear(ctx context.Context, in chat.Place, wanted Wanted) (<-chan Heard, error)
	// Remedy says how to mend one of the platform's errors, or returns "" if that is not known.
	Remedy(err error) string
}

// Chat is a chat that the bot can see.
type Chat struct {
	Place chat.Place
	// Title is untrusted text, and may be empty.
	Title string
	// HasTopics says that the chat is divided, and that a post with no topic goes to the first part.
	HasTopics bool
}

// Wanted is the press to listen for.
type Wanted struct {
	// Prefix starts the data of the trial's buttons, and of no others.
	Prefix string
	// Answer is shown to whoever presses.
	Answer string
}

// Heard is how the listening ended.
type Heard struct {
	// Err is why no press was heard, or nil if one was.
	Err error
	By  chat.User
	// AnswerErr is why the press could not be answered, or nil.
	AnswerErr error
}

// UnsafeError says why a press cannot be heard without harm to the bot. It is no fault of the set-up.
type UnsafeError string

func (e UnsafeError) Error() string { return string(e) }
