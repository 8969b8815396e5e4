package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/text"
)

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
	sayField(c, lines, field)
	if typed := asTyped(field); typed != "" {
		lines.Say("settings.typed", text.Var("pair", typed))
	}
	// The buttons cover every value of a choice, and all that most people need for channels.
	switch {
	case field.Name == "schedule":
		lines.Say("settings.allowed-schedules")
	case len(field.Choices) == 0 && field.Places == nil:
		lines.Say("settings.allowed", text.Var("values", field.AllowedIn(c.Lang())))
	}
	return c.Answer(lines.String(), valueButtons(c, pages, field)...), nil
}

func showPage(c *command.Call, pages settings.Pages, page settings.Page) command.Outcome {
	lang, lines := c.Lang(), c.Lines()
	lines.Say("settings.heading", text.Var("group", page.Title))
	var fields []chat.Button
	for _, field := range page.Fields {
		// Where commands are forms, there is nothing to overhear.
		if field.Key == "overhear" && c.Forms {
			continue
		}
		sayField(c, lines, field)
		fields = append(fields, game.Page(lang.Say(field.Title()), "settings "+field.Key))
	}
	for _, next := range upcoming(c) {
		if next.page == page.Name {
			next.say(c, lines)
		}
	}
	lines.Say("settings.how")
	return c.Answer(lines.String(), menu(lang, "settings.pick-setting", fields), waysOut(lang, pages, page))
}

// waysOut leads from the first page to all the others, and from those back to the first.
func waysOut(lang *text.Language, pages settings.Pages, page settings.Page) []chat.Button {
	if first := pages[0]; page.Name != first.Name {
		return []chat.Button{game.Page(lang.Say("button.back"), "settings "+first.Name)}
	}
	var others []chat.Button
	for _, other := range pages[1:] {
		others = append(others, game.Page("» "+lang.Say(other.Title), "settings "+other.Name))
	}
	return menu(lang, "settings.pick-page", others)
}

// menu makes a row of buttons into a menu, whose prompt is carried by the first.
func menu(lang *text.Language, prompt text.Key, choices []chat.Button) []chat.Button {
	if len(choices) > 0 {
		choices[0].Menu = lang.Say(prompt)
	}
	return choices
}

func sayField(c *command.Call, lines *text.Lines, field settings.Field) {
	lines.Say("settings.line", text.Var("title", field.Title()), text.Var("value", presentValue(c, field)))
}
