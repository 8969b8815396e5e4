package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/help"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// changes is what a command has set.
type changes struct {
	fields []settings.Field
	// rules says that a game's rules have changed.
	rules bool
	moves []move
	// planned is what was due beforehand.
	planned []occasion
}

// apply makes the changes, all or none, and says what they were.
func apply(c *command.Call, pairs []parse.Arg) (command.Outcome, error) {
	made := changes{planned: upcoming(c)}
	logged, oldLanguage := snapshot(c), c.Settings.Language
	err := c.Tx.ChangeSettings(func(chosen, before *settings.Settings) error {
		if err := made.setAll(c.Reader, chosen.Pages(c.Reader.Catalog, c.Games, c.Request.Place), pairs); err != nil {
			return err
		}
		return made.placeSchedules(c.Request, chosen, before)
	})
	if err != nil {
		return command.Outcome{}, err
	}
	logChanges(c, logged)
	for _, field := range made.fields {
		if field.Key == "language" {
			c.Tx.SetLanguageChosen(field.Get() != settings.AutoLanguage)
			c.Tx.HeedLocales(c.Request)
		}
	}

	// A change concerns everyone who plays.
	notice := chat.Message{Text: made.report(c.ForAll())}
	newLanguage := c.Settings.Language != oldLanguage
	if newLanguage {
		notice = greetAgain(c.ForAll(), notice.Text)
	}
	if !c.TurnsPage {
		return c.Answer(notice.Text, notice.Buttons...).As(chat.Public), nil
	}
	// Only the admin may be able to see the menu, and its next page will replace this one.
	if !c.Request.Private || newLanguage {
		c.Tables.Announce(notice)
	}
	pages := c.Settings.Pages(c.Reader.Catalog, c.Games, c.Request.Place)
	return c.Answer(made.report(c), valueButtons(c, pages, made.fields[0])...), nil
}

// greetAgain follows a report with the greeting, which the community may not have been able to read the first time.
// One of the greeting's buttons leads to the time zone.
func greetAgain(c *command.Call, report string) chat.Message {
	greeting := help.Greeting(c.Lang(), c.Reader.Catalog, c.Games, c.Settings)
	greeting.Text = report + "\n\n" + greeting.Text
	if c.Settings.Zone == "UTC" {
		greeting.Text += "\n" + c.Lang().Say("settings.still-utc")
	}
	return greeting
}

func (m *changes) setAll(r *parse.Reader, pages settings.Pages, pairs []parse.Arg) error {
	for at, pair := range pairs {
		if slices.ContainsFunc(pairs[:at], func(earlier parse.Arg) bool { return earlier.Key == pair.Key }) {
			return text.Refuse("args.twice", text.Word(pair.Key))
		}
		field, err := pages.Find(r, pair.Key)
		if err != nil {
			return err
		}
		before := field.Get()
		if err := field.Set(r, pair.Word); err != nil {
			return err
		}
		m.fields = append(m.fields, field)
		m.rules = m.rules || field.Rule && field.Get() != before
	}
	return nil
}

// report lists the new values, and what follows from them.
func (m *changes) report(c *command.Call) string {
	lines := c.Lines()
	for _, field := range m.fields {
		title, value := text.Var("title", field.Title()), text.Var("value", presentValue(c, field))
		// Someone who types is shown how their words were read.
		if typed := asTyped(field); typed != "" && c.Request.Event == chat.Typed {
			lines.Say("settings.changed-typed", title, value, text.Var("pair", typed))
		} else {
			lines.Say("settings.changed", title, value)
		}
	}
	if m.has("timezone") {
		now := c.Tx.Local(c.Now)
		lines.Say("settings.local-time", text.Var("time", now.Format(settings.DateAndTime)), text.Var("offset", now.Format("-07:00")))
	}
	if m.has("managers") && c.Settings.Roles.Managers != "" {
		lines.Say("settings.managers-hidden")
	}
	if m.rules {
		lines.Say("settings.new-shoe")
	}
	for _, moved := range m.moves {
		lines.Say("settings.moved", text.Var("title", moved.title), text.Var("place", settings.NamePlaces(c.Lang(), c.Request.Place, moved.to)))
	}
	for at, next := range upcoming(c) {
		if old := m.planned[at]; next.at != old.at || next.place.Channel() != old.place.Channel() {
			next.say(c, lines)
		}
	}
	return lines.String()
}

// longestValue clips a setting in the log, so that a page of changes to long lists fits in one message.
const longestValue = 60

// setting is one setting's key, and its value as it could be typed.
type setting struct{ key, value string }

// snapshot returns every setting. Channels are named by their ids, since "here" would mean nothing in the log.
func snapshot(c *command.Call) []setting {
	var all []setting
	for _, field := range c.Settings.Pages(c.Reader.Catalog, c.Games, chat.Place{}).Fields() {
		all = append(all, setting{key: field.Key, value: field.Get()})
	}
	return all
}

// logChanges records each setting that differs from a snapshot.
func logChanges(c *command.Call, before []setting) {
	brief := func(s setting) string { return markup.Clip(markup.Clean(s.value), longestValue) }
	for at, after := range snapshot(c) {
		if after != before[at] {
			act := actlog.Act{Deed: actlog.SetSetting, Setting: after.key, Old: brief(before[at]), New: brief(after)}
			actlog.Of(c.Tx).Add(c.Request.User, act)
		}
	}
}
