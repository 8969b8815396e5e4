package chat

import "encoding/json"

// Kind says whom a reply is for.
type Kind int

// The kinds of reply.
const (
	// Public is for the whole chat.
	Public Kind = iota
	// Private is for the user alone where the platform can do that.
	Private
	// Secret is for the user alone or for nobody.
	Secret
	// Receipt confirms an action that the table's redraw shows too.
	Receipt
	// Refusal says why nothing was done.
	Refusal
	// Fault says that the bot failed, through no mistake of the user's.
	Fault
)

// Failed reports whether the request was not carried out.
func (k Kind) Failed() bool { return k == Refusal || k == Fault }

// Reply is the answer to a request. One with no text shows nothing.
type Reply struct {
	Message
	Kind Kind
	// Alert is a shorter text for a request that has an AlertLength.
	Alert string
	// Field names the option that a form was refused for, if the fault is one option's.
	Field string
	// Interim says that another reply will follow.
	Interim bool
	// Stakes marks the Receipt of a bet, which its user should be shown even after a press.
	Stakes bool
	// InPlace asks for the reply to take the place of the message that was pressed, as a page of a menu does.
	InPlace bool
	// View marks the reply that shows its user's private view, and outdates any earlier one.
	View bool
	// Table, if set, is the slot of the table that the answer is. The live page goes to it.
	Table string
	// Opens is a Linker's address, to which the answer to a press takes its user.
	Opens string
	// Data holds the figures for the shell's --json.
	Data json.RawMessage
	// Blocks, if set, are the answer as the live page draws it. They say what the Text does.
	Blocks json.RawMessage
}
