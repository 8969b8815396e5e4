package wallet

import (
	"slices"
	"strconv"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

const (
	shortestBreak = time.Hour
	longestBreak  = 365 * 24 * time.Hour
)

// usualBreaks have buttons.
var usualBreaks = []struct {
	length string
	label  text.Key
}{{"12h", "break.hours"}, {"1d", "break.day"}, {"1w", "break.week"}, {"1mo", "break.month"}, {"6mo", "break.months"}, {"1y", "break.year"}}

// takeBreak is /break. No command shortens one, so it asks first.
type takeBreak struct {
	command.Confirmation
	length time.Duration
}

func (b *takeBreak) Args(env command.Env) arg.List {
	length := arg.Spec{Name: "length", Position: arg.Rest, Allowed: "1h–1y", Summary: "break.option-length", Set: b.setLength}
	return append(b.Confirmation.Args(env), length.Whole())
}

func (b *takeBreak) setLength(r *parse.Reader, word parse.Word) error {
	seconds, ok := r.Length(word)
	if !ok || seconds < shortestBreak.Seconds() || seconds > longestBreak.Seconds() {
		return text.Refuse("break.length", text.Word(word.Raw))
	}
	b.length = (time.Duration(seconds) * time.Second).Round(time.Minute)
	return nil
}

func (b *takeBreak) Run(c *command.Call) (command.Outcome, error) {
	wallet, subject, until := c.Wallet(), c.Wallets.Pseudonym(c.Player), c.Now.Add(b.length)
	confirmed, err := b.Confirms(c, subject)
	switch {
	case err != nil:
		return command.Outcome{}, err
	case b.length == 0:
		return offerBreaks(c), nil
	case until < wallet.BreakUntil:
		return command.Outcome{}, text.Refuse("break.not-shorter", scenebuilder.DateArg(c.Tx, wallet.BreakUntil))
	case !confirmed:
		return b.Ask(c, command.Question{
			Title:   "break.ask-title",
			Words:   c.Lang().Say("break.ask", scenebuilder.DateArg(c.Tx, until)),
			Command: "break " + strconv.Itoa(int(b.length.Minutes())) + "m",
			Subject: subject,
			Back:    "break",
		}), nil
	}
	wallet.BreakUntil = until
	return c.Say("break.begun", scenebuilder.DateArg(c.Tx, until)), nil
}

func offerBreaks(c *command.Call) command.Outcome {
	sheet := scene.NewSheet(c.Lines())
	sheet.ShowOnPage(scene.Block{Kind: scene.Heading, Words: c.Lang().Say("break.button")})
	sayBreak(c, sheet.Lines)
	sheet.Say("break.offer")
	var buttons []chat.Button
	for _, usual := range usualBreaks {
		buttons = append(buttons, game.Link(c.Lang().Say(usual.label), "break "+usual.length))
	}
	if c.Request.Live {
		buttons = append(buttons, game.Link(c.Lang().Say("form.more"), "form break"))
	}
	const buttonsInARow = 3
	sheet.Buttons = slices.Collect(slices.Chunk(buttons, buttonsInARow))
	return c.Show(sheet)
}

// sayBreak adds the end of the asker's break, if they are on one.
func sayBreak(c *command.Call, lines *text.Lines) {
	if wallet := c.Wallet(); wallet.OnBreak(c.Now) {
		lines.Say("break.running", scenebuilder.DateArg(c.Tx, wallet.BreakUntil))
	}
}
