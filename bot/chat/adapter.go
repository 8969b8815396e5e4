package chat

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"
)

// Limits are what one message on a platform can hold. The bot splits text and regroups buttons to fit.
type Limits struct {
	// Text is the most characters in a message, and Caption in one that has a picture. Both count UTF-16 units.
	Text, Caption int
	// Rows and Columns bound the buttons under a message.
	Rows, Columns int
	// Pictures says that the platform shows them. Without it none is drawn, and the text stands alone.
	Pictures bool
	// Tables says that tables and boards, which have a text form of their own, should be pictures too.
	Tables bool
	// MenuChoices is the most choices in a drop-down menu, or 0 if there are none. A menu takes one row.
	MenuChoices int
	// Forms says that commands are filled in as named fields, and that nothing else can be typed.
	Forms bool
	// PerSecond is the most posts a second to all chats together, or 0 for no limit. Chats wait their turn in order.
	PerSecond float64
}

// NoLimits are those of a platform that can show anything.
func NoLimits() Limits {
	const plenty = math.MaxInt16
	return Limits{Text: plenty, Caption: plenty, Rows: plenty, Columns: plenty, Pictures: true}
}

// Message is text in the styles of package markup, with rows of buttons and a PNG.
type Message struct {
	Text    string
	Buttons [][]Button
	Picture []byte
	// Alt, if set, takes the place of the text where the picture turns out to be refused. It fits Limits.Text.
	Alt string
	// Table marks the picture of a table or a board, which says nothing that the text or the Alt does not.
	Table bool
}

// Button sends its Data, at most 64 bytes, back in a Pressed request.
type Button struct {
	Label string `json:"label"`
	Data  string `json:"data"`
	// URL, if set, is opened in place of a press, and Data is empty.
	URL string `json:"url,omitempty"`
	// Colour is empty for a plain button.
	Colour Colour `json:"colour,omitempty"`
	// Menu, on the first button of a row, makes that row a drop-down menu and is its prompt. Choosing from it is a
	// press. Only a platform with MenuChoices is given one.
	Menu string `json:"menu,omitempty"`
}

// Colour is one that the platforms can give a button.
type Colour string

// The colours.
const (
	Blue  Colour = "blue"
	Green Colour = "green"
	Red   Colour = "red"
)

// Post is a message to send, or to put in place of an earlier one.
type Post struct {
	Message
	Place Place
	// Replaces is the id of the message to edit, which may gain, change or lose its picture. Where a platform
	// cannot make that edit, the adapter may post afresh, take the old message down and return the new id.
	Replaces string
	// Supersedes is the id of an earlier message that this new one makes useless. It should be deleted, or at
	// least lose its buttons, once the post is made. Failing to do so is no error.
	Supersedes string
	// Nonce is the same when a post is tried again, for platforms that can drop the repeat.
	Nonce string
}

// Posted identifies a message that was sent.
type Posted struct {
	ID       string
	Position int64
}

// Handler is the bot, as an adapter sees it.
type Handler interface {
	// Handle returns once the request is stored or refused.
	Handle(context.Context, Request)
	// Menus describes the commands in each language, with the default language first.
	Menus() []Menu
	// Lease takes or renews a named lease among all the processes that share the store.
	Lease(ctx context.Context, name string, length time.Duration) (held bool, err error)
	// Shelve adds items to a named shelf in the store and removes others by key, all at once. A shelf holds what
	// must outlast a crash, such as updates that the platform will not send again. It is in no backup.
	Shelve(ctx context.Context, shelf string, add []Item, remove []string) error
	// Shelved returns a shelf's items, in the order in which they were first added.
	Shelved(ctx context.Context, shelf string) ([]Item, error)
}

// Sifter is a Handler that can tell talk from commands by the text alone, so that talk need never be shelved.
type Sifter interface {
	MayWant(Request) bool
}

// Suggester is a Handler that can complete the value of an Option that Suggests.
type Suggester interface {
	// Suggest takes a request whose Text names the command, and what has been typed into one option so far.
	// It needs no store, and returns at most 25 choices, each of at most 100 characters.
	Suggest(request Request, typing Filled) []Choice
}

// Item is something on a shelf. Adding a key that is there replaces its data.
type Item struct {
	Key  string
	Data []byte
}

// Listener is a Sender whose updates come over lines that can break, such as a poll or a gateway shard.
// A player's clock does not run out while their line is down, and starts afresh if it broke meanwhile.
type Listener interface {
	// LineOf names the line that a place's updates come over, in whichever process. It is "" if there is none.
	LineOf(Place) string
	// Lines returns those that this process holds or is trying to open.
	Lines() []Line
}

// Linker is a Sender whose groups cannot be shown anything private, but can lead a person to their own chat with the bot.
type Linker interface {
	// PrivateLink returns an address that opens that chat and sends a short command, as a Request's Link.
	// It is "" if there is none.
	PrivateLink(command string) string
}

// Line is one source of updates.
type Line struct {
	Name string
	// Since is when it last began to deliver without a break, by the bot's clock. It is zero while it is down.
	Since time.Time
}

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
	// Pace returns the least time between two posts to a chat.
	Pace(Place) time.Duration
	// Limits says what a message can hold.
	Limits() Limits
}

var (
	// ErrGone means that the message to edit, or else the channel, no longer takes posts.
	ErrGone = errors.New("chat: gone")
	// ErrForbidden means that the bot may not post in the chat at all.
	ErrForbidden = errors.New("chat: forbidden")
	// ErrClosed means that the topic or the chat takes no posts for now, and may again.
	ErrClosed = errors.New("chat: closed")
	// ErrRejected means that the platform will never take this post.
	ErrRejected = errors.New("chat: rejected")
)

// RetryAfterError is a platform's request to wait.
type RetryAfterError struct {
	Wait time.Duration
	// Global says that every chat must wait, and not only this one.
	Global bool
}

func (e *RetryAfterError) Error() string { return fmt.Sprintf("chat: retry after %s", e.Wait) }

// MovedError says that the community has a new address.
type MovedError struct{ To Place }

func (e *MovedError) Error() string { return "chat: moved to " + e.To.Community }
