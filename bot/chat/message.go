package chat

import (
	"math"

	"croupier/internal/markup"
)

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

// Rings reports whether the message should make a sound when it arrives, which only a ping does. Every other
// message is sent silently.
func (m Message) Rings() bool { return len(markup.Pinged(m.Text)) > 0 }

// MaxData is the most bytes in a button's Data.
const MaxData = 64

// Button sends its Data back in a Pressed request.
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
	// Role is empty for a button that is of use to anyone.
	Role Role `json:"role,omitempty"`
	// Cost is the most that a press may take or hold, rounded up to whole chips.
	Cost int64 `json:"cost,omitempty"`
	// Shortcut, if set, is the capital letter that presses it where there is a keyboard.
	Shortcut string `json:"shortcut,omitempty"`
}

// As returns the button with a role.
func (b Button) As(role Role) Button {
	b.Role = role
	return b
}

// Role says what a button is for, so that the live page can show it only where it is of use. A contest may add its own.
type Role string

// The roles.
const (
	// ForChat does what the page has its own way to do.
	ForChat Role = "chat"
	// Advises is about the presser's open decision.
	Advises Role = "advise"
	// Deals starts a lone bettor's round, and Withdraws takes back a bet that waits for one.
	Deals     Role = "deal"
	Withdraws Role = "withdraw"
	// Diverts leads someone who has no seat to another table.
	Diverts Role = "divert"
	// Enters pays its Cost to join a contest.
	Enters Role = "enter"
	// Answers is one of the choices under a question.
	Answers Role = "answer"
	// Polls asks what has happened since. The page does not draw it, but presses it while its message is on show.
	Polls Role = "poll"
)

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
	ID string
	// Position is as in a Request.
	Position int64
	// TidyingEdits counts the edits that were made to older messages, which spend the chat's allowance too.
	TidyingEdits int
}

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
	// Mentions is the most people whom one message notifies, or 0 for no limit.
	Mentions int
	// Forms says that commands are filled in as named fields, and that nothing else can be typed.
	Forms bool
	// Revisable says that an edit takes its message's place, and that the Sender is a Remover. Without it no card
	// is turned for effect, and nothing is cleared away.
	Revisable bool
	// PerSecond is the most posts a second to all chats together, or 0 for no limit. Chats wait their turn in order.
	PerSecond float64
}

// NoLimits are those of a platform that can show anything.
func NoLimits() Limits {
	const plenty = math.MaxInt16
	return Limits{Text: plenty, Caption: plenty, Rows: plenty, Columns: plenty, Pictures: true}
}
