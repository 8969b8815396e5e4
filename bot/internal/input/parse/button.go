package parse

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/games"
)

// Button is a command to run on a press. It gets every check that a typed one does, since a client can forge it.
// Its encoding is in messages that were posted long ago, so it may only grow.
type Button struct {
	// View, if set, names the presser's private view that the command acts on. Home, if set, is the id of the group whose
	// records it runs on, from a private chat.
	View, Home string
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
	button := chat.Button{Label: label, Data: b.scope() + b.Table + ":" + strconv.Itoa(b.Round) + ":" + b.Command}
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
	button := Button{Round: round, Command: command}
	if !button.readScope(parts[0]) {
		return Button{}, false
	}
	if !priced {
		return button, true
	}
	// Fifty bits hold any price, and keep it from overflowing as hundredths.
	whole, err := strconv.ParseUint(price, 10, 50)
	button.Price = games.Chips(whole) * games.Chip
	return button, err == nil && whole > 0
}

// homeBase writes a group's id in few of the bytes that a button has.
const homeBase = 62

var scopeShape = regexp.MustCompile(`^(?:(-?[0-9a-zA-Z]{1,11})/)?(?:([0-9a-z]{1,9})@)?([^/@]*)$`)

func (b Button) scope() (scope string) {
	if b.Home != "" {
		home, _ := new(big.Int).SetString(b.Home, 10) // A home is always a number.
		scope = home.Text(homeBase) + "/"
	}
	if b.View != "" {
		scope += b.View + "@"
	}
	return scope
}

func (b *Button) readScope(scoped string) bool {
	if !strings.ContainsAny(scoped, "/@") {
		b.Table = scoped
		return true
	}
	parts := scopeShape.FindStringSubmatch(scoped)
	if parts == nil {
		return false
	}
	if home, isNumber := new(big.Int).SetString(parts[1], homeBase); isNumber {
		b.Home = home.String()
	}
	b.View, b.Table = parts[2], parts[3]
	return true
}

// Rebind returns a button that does something a little different. A link stays as it is.
func Rebind(shown chat.Button, change func(*Button)) chat.Button {
	if button, ok := ReadButton(shown.Data); ok {
		change(&button)
		shown.Data = button.Labelled("").Data
	}
	return shown
}
