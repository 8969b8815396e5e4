package command

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Confirmation is embedded in the handler of a command that asks before it acts. Its button names what it
// confirms, so that it cannot be pressed by someone else or for something else.
type Confirmation struct {
	confirmed bool
	subject   parse.Word
}

// Args declares "confirm", and the subject that a button adds.
func (k *Confirmation) Args(Env) arg.List {
	return arg.List{arg.Flag("confirm", &k.confirmed).Hide(), arg.Text("for", &k.subject).Hide()}
}

// Confirms reports whether the user has confirmed a subject.
func (k *Confirmation) Confirms(c *Call, subject string) (bool, error) {
	if k.confirmed && c.Given.Has("for") && k.subject.Text != subject {
		return false, text.Refuse("button.not-yours")
	}
	return k.confirmed, nil
}

// Ask returns a question with the button that runs a command again, confirmed.
func (*Confirmation) Ask(c *Call, question, name, subject string) Outcome {
	return c.Answer(question, []chat.Button{game.Link(c.Lang().Say("button.confirm"), name+" confirm for="+subject)})
}
