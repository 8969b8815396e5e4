package help

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// privacy says what is stored, how to erase it and whom to ask. The addresses are set as code, since adapters
// disarm those in plain text, and the buttons open them.
func privacy(c *command.Call) (command.Outcome, error) {
	operator, lang, sheet := c.Commands.Operator, c.Lang(), scene.NewSheet(c.Lines())
	title, stored, _ := strings.Cut(lang.Say("privacy.stored"), "\n")
	sheet.Head("privacy.title")
	sheet.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: lang.Say("privacy.kept")}, title)
	sheet.Add(stored)
	sheet.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: lang.Say("privacy.erasing")})
	sheet.Say(text.Either(c.Request.Live, "privacy.erase-button", "privacy.erase"))
	if operator.Contact != "" {
		sheet.Say("privacy.contact", text.Var("contact", markup.Clean(operator.Contact)))
	} else {
		sheet.Say("privacy.no-contact")
	}
	var buttons []chat.Button
	if operator.PrivacyURL != "" {
		sheet.Say("privacy.policy", text.Var("url", markup.Clean(operator.PrivacyURL)))
		buttons = append(buttons, chat.Button{Label: lang.Say("privacy.read"), URL: operator.PrivacyURL})
	}
	if strings.HasPrefix(operator.Contact, "https://") && !strings.Contains(operator.Contact, " ") {
		buttons = append(buttons, chat.Button{Label: lang.Say("privacy.write"), URL: operator.Contact})
	}
	buttons = append(buttons, game.Link(lang.Say("privacy.forget"), "forget"))
	if c.TurnsPage {
		buttons = append(buttons, game.Page(lang.Say("button.back"), "help").As(chat.ForChat))
	}
	sheet.Buttons = slices.Collect(slices.Chunk(buttons, 2))
	return c.Show(sheet), nil
}
