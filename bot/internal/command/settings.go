package command

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/calendar"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
)

func groupKey(group string) text.Key { return "group." + text.Key(group) }

// assignments reads key=value pairs, where a value runs on over the bare words after it, as a cron
// expression does. A leading bare word is a key too.
func assignments(args parse.Args) parse.Args {
	var pairs parse.Args
	for _, arg := range args {
		switch last := len(pairs) - 1; {
		case arg.Key != "":
			pairs = append(pairs, arg)
		case last < 0:
			pairs = append(pairs, parse.Arg{Key: arg.Text})
		case pairs[last].Raw == "":
			pairs[last].Word = arg.Word
		default:
			pairs[last].Word = parse.Join([]parse.Word{pairs[last].Word, arg.Word})
		}
	}
	return pairs
}

func settingsCommand(c *Call) error {
	lookOnly := len(c.args) == 1 && c.args[0].Key == ""
	pairs, before := assignments(c.args), *c.Settings()
	fields := c.Settings().Fields(c.Request.Place)
	c.args = nil
	switch {
	case len(pairs) == 0:
		return c.showGroup(fields, settings.Groups[0])
	case lookOnly && settings.GameNames[pairs[0].Key] != "":
		return c.showGroup(fields, string(settings.GameNames[pairs[0].Key]))
	case lookOnly && slices.Contains(settings.Groups, pairs[0].Key):
		return c.showGroup(fields, pairs[0].Key)
	}
	var changed settings.Fields
	for _, pair := range pairs {
		field, err := fields.Find(pair.Key)
		if err == nil && lookOnly {
			return c.showField(field)
		}
		if err == nil {
			err = field.Set(pair.Word)
		}
		if err != nil {
			return err
		}
		changed = append(changed, field)
	}
	if err := c.Settings().Validate(); err != nil {
		return err
	}
	calendar.Reschedule(c.Tx, &before)
	return c.confirmSettings(changed, &before)
}

func (c *Call) confirmSettings(changed settings.Fields, before *settings.Settings) error {
	lines, now := c.lines(), c.Settings()
	for _, field := range changed {
		lines.Say("settings.changed", field.Title(), field.Key, field.Get())
	}
	if now.Blackjack != before.Blackjack || now.BaccaratDecks != before.BaccaratDecks || now.Niuniu != before.Niuniu {
		lines.Say("settings.new-shoe")
	}
	if slices.ContainsFunc(changed, func(f settings.Field) bool {
		return f.Name() == "schedule" || f.Name() == "channel" || f.Key == "timezone"
	}) {
		c.sayNextTimes(lines)
	}
	// A change concerns everyone who plays.
	c.Reply = chat.Reply{Message: chat.Message{Text: lines.String()}}
	return nil
}

func (c *Call) sayNextTimes(lines *view.Lines) {
	when := func(at state.Instant) string { return c.Local(at).Format("2006-01-02 15:04") + " " + c.Settings().Zone }
	if at := c.Community().NextLeaderboard; at != 0 {
		lines.Say("settings.next-leaderboard", when(at))
	}
	if at := c.Community().NextTournament; at != 0 {
		lines.Say("settings.next-tournament", when(at))
	}
}

func (c *Call) showGroup(fields settings.Fields, group string) error {
	lines := c.lines()
	lines.Say("settings.heading", groupKey(group))
	var own, others []chat.Button
	for _, field := range fields {
		if field.Group() == group {
			lines.Say("settings.line", field.Title(), field.Key, field.Get())
			own = append(own, view.Button(c.Lang().Say(field.Title()), "settings "+field.Key))
		}
	}
	for _, other := range settings.Groups {
		if other != group && (group == settings.Groups[0] || other == settings.Groups[0]) {
			others = append(others, view.Button("» "+c.Lang().Say(groupKey(other)), "settings "+other))
		}
	}
	c.sayNextTimes(lines)
	lines.Say("settings.how")
	// Other groups are reached from the first, whose ten settings and five links just fill Discord's five rows.
	return c.answer(lines.String(), slices.Collect(slices.Chunk(append(own, others...), 3))...)
}

func (c *Call) choiceButtons(field settings.Field) [][]chat.Button {
	var buttons []chat.Button
	for _, value := range field.Choices {
		buttons = append(buttons, view.Button(value, "settings "+field.Key+"="+value))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

func (c *Call) showField(field settings.Field) error {
	lines := c.lines()
	lines.Say("settings.line", field.Title(), field.Key, field.Get())
	lines.Say("settings.allowed", field.Allowed)
	return c.answer(lines.String(), c.choiceButtons(field)...)
}
