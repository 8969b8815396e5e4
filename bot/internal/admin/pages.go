package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
)

const dateAndTime = "2006-01-02 15:04"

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
	sayField(lines, "settings.line", field)
	lines.Say("settings.allowed", text.Var("values", field.Allowed))
	return c.Answer(lines.String(), valueButtons(c, pages, field)...), nil
}

func showPage(c *command.Call, pages settings.Pages, page settings.Page) command.Outcome {
	lang, lines := c.Lang(), c.Lines()
	lines.Say("settings.heading", text.Var("group", page.Title))
	var fields, others []chat.Button
	for _, field := range page.Fields {
		sayField(lines, "settings.line", field)
		fields = append(fields, game.Page(lang.Say(field.Title()), "settings "+field.Key))
	}
	for _, other := range pages {
		if other.Name != page.Name {
			others = append(others, pageButton(lang, other))
		}
	}
	sayNextTimes(c, lines)
	lines.Say("settings.how")
	return c.Answer(lines.String(), menu(lang, "settings.pick-setting", fields), menu(lang, "settings.pick-page", others))
}

func pageButton(lang *text.Language, page settings.Page) chat.Button {
	return game.Page("» "+lang.Say(page.Title), "settings "+page.Name)
}

// menu makes a row of buttons into a menu, whose prompt is carried by the first.
func menu(lang *text.Language, prompt text.Key, choices []chat.Button) []chat.Button {
	if len(choices) > 0 {
		choices[0].Menu = lang.Say(prompt)
	}
	return choices
}

func sayField(lines *text.Lines, message text.Key, field settings.Field) {
	lines.Say(message, text.Var("title", field.Title()), text.Var("key", field.Key), text.Var("value", field.Get()))
}

func sayNextTimes(c *command.Call, lines *text.Lines) {
	when := func(at state.Instant) string {
		return at.Time().In(c.Settings.Location()).Format(dateAndTime) + " " + c.Settings.Zone
	}
	leaderboard, tournament := c.Calendar.Next()
	if leaderboard != 0 {
		lines.Say("settings.next-leaderboard", text.Var("time", when(leaderboard)))
	}
	if tournament != 0 {
		lines.Say("settings.next-tournament", text.Var("time", when(tournament)))
	}
}
