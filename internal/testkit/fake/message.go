package fake

import (
	"strings"
	"time"
	"unicode/utf16"
)

// Room is a group, and a channel or topic in it. Group 0 is the private chat of the person whose id is Channel.
type Room struct{ Group, Channel int64 }

// Person is a user of a platform.
type Person struct {
	ID    int64
	Name  string
	Admin bool
	// Roles are the ids of their roles on Discord, with spaces between.
	Roles string
}

// Button is a button as a client shows it.
type Button struct {
	Label, Data string
	// URL is what a link opens. It has no Data.
	URL string
	// Colour is "blue", "green", "red" or empty.
	Colour string
	// Menu marks a choice in a drop-down menu.
	Menu bool
}

// Is reports whether the button has a label, with or without an amount and a cost after it.
func (b Button) Is(label string) bool {
	action, _, _ := strings.Cut(b.Label, " · ")
	return b.Label == label || action == label || strings.TrimRight(action, " +,–0123456789") == label
}

// Message is one of the bot's messages as a client shows it, with the formatting applied.
type Message struct {
	ID      int64
	Room    Room
	Text    string
	Buttons []Button
	Picture []byte
	// Deadlines are those of the countdowns in the text, in Unix seconds.
	Deadlines []int64
	// Pings are the ids of the people whom the message notifies.
	Pings []int64
	// Rings says that the message arrived with a sound, on the phones that are set to hear of it. No edit does.
	Rings bool
	// Private is set for what only one person sees.
	Private bool
	At      time.Time
}

// units counts UTF-16 units, as both platforms do.
func units(text string) int { return len(utf16.Encode([]rune(text))) }
