// Package chat is the platform-neutral language between the bot and its adapters.
//
// An Adapter turns each update into a Request and gives it to the Handler, which answers with a Reply. Tables, results
// and whatever else must wait its turn reach the adapter later, each as a Post.
package chat

import (
	"context"
	"strings"
	"time"
)

// Place is a channel in a community. None of its parts has a space or a slash.
type Place struct {
	// Community starts with its platform's name and a colon, as in "discord:123".
	Community string `json:"-"`
	// Chat is what the platform paces messages by: a Discord channel or thread, or a Telegram chat.
	Chat string `json:"chat"`
	// Topic is a Telegram forum topic.
	Topic string `json:"topic,omitempty"`
}

// Platform returns the name of the place's adapter.
func (p Place) Platform() string {
	platform, _, _ := strings.Cut(p.Community, ":")
	return platform
}

// Channel identifies the place within its community.
func (p Place) Channel() string { return p.Chat + "/" + p.Topic }

// User is a member of a community. The bot treats Name and Handle as untrusted text.
type User struct {
	ID, Name string
	// Handle is what others type after @, if the platform has that.
	Handle string
	// Shared marks an account that is no one person, such as a bot or an anonymous admin. It gets no wallet.
	Shared bool
}

// Event is what a request reports.
type Event int

// The events.
const (
	// Typed is a message or a slash command, in Text.
	Typed Event = iota
	// Pressed is a button, with its Data in Text.
	Pressed
	// Joined says that the bot was added to the community, which is greeted once in Place.Chat, if that is set.
	Joined
	// Moved says that the community now goes by MovedTo.
	Moved
	// Returned says that the bot is in the community, or may post in Place again. Nobody is greeted.
	Returned
	// Removed says that the platform itself reported the bot's removal from a group or a server.
	Removed
	// Left says that the Members are no longer in the community, and Arrived that they are in it.
	Left
	Arrived
	// Stopped asks the long calculation of the Live request that had the same ID to stop, in whichever process it runs.
	Stopped
)

// FormUse is what the live page does with a form.
type FormUse int

// The uses. The zero value is a request that is no form of the page's.
const (
	// Submitted runs the form's command.
	Submitted FormUse = iota + 1
	// Quoted runs nothing, and is answered with the priced button that would submit the form as it stands.
	Quoted
)

// Permission is whether the bot may do something, as far as the platform has said.
type Permission int

// The permissions.
const (
	Unknown Permission = iota
	Allowed
	Denied
)

// Request is one update from a platform.
type Request struct {
	// ID is the same each time that the update is delivered, and unique in its community.
	ID    string
	Event Event
	User  User
	// Locale is the language tag of the user's client, and GroupLocale one that the community has chosen on its platform.
	// A new community starts with the second, or else the first. If Joined has neither, the first command's are taken.
	Locale, GroupLocale string

	Place Place
	// Title is the group's name, on a platform that is a Linker. The bot treats it as untrusted text.
	Title string
	// Parent is the chat that a thread belongs to.
	Parent string
	// Private marks a chat between one person and the bot.
	Private bool
	// Live marks a press on the live page, whose Respond reaches its user alone.
	Live bool
	// Shell is set for a command run from the shell.
	Shell *Shell
	// MayPost says whether the bot can show a table in Place. No bet is taken where it cannot.
	MayPost Permission
	// Position is the message's number in the chat, or 0. It tells when a table has scrolled away.
	Position int64
	// Latest is the id of the chat's newest message, on a platform that has no Position.
	Latest string

	// Text is what was typed, or the Data of the button that was pressed.
	Text string
	// Options are arguments that came apart from Text, as from a form. Each value is read whole.
	Options []Filled
	// Form is set if the Options are the fields of a form on the live page.
	Form FormUse
	// Addressed says that the text was meant for this bot, rather than overheard.
	Addressed bool
	// Link is the command that a Linker's address carried, if that is how the user came. Text stands if the command
	// is not one that a link may run.
	Link string
	// Target is the person whom the command points at, such as the author of a message replied to.
	Target *User
	// Pressed is the id of the message whose button was pressed, as Put returned it, if the platform says.
	Pressed string
	// PressedInPublic says that others can see that message, and so any reply that Respond puts in its place.
	PressedInPublic bool
	// MovedTo is the new address of a community that has Moved.
	MovedTo Place
	// Members are the ids of the people who have Left or Arrived.
	Members []string

	// Sent is the earliest that the user may have acted, by the bot's clock. Zero means just now.
	// A stake or a move that has waited too long is refused.
	Sent time.Time
	// Lapsed says that the platform has told the user that the request failed, which makes it stale at any age.
	Lapsed bool
	// Interrupt, if set, is closed to have a long calculation stop and report what it has.
	Interrupt <-chan struct{}
	// Progress, if set, is told how much of a long calculation is done.
	Progress func(done, total int64)

	// IsAdmin, if set, asks whether the user is an admin. It is called only when that matters, outside any transaction.
	IsAdmin func(context.Context) (bool, error)
	// Roles are the ids of the roles that the user holds, on a platform that has them.
	Roles []string
	// Lookup, if set, finds a person by a typed name.
	Lookup func(name string) (User, bool)
	// Current, if set, asks the platform what a member is called now. Handles change hands, so one that was
	// typed is checked before chips go to its last known owner.
	Current func(ctx context.Context, userID string) (User, error)

	// Respond takes the reply, possibly after Handle has returned. If it is nil the reply is posted to the chat in
	// its turn. Events other than Typed and Pressed call it only if they fail.
	Respond func(Reply)
	// AlertLength, if set, says that Respond can show only that many characters, and to the user alone.
	// A reply that needs more is posted to the chat, and Respond gets an empty one.
	AlertLength int
	// Redraw, if set, edits the pressed message at once, and outside the chat's pace. The bot makes one call at a
	// time, all before Respond, and no other post to the chat meanwhile. After an error it posts in the usual way.
	Redraw func(context.Context, Message) error
	// Post, if set, is as Redraw for a table that needs a new message, which it makes the answer to the request. It is
	// called once at most, and never beside Redraw.
	Post func(context.Context, Post) (Posted, error)
}

// Filled is the value that a user gave an Option.
type Filled struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Shell lifts the chat limits on long work.
type Shell struct {
	// Picture says that the reply's picture is wanted.
	Picture bool
}
