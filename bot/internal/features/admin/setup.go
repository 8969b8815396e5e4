package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/help"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// regular is a post that brings a quiet group back: its page of settings, the schedule to start with, and its name in a sentence.
type regular struct {
	page, schedule string
	name           text.Key
}

func (r regular) key() string { return r.page + ".schedule" }

var regulars = []regular{
	{page: "puzzle", schedule: "daily 12:00", name: "setup.puzzle"},
	{page: "challenge", schedule: "daily 19:00", name: "setup.challenge"},
	{page: "leaderboard", schedule: settings.Weekly, name: "setup.recap"},
}

// setUp offers the regular posts that are off, or turns them on. They are found anew at each press, so that an old
// button cannot override a schedule that was chosen since.
func setUp(c *command.Call, pages settings.Pages, answer parse.Word) (command.Outcome, error) {
	off, chosen := sortRegulars(pages)
	if len(off) == 0 || !c.Reader.Means("value", answer, "on") {
		return showSetup(c, pages, off, chosen), nil
	}
	var pairs []parse.Arg
	for _, post := range off {
		pairs = append(pairs, parse.Arg{Key: post.key(), Word: parse.NewWord(post.schedule)})
	}
	outcome, err := apply(c, pairs)
	if c.TurnsPage {
		outcome.Reply.Buttons = [][]chat.Button{waysOn(c.Lang(), pages)}
	}
	return outcome, err
}

// sortRegulars returns the regular posts that are off, and the settings of those that are not.
func sortRegulars(pages settings.Pages) (off []regular, chosen []settings.Field) {
	fields := pages.Fields()
	for _, post := range regulars {
		switch at := slices.IndexFunc(fields, func(field settings.Field) bool { return field.Key == post.key() }); {
		case at < 0:
			// The bot was built without this post's module.
		case pages.Of(fields[at]).Idle:
			// Nothing would be posted.
		case fields[at].Get() == "off":
			off = append(off, post)
		default:
			chosen = append(chosen, fields[at])
		}
	}
	return off, chosen
}

func showSetup(c *command.Call, pages settings.Pages, off []regular, chosen []settings.Field) command.Outcome {
	lang, lines := c.Lang(), c.Lines()
	lines.Add("⚙️ " + format.Bold(lang.Say("setup.title")))
	var turnOn []chat.Button
	switch {
	case len(off) == 0:
	case !c.Settings.Allows(c.Request.Place, c.Request.Parent):
		lines.Say("command.channel-admin")
	default:
		posts := format.Each(off, func(post regular) string {
			return lang.Say(post.name, text.Var("when", settings.NameSchedule(lang, post.schedule)))
		})
		lines.Say("setup.offer", text.Var("posts", lang.List(posts)))
		turnOn = append(turnOn, game.Page(lang.Say("setup.turn-on"), "settings "+help.Setup+"=on"))
		turnOn[0].Colour = chat.Green
	}
	if len(chosen) > 0 {
		lines.Say("setup.chosen")
	}
	for _, field := range chosen {
		sayField(c, lines, field)
	}
	lines.Say("setup.zone", text.Var("zone", c.Settings.Zone), text.Var("time", c.Tx.Local(c.Now).Format("15:04")))
	return c.Answer(lines.String(), game.Rows(turnOn, waysOn(lang, pages))...)
}

// waysOn leads from the setup to the time zone and to the whole panel.
func waysOn(lang *text.Language, pages settings.Pages) []chat.Button {
	return []chat.Button{
		game.Page(lang.Say("setting.timezone"), "settings timezone"),
		game.Page(lang.Say("setup.all"), "settings "+pages[0].Name),
	}
}
