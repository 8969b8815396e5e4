package parse

import (
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/games"
)

// Button is a command to run on a press. It gets every check that a typed one does, since a client can forge it.
// Its encoding is in messages that were posted long ago, so it may only grow.
type Button struct {
	// Table, if set, ties the button to that table of the channel, in one round.
	Table   string
	Round   int
	Command string
	// Price, if set, is the most that the press may take or hold, as its label showed. It travels in whole chips.
	Price games.Chips
}

// PriceMark stands between a button's command and its price.
const PriceMark = "|"

// PageRound is the round of a button that has no table and turns the page of a menu.
const PageRound = 1

// TurnsPage reports whether the button's answer takes the place of its message.
func (b Button) TurnsPage() bool { return b.Table == "" && b.Round == PageRound }

// Labelled returns the button as a chat shows it.
func (b Button) Labelled(label string) chat.Button {
	button := chat.Button{Label: label, Data: b.Table + ":" + strconv.Itoa(b.Round) + ":" + b.Command}
	if b.Price > 0 {
		button.Cost = int64((b.Price + games.Chip - 1) / games.Chip)
		button.Data += PriceMark + strconv.FormatInt(button.Cost, 10)
	}
	return button
}

// ReadButton decodes a pressed button's data.
func ReadButton(data string) (Button, bool) {
	parts := strings.SplitN(data, ":", 3)
	if len(parts) != 3 {
		return Button{}, false
	}
	round, err := strconv.Atoi(parts[1])
	if err != nil || round < 0 {
		return Button{}, false
	}
	command, price, priced := strings.Cut(parts[2], PriceMark)
	button := Button{Table: parts[0], Round: round, Command: command}
	if !priced {
		return button, true
	}
	// Fifty bits hold any price, and keep it from overflowing as hundredths.
	whole, err := strconv.ParseUint(price, 10, 50)
	button.Price = games.Chips(whole) * games.Chip
	return button, err == nil && whole > 0
}
