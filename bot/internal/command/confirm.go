package command

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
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

// Question is what a command asks before it acts.
type Question struct {
	Words string
	// Command is run again once Subject is confirmed.
	Command, Subject string
	// Title heads it on the live page, where Cancel runs Back. An admin's question has neither, as it is never asked there.
	Title text.Key
	Back  string
}

// Ask returns a question with the button that runs a command again, confirmed.
func (*Confirmation) Ask(c *Call, question Question) Outcome {
	sheet, lang := scene.NewSheet(c.Lines()), c.Lang()
	buttons := []chat.Button{game.Link(lang.Say("button.confirm"), question.Command+" confirm for="+question.Subject)}
	if c.Request.Live && question.Title != "" {
		sheet.ShowOnPage(scene.Block{Kind: scene.Heading, Words: lang.Say(question.Title)})
		buttons = append(buttons, game.Link(lang.Say("button.cancel"), question.Back))
	}
	sheet.Add(question.Words)
	sheet.Buttons = [][]chat.Button{buttons}
	return c.Show(sheet)
}
