package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
)

const buttonsInARow = 3

// show answers with the page or the setting that a word names.
func show(c *command.Call, pages settings.Pages, name string) (command.Outcome, error) {
	if id := game.ID(c.Reader.Vocabulary("game").Meaning(name)); id != "" {
		name = string(id)
	}
	if at := slices.IndexFunc(pages, func(page settings.Page) bool { return page.Name == name }); at >= 0 {
		return showPage(c, pages, pages[at]), nil
	}
	field, err := pages.Find(c.Reader, name)
	if err != nil {
		return command.Outcome{}, err
	}
	lines := c.Lines()
	sayField(lines, field)
	lines.Say("settings.allowed", text.Var("values", field.Allowed))
	var buttons []chat.Button
	for _, value := range field.Suggested {
		buttons = append(buttons, game.Link(value, "settings "+field.Key+"="+value))
	}
	return c.Answer(lines.String(), inRows(buttons)...), nil
}

func showPage(c *command.Call, pages settings.Pages, page settings.Page) command.Outcome {
	lang, lines := c.Lang(), c.Lines()
	lines.Say("settings.heading", text.Var("group", page.Title))
	var buttons []chat.Button
	for _, field := range page.Fields {
		sayField(lines, field)
		buttons = append(buttons, game.Link(lang.Say(field.Title()), "settings "+field.Key))
	}
	// The first page leads to all the others, and they lead back to it.
	linked := pages[:1]
	if page.Name == pages[0].Name {
		linked = pages[1:]
	}
	for _, other := range linked {
		buttons = append(buttons, game.Link("» "+lang.Say(other.Title), "settings "+other.Name))
	}
	sayNextTimes(c, lines)
	lines.Say("settings.how")
	return c.Answer(lines.String(), inRows(buttons)...)
}

func sayField(lines *text.Lines, field settings.Field) {
	lines.Say("settings.line", text.Var("title", field.Title()), text.Var("key", field.Key), text.Var("value", field.Get()))
}

func inRows(buttons []chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, buttonsInARow))
}
