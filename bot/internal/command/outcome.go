package command

import (
	"context"
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// Outcome is how a command is answered. One of Reply, Work, Needs and Instead is set. Beside Work, the Reply has only its Kind.
type Outcome struct {
	Reply chat.Reply
	outbox.Artwork
	// Work makes the reply once the transaction has ended. An error that is a text.Problem is shown to the user.
	Work   func(ctx context.Context, pictures bool) (chat.Reply, error)
	Effort Effort
	// Needs undoes the run. The command is run again once they are met.
	Needs *Needs
	// Instead is the line of another command that the words meant, which is run with its own checks. The handler
	// must have changed nothing.
	Instead string
	// Visit, if set, is where the asker's private chat sends their typed commands from now on.
	Visit *Visit

	// acted says that something was done which a double tap must not do again.
	acted bool
}

// Needs are what a command lacks, and a transaction cannot wait for. One of them is set.
type Needs struct {
	// Prepare is slow work, such as filling a cache.
	Prepare func()
	// Member is the id of someone whose present name the platform must give.
	Member string
	// Home is the group that the asker's private chat is visiting, on whose records the command must run.
	Home string
}

// Effort is how long work may take.
type Effort int

// The efforts.
const (
	// Moderate work takes up to a second.
	Moderate Effort = iota
	// Brief work is awaited by a player whose clock is running.
	Brief
	// Long work takes seconds. Its user is told that it has started, or is queued.
	Long
)

// Answer replies with some text and rows of buttons.
func (c *Call) Answer(words string, buttons ...[]chat.Button) Outcome {
	return reply(c.kind, words, buttons...)
}

func reply(kind chat.Kind, words string, buttons ...[]chat.Button) Outcome {
	return Outcome{Reply: chat.Reply{Kind: kind, Message: chat.Message{Text: words, Buttons: buttons}}}
}

// Say replies with one message.
func (c *Call) Say(key text.Key, args ...text.Arg) Outcome {
	return c.Answer(c.Lang().Say(key, args...))
}

// Receipt confirms an action that the table's redraw shows too.
func (c *Call) Receipt(key text.Key, args ...text.Arg) Outcome {
	outcome := c.Say(key, args...).As(chat.Receipt)
	outcome.acted = true
	return outcome
}

// As returns the outcome with another kind of reply, which decides who sees it.
func (o Outcome) As(kind chat.Kind) Outcome {
	o.Reply.Kind = kind
	if work := o.Work; work != nil {
		o.Work = func(ctx context.Context, pictures bool) (chat.Reply, error) {
			reply, err := work(ctx, pictures)
			reply.Kind = kind
			return reply, err
		}
	}
	return o
}

// Staking returns the receipt of a bet, which is shown even to someone who pressed a button.
func (o Outcome) Staking() Outcome {
	o.Reply.Stakes = true
	return o
}

// Show replies with a sheet. The page gets its blocks, and a chat its picture unless the community has turned those off.
func (c *Call) Show(sheet *scene.Sheet) Outcome {
	answer := c.Answer(sheet.String(), sheet.Buttons...)
	switch {
	case c.Request.Live:
		answer.Reply.Blocks, _ = json.Marshal(sheet.Page()) // Blocks always encode.
	case !c.Settings.TextTables:
		answer.Illustration = sheet.Illustration()
	}
	return answer
}
