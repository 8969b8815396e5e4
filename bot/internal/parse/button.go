package parse

import (
	"strconv"
	"strings"

	"croupier/bot/chat"
)

// Button is a command to run on a press. It gets every check that a typed one does, since a client can forge it.
// Its encoding is in messages that were posted long ago, so it must not change.
type Button struct {
	// Table, if set, ties the button to that table of the channel, in one round.
	Table   string
	Round   int
	Command string
}

// PageRound is the round of a button that has no table and turns the page of a menu.
const PageRound = 1

// TurnsPage reports whether the button's answer takes the place of its message.
func (b Button) TurnsPage() bool { return b.Table == "" && b.Round == PageRound }

// Labelled returns the button as a chat shows it.
func (b Button) Labelled(label string) chat.Button {
	return chat.Button{Label: label, Data: b.Table + ":" + strconv.Itoa(b.Round) + ":" + b.Command}
}

// ReadButton decodes a pressed button's data.
func ReadButton(data string) (Button, bool) {
	parts := strings.SplitN(data, ":", 3)
	if len(parts) != 3 {
		return Button{}, false
	}
	round, err := strconv.Atoi(parts[1])
	return Button{Table: parts[0], Round: round, Command: parts[2]}, err == nil && round >= 0
}
