package parse

import (
	"strconv"
	"strings"
)

// Button is a command to run on a press. It gets every check that a typed one does, since a client can forge it.
type Button struct {
	// Table, if set, ties the button to that table of the channel, in one round.
	Table   string
	Round   int
	Command string
}

// Data encodes the button.
func (b Button) Data() string { return b.Table + ":" + strconv.Itoa(b.Round) + ":" + b.Command }

// ReadButton decodes Data.
func ReadButton(data string) (Button, bool) {
	parts := strings.SplitN(data, ":", 3)
	if len(parts) != 3 {
		return Button{}, false
	}
	round, err := strconv.Atoi(parts[1])
	return Button{parts[0], round, parts[2]}, err == nil && round >= 0
}
